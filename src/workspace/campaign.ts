import { readNote, type Note } from '../notes/note';
import { titleOf } from '../notes/paths';
import { randomTablesOf, type RandomTable } from '../notes/tables/random-table';
import type { YamlBlock } from '../notes/yaml-block';
import { planRequest } from '../play/script';
import { entriesOf } from '../state/entries';
import { GameState } from '../state/game-state';
import { History } from '../state/history';
import { Journal } from '../state/journal';
import { creaturesIn } from '../state/printed-characters';
import { Roster } from '../state/roster';
import { readSettings, type RulesInNote, type Settings } from '../state/settings';

export interface Reading {
  readonly note: Note;
  /** Why the note's text is not all that its file holds. */
  readonly trouble?: string;
  /** Whether tables, dice and stat blocks outside Rollbook's own blocks are read. */
  readonly readsProse: boolean;
  /** It is being edited, so what is worked out from it is worth keeping. */
  readonly isOpen?: boolean;
}

/** What is read of a note that adds nothing to its campaign. */
export const NOTHING: Reading = { note: readNote(''), readsProse: false };

interface EncounterSource {
  readonly source: YamlBlock;
  /** The heading that it stands under, or else its note's title. */
  readonly title: string;
}

function textOf({ block }: YamlBlock): string {
  return block.lines.map(({ text }) => text).join('\n');
}

function saysTheSame(a: YamlBlock | undefined, b: YamlBlock | undefined): boolean {
  return a && b ? a.data === b.data || textOf(a) === textOf(b) : a === b;
}

/** The notes that share one ledger: a campaign's folder, or one note that stands alone. */
export class Campaign {
  readonly journal = new Journal();
  readonly paths = new Set<string>();
  readonly tables = new Map<string, readonly RandomTable[]>();
  /** The notes that could not be read at all, and why. */
  readonly passedOver = new Map<string, string>();
  /** The encounter blocks of each note. */
  readonly encounters = new Map<string, readonly EncounterSource[]>();
  /** The campaign block, where it stands now. */
  block: YamlBlock | undefined;
  private readonly rules = new Map<string, readonly YamlBlock[]>();
  private read: Settings | undefined;

  private now: GameState | undefined;
  /** For each note with records, their sessions. */
  private readonly sessionsIn = new Map<string, readonly number[]>();
  private readonly open = new Set<string>();
  private readonly editions = new Map<number, object>();

  /** `home` is the note that may hold the campaign block. A lone note has no `folder`. */
  constructor(
    readonly home: string,
    readonly folder?: string,
    readonly roster = new Roster(),
  ) {}

  /** Keeps only what the note adds to the campaign, and not its text. */
  set(path: string, read: Reading | undefined): void {
    // Most notes of a campaign come to this.
    if (read === NOTHING && !this.paths.has(path)) return void this.paths.add(path);
    const { note, trouble, readsProse } = read ?? {};
    const tables = note && readsProse ? randomTablesOf(note, titleOf(path)) : [];
    if (tables.length > 0) this.tables.set(path, tables);
    else this.tables.delete(path);
    if (trouble !== undefined && note?.lines.join('') === '') this.passedOver.set(path, trouble);
    else this.passedOver.delete(path);
    if (note) this.paths.add(path);
    else this.paths.delete(path);
    const { entries, sessions } = entriesOf(path, note ?? NOTHING.note, read?.isOpen);
    for (const session of sessions.concat(this.sessionsIn.get(path) ?? []))
      this.editions.set(session, {});
    if (sessions.length > 0) this.sessionsIn.set(path, sessions);
    else this.sessionsIn.delete(path);
    if (read?.isOpen) this.open.add(path);
    else this.open.delete(path);
    const changes = [
      this.roster.set(
        path,
        note?.characters ?? [],
        note && readsProse ? creaturesIn(note, path) : [],
      ),
      this.journal.set(path, entries),
      path === this.home && this.settle(note?.campaigns[0]),
      this.define(path, note?.rules ?? []),
      this.list(path, note),
    ];
    if (changes.includes(true)) this.now = undefined;
  }

  /** The same object for as long as no note with a record of the session changes. */
  editionOf(session: number): object | undefined {
    return this.editions.get(session);
  }

  /** Those with a record in a note that is being edited. */
  openSessions(): number[] {
    return [...this.open].flatMap((path) => this.sessionsIn.get(path) ?? []);
  }

  /** What is known so far, with the records of one note only, for use while the rest is read. */
  sketch(path: string, { note }: Reading): Campaign {
    const sketch = new Campaign(this.home, this.folder, this.roster);
    sketch.read = this.settings;
    sketch.journal.set(path, entriesOf(path, note, true).entries);
    return sketch;
  }

  /** Returns whether the campaign block says anything else than before. */
  private settle(block: YamlBlock | undefined): boolean {
    const isSame = saysTheSame(block, this.block);
    this.block = block;
    if (!isSame) this.read = undefined;
    return !isSame;
  }

  /** Returns whether a note's rules blocks say anything else than before. */
  private define(path: string, blocks: readonly YamlBlock[]): boolean {
    const old = this.rules.get(path) ?? [];
    if (blocks.length > 0) this.rules.set(path, blocks);
    else this.rules.delete(path);
    const isSame =
      old.length === blocks.length && blocks.every((each, at) => saysTheSame(each, old[at]));
    if (!isSame) this.read = undefined;
    return !isSame;
  }

  /** Returns whether a note's encounters say anything else than before. */
  private list(path: string, note: Note | undefined): boolean {
    const said = (): string | undefined =>
      this.encounters
        .get(path)
        ?.map(({ source, title }) => `${title}\n${textOf(source)}`)
        .join('\0');
    const before = said();
    const sources = note?.encounters.map((source) => ({
      source,
      title:
        note.headings.findLast(({ line }) => line < source.block.fence.line)?.text ?? titleOf(path),
    }));
    if (sources?.length) this.encounters.set(path, sources);
    else this.encounters.delete(path);
    return said() !== before;
  }

  /** The rules blocks of a note, as they stand now. */
  rulesIn(path: string): readonly YamlBlock[] {
    return this.rules.get(path) ?? [];
  }

  get settings(): Settings {
    return (this.read ??= this.settingsWith(this.block));
  }

  /** With another campaign block, and with a `first` rules block that outweighs all others. */
  settingsWith(block: YamlBlock | undefined, first?: RulesInNote): Settings {
    const notes = [...this.rules].sort(([a], [b]) => (a < b ? -1 : 1));
    return readSettings(block, this.home, first ? [first, ...notes] : notes);
  }

  get game(): GameState {
    return (this.now ??= new GameState(
      this.roster,
      this.settings,
      this.journal.folds.now,
      planRequest,
      new History(this.journal),
    ));
  }
}
