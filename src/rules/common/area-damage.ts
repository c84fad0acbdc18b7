// A check against damage: `Ref vs 13 half 6d6`.
import { keyOf } from '../../record/names';
import type { Verdict } from '../../record/record';
import { asTyped, step, type FollowUp } from '../contract/action';
import { addendsOf, bonusOf, isRolled } from '../contract/addend';
import { damageIn, type DamagePart } from '../contract/crossing';
import {
  Refusal,
  rollOf,
  together,
  type Args,
  type Consequence,
  type Outcome,
  type Plan,
  type Roll,
} from '../contract/plan';
import { againstProtections, partsRolled, printParts, tagsIn, withDamageTypes } from './damage';
import type { Victim } from './health';

export const FOR_HALF = '[[for] half|negates <dice> [damage]]';

interface Blast {
  /** What it harms if not hit points, as its label says: `con`, `con drain`. */
  readonly harms?: string;
  /** It fills an area. */
  readonly isArea?: boolean;
  /** The share that is taken, where a rule changes it. */
  readonly onSuccess?: number;
  readonly onFailure?: number;
}

/** Half of the whole, rounded down. An odd point that two parts share goes to the first. */
function shareOf(parts: readonly DamagePart[], share: number): DamagePart[] {
  const shares = parts.map(({ type, amount }) => ({ type, amount: Math.floor(amount * share) }));
  const odd = Math.floor(damageIn(parts) * share) - damageIn(shares);
  return shares.map((part, at) => (at === 0 ? { ...part, amount: part.amount + odd } : part));
}

/** The check as it is, unless the request names damage. */
export function againstDamage(
  check: Plan,
  args: Args,
  { bearer, hit }: Victim,
  blast: Blast = {},
): Plan {
  if (!args.has('dice')) return check;
  if (check.target === undefined)
    throw new Refusal('A save against damage needs its DC, as in "Ref vs 13 half 6d6".');
  const { harms, isArea, onFailure = 1 } = blast;
  const onSuccess = args.text('half') === 'negates' ? 0 : (blast.onSuccess ?? 1 / 2);
  const damage = withDamageTypes(addendsOf(args.dice('dice')), bearer);
  const tags = [...tagsIn(damage), ...(isArea ? ['area'] : [])];
  const protections = againstProtections(harms ? undefined : bearer, damage, tags);
  const suffer = (roll: Roll, verdict: Verdict | undefined): Consequence => {
    const parts = shareOf(partsRolled(damage, roll), verdict === 'success' ? onSuccess : onFailure);
    return damageIn(parts) > 0 ? hit({ parts, tags }) : {};
  };
  const rolledOnce = (roll: Roll): FollowUp =>
    asTyped(
      args.rewritten({
        dice: harms
          ? `${Math.max(0, roll.total)} ${harms}`
          : printParts(partsRolled(damage, roll), tags),
      }),
    );
  return {
    ...check,
    notes: [
      ...(check.notes ?? []),
      onSuccess === 0 ? 'Success means no damage.' : 'Success halves the damage, rounded down.',
      ...(onFailure < 1
        ? [onFailure === 0 ? 'So does a failure.' : 'Even a failure halves it.']
        : []),
    ],
    reasons: () => [...(check.reasons?.() ?? []), ...(protections.reasons?.() ?? [])],
    shared: isRolled(damage)
      ? { sum: damage, needsFaces: protections.needsFaces, request: rolledOnce }
      : undefined,
    settle(roll, before): Outcome {
      const own = check.settle(roll, before);
      const { verdict } = own;
      const rolled = before?.later.find(({ phrase }) => keyOf(phrase) === 'damage')?.record;
      const whole = isRolled(damage) ? rolled && rollOf(rolled) : { total: bonusOf(damage) };
      const pending = { follows: verdict === 'success' && onSuccess === 0 ? [] : [step('damage')] };
      return { verdict, ...together(own, whole === undefined ? pending : suffer(whole, verdict)) };
    },
    steps: ({ verdict }) => [
      {
        pattern: 'damage',
        plan: () => ({
          title: 'Take damage',
          topic: { kind: 'harm' },
          sum: damage,
          ...protections,
          settle: (roll) => suffer(roll, verdict),
        }),
      },
    ],
  };
}
