// The details by which a record remembers what a block said when it was played.
import type { Effect } from './effect';

/** What a counter was counted from. */
export interface Basis {
  readonly start: number;
  /** What the block said, which is more than the start once the sheet has been copied into it. */
  readonly block: number;
  /** The block left the value out, and the rules gave it. */
  readonly isUsual: boolean;
}

const BASIS = /^(start|usual) (-?\d{1,15})(?: block (-?\d{1,15}))?$/;
export const DIED_AS = 'died as ';
export const RAISED = 'raised';

export function printBasis({ start, block, isUsual }: Basis): string {
  return `${isUsual ? 'usual' : 'start'} ${start}${block === start ? '' : ` block ${block}`}`;
}

export function basisOf(effect: Effect): Basis | undefined {
  const found = effect.kind === 'count' && effect.detail !== undefined && BASIS.exec(effect.detail);
  if (!found) return undefined;
  const [, word, start, block = start] = found;
  return { start: Number(start), block: Number(block), isUsual: word === 'usual' };
}
