import type { Note, RollBlock } from '../notes/note';
import type { RollLine } from '../notes/roll-line';
import { Script } from '../play/script';
import type { Campaign } from './campaign';

/** One note in its campaign: what every feature is worked out from. */
export interface Page {
  readonly path: string;
  readonly note: Note;
  readonly campaign: Campaign;
  /** Why the note's text is not all that its file holds. */
  readonly trouble?: string;
}

export interface PageLine {
  readonly roll: RollBlock;
  readonly script: Script;
  readonly index: number;
  readonly line: RollLine;
}

const scripts = new WeakMap<RollBlock, Script>();

function scriptOf({ campaign }: Page, roll: RollBlock): Script {
  let script = scripts.get(roll);
  if (script?.stage !== campaign.table)
    scripts.set(roll, (script = new Script(roll.lines, campaign.table)));
  return script;
}

export function linesOf(page: Page): PageLine[] {
  return page.note.rolls.flatMap((roll) => {
    const script = scriptOf(page, roll);
    return roll.lines.map((line, index) => ({ roll, script, index, line }));
  });
}

export function lineAt(page: Page, number: number): PageLine | undefined {
  const roll = page.note.rolls.findLast(({ block }) => block.fence.line < number);
  const index = roll?.lines.findIndex(({ line }) => line === number) ?? -1;
  const line = roll?.lines[index];
  return roll && line && { roll, script: scriptOf(page, roll), index, line };
}

export function isUnplayed({ record, fault }: RollLine): boolean {
  return !record && !fault;
}
