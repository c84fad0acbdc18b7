// The dice that a random table is rolled with: those its header names, or those its keys span.
import { pool, sumOf, type Sum } from '../../dice/expression';
import { parseDice } from '../../dice/parse';
import { plainText } from '../grid';
import { extentOf, type Range } from './keys';

export const dieOf = (sides: number, count = 1): Sum =>
  sumOf([{ sign: 1, value: pool(count, sides) }]);
const ROLL = /^(?:roll|rolls|die|dice|(?:die|dice) roll|roll result)$/i;
const DIE =
  /^(?:dice(?:\+|-|-mod)?: ?|(?:roll|die|dice|result)(?: an?)? \(?)?(\d*d(?:\d+|%)[^|()]*?)\)?(?:\|.*| roll| result| rolled)?$/i;

/** `null` for a header such as `Roll`, which leaves the die to its keys. */
export function dieIn(header: string): Sum | null | undefined {
  const text = plainText(header.slice(0, 200));
  const dice = text === '%' ? 'd%' : DIE.exec(text)?.[1];
  const parsed = dice === undefined ? undefined : parseDice(dice, { dialect: 'obsidian' });
  if (parsed && 'sum' in parsed)
    return sumOf(parsed.sum.terms.map(({ sign, value }) => ({ sign, value })));
  return ROLL.test(text) ? null : undefined;
}

/** Keys from 2 to 12 are 2d6, and any others are all as likely as each other. */
export function dieFor(ranges: readonly Range[]): Sum | undefined {
  const { low: least, high: most } = extentOf(ranges);
  if (!Number.isFinite(most - least)) return undefined;
  if (least === 11 && most === 66)
    return sumOf([{ sign: 1, value: { ...pool(1, 6), sides: 'd66' } }]);
  const isSound =
    least === 1 || (least > 1 && least < 6 && [4, 6, 8, 10, 12].includes(most / least));
  return isSound && most > 1 ? dieOf(most / least, least) : undefined;
}
