// Taking damage is a roll: hit dice and Fortitude, less wounds, against the damage.
import { begin, count } from '../../../record/effect';
import { harmOf, hitPlan, TAKE, type Victim } from '../../common/health';
import { asTyped, step, type FollowUp } from '../../contract/action';
import { addendsOf, bonusOf, isRolled, unlessZero, type Addend } from '../../contract/addend';
import { ownValue } from '../../contract/options';
import { Refusal, type Args, type Outcome, type Plan, type Verb } from '../../contract/plan';
import { STABLE } from '../../d20/combat/bleeding';
import type { Build } from './build';

/** Whoever takes the damage, as they are now. */
interface Soaker {
  readonly build: Build;
  readonly hitDice: readonly Addend[];
  readonly fort: number;
  readonly count: number;
  readonly isDying: boolean;
  readonly diceRange: { min: number; max: number };
}

export function soakSum({ hitDice, fort, count: wounds }: Soaker): Addend[] {
  return [
    ...hitDice,
    ...unlessZero(fort, 'fort', 'The whole Fortitude bonus'),
    ...unlessZero(-wounds, 'wounds', 'One for each wound so far'),
  ];
}

export function soakVerbs(wounds: Soaker, victim: Victim): Verb[] {
  const plan = (args: Args): Plan => {
    const [damage, critical] = [harmOf(args), args.has('critical')];
    const bonus = args.dice('bonus');
    if (args.has('soak') && !args.has('damage') && damage.slice(1).some(({ label }) => label))
      throw new Refusal(
        'Is that more damage, or a bonus to the soak? Write "damage" where the damage ends, as in "soak 6 damage +2 ward".',
      );
    const harm = hitPlan(victim, damage, critical);
    const amount = bonusOf(damage);
    // Damage is soaked on this line only when nothing comes off it first.
    if (!isRolled(damage) && amount > 0 && harm.settle({ total: amount }).text === undefined)
      return soak(wounds, amount, critical, addendsOf(bonus, 'A circumstance'));
    return {
      ...harm,
      settle(roll): Outcome {
        const outcome = harm.settle(roll);
        const again = ({ args: [left = 0] }: FollowUp): FollowUp =>
          asTyped(args.rewritten({ dice: String(left) }));
        return { ...outcome, follows: outcome.follows?.map(again) };
      },
    };
  };
  return [
    `${TAKE} [<bonus>]`,
    'take <dice> critical|crit damage [<bonus>]',
    'soak [vs] [dc] <dice> [damage] [critical|crit] [<bonus>]',
  ].map((pattern) => ({ pattern, plan }));
}

function soak(
  wounds: Soaker,
  amount: number,
  critical: boolean,
  circumstance: readonly Addend[],
): Plan {
  const { body, rules } = wounds.build;
  const tiesPass = rules.options['soak ties'] === 'pass';
  const killing = rules.options['killing shortfall'];
  const target = tiesPass ? amount : amount + 1;
  const extra = critical ? [step('injury')] : [];
  const newly = (...names: string[]): ReturnType<typeof begin>[] =>
    names.filter((name) => !body.activeEffects.find(name)).map((name) => begin(name));
  const plan: Plan = {
    title: `Soak ${amount}${critical ? ', critical' : ''}`,
    topic: { kind: 'soak', damage: amount },
    sum: [...soakSum(wounds), ...circumstance],
    target,
    notes: [
      `A tie ${tiesPass ? 'passes' : 'fails'}. Failing means two wounds and an injury; by 5, disabled; by 10, dying.`,
      ...(critical ? ['A critical hit adds an injury, whatever the soak.'] : []),
      ...(wounds.isDying && killing > 0
        ? [`Failing by ${killing} while dying kills: ${ownValue('killing shortfall')}.`]
        : []),
    ],
    settle({ total }): Outcome {
      if (total >= target)
        return {
          verdict: 'success',
          text: 'shrugged off',
          effects: [count('wounds', 1)],
          follows: extra,
        };
      const shortfall = amount - total;
      const failed = { verdict: 'failure', follows: [step('injury'), ...extra] } as const;
      const two = count('wounds', 2);
      if (wounds.isDying && killing > 0 && shortfall >= killing)
        return { verdict: 'failure', text: 'dead', effects: [two, begin('dead')] };
      if (shortfall >= 10)
        return {
          ...failed,
          text: 'dying',
          effects: [two, ...newly('disabled', 'dying'), ...body.activeEffects.ending(STABLE)],
        };
      if (shortfall >= 5)
        return { ...failed, text: 'disabled', effects: [two, ...newly('disabled')] };
      return { ...failed, text: 'injured', effects: [two] };
    },
  };
  // The odds list outcomes only where there are several, so one that is certain needs saying.
  const { min, max } = wounds.diceRange;
  const [worst = '', best] = [min, max].map(
    (dice) => plan.settle({ total: dice + bonusOf(plan.sum) }).text,
  );
  if (worst !== best || isRolled(circumstance)) return plan;
  return { ...plan, notes: [`Whatever the dice show: ${worst}.`, ...(plan.notes ?? [])] };
}
