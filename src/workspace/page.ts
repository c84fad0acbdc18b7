import type { Note, RollBlock } from '../notes/note';
import type { RollLine } from '../notes/roll-line';
import { Script } from '../play/script';
import type { Verb } from '../rules/contract/plan';
import type { Campaign, Reading } from './campaign';
import type { TableScope } from './table-scope';

/** One note in its campaign: what every feature is worked out from. */
export interface Page extends Reading {
  readonly path: string;
  readonly campaign: Campaign;
  readonly tableScope: TableScope;
  /** Any note as it stands now. The index keeps no text, so what needs some reads it again. */
  noteAt(path: string): Promise<Note | undefined>;
  /** The verbs that depend on the note. */
  readonly verbs: readonly Verb[];
}

export interface PageLine {
  readonly roll: RollBlock;
  readonly script: Script;
  readonly index: number;
  readonly line: RollLine;
}

const scripts = new WeakMap<object, Script>();
const DRAW = /^draw\b/i;

export function scriptOf({ campaign, verbs }: Page, roll: RollBlock): Script {
  const kept = scripts.get(roll.identity);
  if (kept?.game === campaign.game) return kept;
  const script = new Script(roll.lines, campaign.game, verbs);
  // A draw also depends on other notes, which the state of play knows nothing of.
  if (!roll.lines.some(({ phrase }) => DRAW.test(phrase))) scripts.set(roll.identity, script);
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
