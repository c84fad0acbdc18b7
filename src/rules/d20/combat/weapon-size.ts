// A weapon's dice when a rule makes it larger or smaller.
import { parseDice } from '../../../dice/parse';
import { addendsOf, bonusOf, printAddends, type Addend } from '../../contract/addend';
import type { Body } from '../character/body';
import { RESIZED } from '../library/equipment';

export function resized(body: Body, own: Addend): Addend {
  if (body.rules.under('modifier', 'weaponsize').length === 0) return own;
  const steps = bonusOf(body.bonuses('weapon size'));
  let dice = printAddends([own]);
  for (let left = Math.min(Math.abs(steps), 8); left > 0; left--)
    dice = RESIZED[dice]?.[steps < 0 ? 0 : 1] ?? dice;
  const parsed = parseDice(dice);
  return { ...own, amount: ('sum' in parsed && addendsOf(parsed.sum)[0]?.amount) || own.amount };
}
