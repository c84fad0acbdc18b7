// Where a session's records stand, so that it is quick to tell how many of them no edit has reached.
import type { RollBlock } from '../notes/note';
import { placeAt } from '../notes/roll-block';
import { sharedEnds } from '../record/shared-ends';

import { whereIn, type Entry } from '../state/entries';
import type { LineReader } from './line-reader';
import { marksOfBlock } from './lines';

/** Records that follow one another in play, and stand in one block. */
interface Stretch extends ReturnType<typeof marksOfBlock> {
  /** Its place among the session's records, and that of the next. */
  readonly first: number;
  readonly next: number;
  readonly roll: RollBlock;
}

export interface SessionText {
  readonly entries: readonly Entry[];
  /** They stop at a record that is not where the journal has it. */
  readonly stretches: readonly Stretch[];
}

export async function textOf(entries: readonly Entry[], reader: LineReader): Promise<SessionText> {
  const stretches: Stretch[] = [];
  for (let [first, next] = [0, 0], entry; (entry = entries[first]); first = next) {
    const [{ path }, note] = [entry, await reader.noteAt(entry.path)];
    const roll = note && whereIn(note, entry)?.roll;
    if (!note || !roll) break;
    const [top, bottom] = [roll.block.fence.line, roll.block.fence.line + roll.block.lines.length];
    const isInside = (each?: Entry): boolean =>
      each?.path === path && each.line > top && each.line <= bottom;
    do next++;
    while (isInside(entries[next]));
    stretches.push({ first, next, roll, ...marksOfBlock(note, roll) });
  }
  return { entries, stretches };
}

/** How a line is taken in depends on its block's marks, on the text down to it, and on whether the next is its step. */
export function countUnchanged(old: SessionText, { entries, stretches }: SessionText): number {
  const [same] = sharedEnds(old.entries, entries, (a, b) => a === b);
  let count = 0;
  for (const [at, { first, next, roll, isHidden, isShown }] of stretches.entries()) {
    const was = old.stretches[at];
    if (was?.first !== first || was.isHidden !== isHidden || was.isShown !== isShown) break;
    const doubtful = firstDoubtfulLine(was.roll, roll);
    while (count < Math.min(same, next, was.next) && (entries[count]?.line ?? 0) < doubtful)
      count++;
    if (count < next) break;
  }
  return count;
}

/** That of the last request above the first line that differs. */
function firstDoubtfulLine(was: RollBlock, roll: RollBlock): number {
  const [old, now] = [was.block.lines, roll.block.lines];
  const [head] = sharedEnds(old, now, (a, b) => a === b || a.text === b.text);
  if (head === old.length && head === now.length) return Infinity;
  return roll.lines[placeAt(roll, roll.block.fence.line + 1 + head) - 1]?.line ?? 0;
}
