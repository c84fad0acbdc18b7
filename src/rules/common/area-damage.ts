// A check against damage: `Ref vs 13 half 6d6`.
import { keyOf } from '../../record/names';
import type { Verdict } from '../../record/record';
import {
  bonusOf,
  isRolled,
  Refusal,
  together,
  type Consequence,
  type Outcome,
  type Plan,
  type Args,
} from '../contract/plan';
import type { Actor } from '../contract/system';
import { harmOf, harmPlan, NONLETHAL } from './health';

export const FOR_HALF = '[[for] half|negates <dice> [damage]]';

export interface Blast {
  /** What it harms if not hit points, as its label says: `con`, `nonlethal`. */
  readonly kind?: string;
  /** Even a failure halves it. */
  readonly isHalved?: boolean;
}

/** The check as it is, unless the request names damage. Whoever `evades` takes none on a success. */
export function againstDamage(
  check: Plan,
  args: Args,
  hit: Actor['hit'],
  evades = false,
  { kind, isHalved }: Blast = {},
): Plan {
  if (!args.has('dice')) return check;
  if (check.target === undefined)
    throw new Refusal('A save against damage needs its DC, as in "Ref vs 13 half 6d6".');

  const damage = harmOf(args, kind === NONLETHAL);
  const escapes = evades || args.text('half') === 'negates';
  const suffer = (whole: number, verdict: Verdict | undefined): Consequence => {
    const half = Math.floor(whole / 2);
    const amount = verdict === 'success' ? (escapes ? 0 : half) : isHalved ? half : whole;
    return amount > 0 ? hit({ amount }) : {};
  };
  return {
    ...check,
    notes: [
      ...(check.notes ?? []),
      escapes ? 'Success means no damage.' : 'Success halves the damage, rounded down.',
      ...(isHalved ? ['Even a failure halves it.'] : []),
    ],
    shared: isRolled(damage)
      ? {
          sum: damage,
          request: (total) => args.rewritten({ dice: `${Math.max(0, total)} ${kind ?? ''}` }),
        }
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
