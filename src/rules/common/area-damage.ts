// A check against damage: `Ref vs 13 half 6d6`.
import { keyOf } from '../../record/names';
import type { Verdict } from '../../record/record';
import {
  addendsOf,
  bonusOf,
  isRolled,
  Refusal,
  together,
  type Consequence,
  type Outcome,
  type Plan,
  type Said,
} from '../plan';
import type { Actor } from '../system';
import { harmPlan } from './health';

export const FOR_HALF = '[[for] half|negates <dice> [damage]]';

/** The check as it is, unless the request names damage. Whoever `evades` takes none on a success. */
export function againstDamage(check: Plan, said: Said, hit: Actor['hit'], evades = false): Plan {
  if (!said.has('dice')) return check;
  if (check.target === undefined)
    throw new Refusal('A save against damage needs its DC, as in "Ref vs 13 half 6d6".');

  const damage = addendsOf(said.dice('dice'));
  const escapes = evades || said.text('half') === 'negates';
  const suffer = (whole: number, verdict: Verdict | undefined): Consequence => {
    const amount = verdict !== 'success' ? whole : escapes ? 0 : Math.floor(whole / 2);
    return amount > 0 ? hit({ amount }) : {};
  };
  return {
    ...check,
    notes: [
      ...(check.notes ?? []),
      escapes ? 'Success means no damage.' : 'Success halves the damage, rounded down.',
    ],
    shared: isRolled(damage)
      ? { sum: damage, request: (total) => said.rewritten({ dice: String(Math.max(0, total)) }) }
      : undefined,
    settle(roll, before): Outcome {
      const own = check.settle(roll, before);
      const { verdict } = own;
      const rolled = before?.later.find(({ phrase }) => keyOf(phrase) === 'damage')?.record.sum
        ?.total;
      const whole = isRolled(damage) ? rolled : bonusOf(damage);
      const pending = { follows: verdict === 'success' && escapes ? [] : ['damage'] };
      return { verdict, ...together(own, whole === undefined ? pending : suffer(whole, verdict)) };
    },
    steps: ({ verdict }) => [
      { pattern: 'damage', plan: () => harmPlan(damage, (whole) => suffer(whole, verdict)) },
    ],
  };
}
