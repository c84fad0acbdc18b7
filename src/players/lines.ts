// What must be known of each line before it is told: whose it is, what it follows, and its marks.
import { looksLikeDice } from '../dice/parse';
import type { Note, RollBlock } from '../notes/note';
import { Script } from '../play/script';
import { namesIn } from '../play/several';
import { extended } from '../record/extended';
import {
  hasRequest,
  isSecretFence,
  isShownFence,
  parentsOf,
  saysSecret,
  saysShown,
  splitLine,
  TO_CHECK,
  withoutMarks,
  type SplitLine,
} from '../record/line';
import { sameName } from '../record/names';
import type { StampedStep } from '../record/record';
import { compareStamps } from '../record/stamp';
import type { Entry } from '../state/entries';
import type { Page } from '../workspace/page';
import { hiddenAround } from './places';

export interface ReadLine extends Pick<SplitLine, 'who' | 'depth' | 'comment' | 'record'> {
  /** Without its marks. */
  readonly phrase: string;
  readonly path: string;
  readonly note: Note;
  readonly roll: RollBlock;
  /** Its place in the note, and among the requests of its block. */
  readonly line: number;
  readonly index: number;
  readonly parent?: ReadLine;
  /** The name on it, or on the line that it is a step of. */
  readonly doer?: string;
  /** It, its block or a line that it is a step of is marked so. */
  readonly isSecret: boolean;
  readonly isShown: boolean;
  /** The open comments that stand on lines of their own just above it. */
  readonly remarks: readonly string[];
}

export interface PlayedLine {
  readonly line: ReadLine;
  readonly record: StampedStep;
  /** Whom the ledger gives its effects to. */
  readonly actor?: string;
  /** A mark on any copy of the line, or of a line that it is a step of, counts. */
  readonly isSecret: boolean;
}

export function isDraw(phrase: string): boolean {
  return /^draw\b/i.test(phrase);
}

/** A draw, or dice that no hero's name stands before. */
export function isGmsOwn({ who, phrase }: Pick<ReadLine, 'who' | 'phrase'>, page: Page): boolean {
  if (isDraw(phrase)) return true;
  const { game } = page.campaign;
  const isHero = (name: string): boolean => game.party().some((hero) => sameName(hero, name));
  return looksLikeDice(phrase) && !namesIn(who ?? '', game).some(isHero);
}

/** The notes of a campaign, each read once and only when it is asked for. */
export class LineReader {
  private readonly notes = new Map<string, ReadonlyMap<number, ReadLine>>();

  constructor(private readonly page: Page) {}

  async linesOf(path: string): Promise<ReadonlyMap<number, ReadLine>> {
    let lines = this.notes.get(path);
    if (!lines) {
      const note = path === this.page.path ? this.page.note : await this.page.noteAt(path);
      const read = note?.rolls.flatMap((roll) => readBlock(this.page, path, note, roll)) ?? [];
      this.notes.set(path, (lines = new Map(read.map((each) => [each.line, each]))));
    }
    return lines;
  }

  /** In order of play, and each copy once. */
  async playedIn(session: number): Promise<PlayedLine[]> {
    const { journal } = this.page.campaign;
    const [entries, { hasRepeats }] = [journal.inSession(session), journal];
    // A long campaign is never held whole.
    const needed = new Set(entries.map(({ path }) => path));
    for (const path of this.notes.keys()) if (!needed.has(path)) this.notes.delete(path);
    for (const path of needed) await this.linesOf(path);
    const played: PlayedLine[] = [];
    for (const entry of entries) {
      const line = this.at(entry);
      if (!line?.record) continue;
      let isSecret = line.isSecret;
      for (const copy of hasRepeats ? this.copiesAbove(line) : []) {
        await this.linesOf(copy.path);
        isSecret ||= this.at(copy)?.isSecret === true;
      }
      played.push({ line, record: line.record, actor: entry.actor, isSecret });
    }
    return played;
  }

  /** Its note must have been read. */
  private at({ path, line, stamp }: Entry): ReadLine | undefined {
    const read = this.notes.get(path)?.get(line);
    // The note may have changed on disk since it was indexed.
    return read?.record && compareStamps(read.record.stamp, stamp) === 0 ? read : undefined;
  }

  /** The copies of a line that has several, and of each such line that it is a step of. */
  private copiesAbove(line: ReadLine): Entry[] {
    const all: Entry[] = [];
    for (let kin: ReadLine | undefined = line; kin; kin = kin.parent) {
      const copies = kin.record ? this.page.campaign.journal.copies(kin.record.stamp) : [];
      if (copies.length > 1) all.push(...copies);
    }
    return all;
  }
}

export function readBlock(page: Page, path: string, note: Note, roll: RollBlock): ReadLine[] {
  const { fence, lines: texts } = roll.block;
  const requests = new Map(roll.lines.map((each) => [each.line, each]));
  const lines = texts.map(({ line, text }): SplitLine => {
    const request = requests.get(line);
    return request
      ? extended(request, { start: request.span.start, end: request.span.end })
      : splitLine(text);
  });
  const parents = parentsOf(lines);
  const isHidden = isHiddenBlock(note, roll);
  const isShown = isShownFence(infoOf(note, roll));
  const read = new Map<number | undefined, ReadLine>();
  let remarks: string[] = [];
  let previous: ReadLine | undefined;
  for (const [at, line] of lines.entries()) {
    const above = read.get(parents[at]);
    if (!hasRequest(line)) {
      const isOpen = !saysSecret(line) && above?.isSecret !== true;
      if (line.comment?.startsWith(TO_CHECK) === false && isOpen) remarks.push(line.comment);
      continue;
    }
    const phrase = withoutMarks(line.phrase);
    // A step plays even when the GM has not indented it.
    const isStep = line.who === undefined && (above !== undefined || !standsAlone(page, phrase));
    const parent = above ?? (isStep ? previous : undefined);
    const { who, depth, comment, record } = line;
    previous = {
      who,
      depth,
      comment,
      record,
      phrase,
      path,
      note,
      roll,
      parent,
      remarks,
      line: fence.line + 1 + at,
      index: read.size,
      doer: isStep ? parent?.doer : who,
      isSecret:
        isHidden ||
        parent?.isSecret === true ||
        saysSecret(line) ||
        isAnnouncedSecret(line, lines[at - 1]) ||
        repeatsSecret(line, previous),
      isShown: isShown || parent?.isShown === true || saysShown(line),
    };
    remarks = [];
    read.set(at, previous);
  }
  return [...read.values()];
}

const standing = new WeakMap<object, Map<string, boolean>>();

/** An old `end battle` may be refused now, and was a request of its own all the same. */
function standsAlone({ campaign, verbs }: Page, phrase: string): boolean {
  if (isDraw(phrase) || looksLikeDice(phrase) || /^(?:reveal|conceal)\b/i.test(phrase)) return true;
  const known = standing.get(campaign.settings) ?? new Map<string, boolean>();
  let isAlone = known.get(phrase);
  if (isAlone === undefined) {
    const planning = new Script([{ phrase, depth: 0 }], campaign.game, verbs).plan(0);
    isAlone = !('fault' in planning) || planning.fault.code === 'refused';
    standing.set(campaign.settings, known.set(phrase, isAlone));
  }
  return isAlone;
}

function infoOf({ lines }: Note, { block: { fence } }: RollBlock): string {
  return lines[fence.line]?.slice(fence.start) ?? '';
}

/** Whether a line added to the end of a block would count, and be neither hidden nor shown by standing there. */
export function takesAnyLine(note: Note, roll: RollBlock): boolean {
  const last = splitLine(roll.block.lines.at(-1)?.text ?? '');
  const isAnnounced = isAnnouncedSecret(splitLine(''), last);
  return (
    !isAnnounced &&
    !roll.block.isTrial &&
    !isHiddenBlock(note, roll) &&
    !isShownFence(infoOf(note, roll))
  );
}

function isHiddenBlock(note: Note, roll: RollBlock): boolean {
  const { line } = roll.block.fence;
  return isSecretFence(infoOf(note, roll)) || hiddenAround(note, line) !== undefined;
}

/** By a comment of its own on the line above. */
function isAnnouncedSecret({ depth }: SplitLine, above: SplitLine | undefined): boolean {
  return above !== undefined && !hasRequest(above) && above.depth <= depth && saysSecret(above);
}

/** "Roll again" copies a request, but not the comment that may be what keeps it secret. */
function repeatsSecret({ who, phrase, depth }: SplitLine, previous: ReadLine | undefined): boolean {
  let above = previous;
  while (above && above.depth > depth) above = above.parent;
  const asked = above?.roll.lines[above.index];
  return above?.isSecret === true && above.who === who && asked?.phrase === phrase;
}
