// What a new campaign and a new character begin as, in each system.
import { stringify } from 'yaml';
import { isProse, readNote, type Note } from '../notes/note';
import { applyEdits } from '../notes/span';
import { keyOf } from '../record/names';
import type { RuleSystem } from '../rules/contract/system';
import { misreading } from '../state/character';
import { readSettings, type Settings } from '../state/settings';

/** Where a block can go in a note, and the line breaks that set it apart from what is there. */
export interface Opening {
  readonly line: number;
  readonly column: number;
  readonly before: string;
  readonly after: string;
}

export interface Starter {
  /** The character's, as the block spells it. */
  readonly name: string;
  /** As written after `system:`. */
  readonly system: string;
  readonly title: string;
  /** One line on what it is like. */
  readonly about: string;
  /** Whether it is only for monsters, so that no campaign is played in it. */
  readonly isStock: boolean;
  /** Whether the campaign is played in it. */
  readonly isOwn: boolean;
  /** A check and an attack that the character can play. */
  readonly requests: readonly string[];
  readonly campaignBlock: string;
  readonly characterBlock: string;
  /** The same block in snippet syntax, with a tab stop on each value that a GM would change. */
  readonly snippet: string;
  readonly opening: Opening;
  /** Why the character cannot have this name. */
  readonly objection?: string;
}

export interface Newcomer {
  readonly name: string;
  /** The note that is to take the block, and the line of its cursor. */
  readonly text: string;
  readonly line: number;
  /** The text of `campaign.md`, unless the note stands alone. */
  readonly home?: string;
  readonly isTaken: boolean;
  /** The campaign's, where the note belongs to one: it may declare systems in any note. */
  readonly settings?: Settings;
}

const CHANGEABLE = /<([^<>]*)>/g;

/** The campaign's own system comes first. */
export function startersFor(newcomer: Newcomer): Starter[] {
  const name = newcomer.name.trim().replace(/\s+/g, ' ');
  const note = readNote(newcomer.text);
  const { campaigns, rules } = newcomer.home === undefined ? note : readNote(newcomer.home);
  const written = readSettings(campaigns[0], '', [['', rules]]);
  const { systems } = newcomer.settings ?? written;
  const named = written.namesSystem ? written.system : (newcomer.settings ?? written).system;
  const own = systems.find(({ name }) => name === named.name) ?? named;
  const opening = openingAt(note, newcomer.line);
  const objection = objectionTo(name, newcomer.isTaken);
  return [own, ...systems.filter((system) => system !== own)].map((system) => ({
    name,
    system: system.name,
    title: system.title,
    about: system.about,
    isStock: system.stock ?? false,
    isOwn: system === own,
    requests: [system.starter.check, system.starter.attack],
    campaignBlock: fenced('campaign', [`system: ${system.name}`]),
    ...blocksOf(name, system),
    opening,
    objection,
  }));
}

function objectionTo(name: string, isTaken: boolean): string | undefined {
  if (keyOf(name) === '') return 'Type a name.';
  const reason = misreading(name);
  if (reason) return `This name would be misread: ${reason}. Choose another.`;
  return isTaken ? `There is already someone called ${name}. Choose another name.` : undefined;
}

/** The block always names its system, so that it reads the same if it is moved to another campaign. */
function blocksOf(
  name: string,
  { name: system, starter }: RuleSystem,
): Pick<Starter, 'characterBlock' | 'snippet'> {
  const written = stringify(name, { schema: 'failsafe', lineWidth: 0 }).trimEnd();
  const block = (shown: string, mark: (value: string) => string): string =>
    fenced('character', [
      `name: ${shown}`,
      `system: ${system}`,
      ...starter.lines.map((line) => line.replace(CHANGEABLE, (_, value: string) => mark(value))),
    ]);
  let stops = 0;
  return {
    characterBlock: block(written, (value) => value),
    snippet: block(written.replace(/[$}\\]/g, '\\$&'), (value) => `\${${++stops}:${value}}`),
  };
}

function fenced(kind: string, lines: readonly string[]): string {
  return ['```' + kind, ...lines, '```'].join('\n');
}

/** The first gap at or below a line, so that no fence, paragraph or table is cut in two. */
export function openingAt(note: Note, from: number): Opening {
  const { lines, verbatim } = note;
  const isBlank = (line: number): boolean => (lines[line] ?? '').trim() === '';
  const above = (line: number, after: string): Opening => ({
    line,
    column: 0,
    before: isBlank(line - 1) ? '' : '\n',
    after,
  });
  const gap = lines.findIndex((_, line) => line >= from && isBlank(line) && isProse(note, line));
  const opening =
    gap >= 0
      ? above(gap, '\n')
      : { line: lines.length - 1, column: lines.at(-1)?.length ?? 0, before: '\n\n', after: '\n' };
  // A fence or a comment that is never closed would swallow all that is put below it.
  return isLive(note, opening) ? opening : above(verbatim.at(-1)?.line ?? 0, '\n\n');
}

function isLive(note: Note, { line, column, before, after }: Opening): boolean {
  const text = before + fenced('character', []) + after;
  const edited = applyEdits(note.lines.join('\n'), [{ line, start: column, end: column, text }]);
  return readNote(edited).characters.length > note.characters.length;
}
