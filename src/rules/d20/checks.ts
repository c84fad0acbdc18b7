// Skill checks, ability checks and saves: a d20 against a DC, or against someone else's.
import { pool } from '../../dice/expression';
import { keyOf } from '../../record/names';
import type { Verdict } from '../../record/record';
import { harmPlan } from '../common/health';
import {
  addendsOf,
  bonusOf,
  isRolled,
  meets,
  Refusal,
  versus,
  type Addend,
  type Consequence,
  type Outcome,
  type Plan,
  type Roll,
  type Said,
  type Topic,
  type Verb,
} from '../plan';
import type { Actor, Table } from '../system';
import { OPPOSED_BY } from './skills';

export const D20: Addend = { amount: pool(1, 20), reason: 'The die' };

export interface Check extends Pick<Plan, 'title' | 'sum' | 'notes' | 'forbidden'> {
  readonly topic: Required<Topic>;
  /** A natural 20 succeeds and a natural 1 fails, whatever the total. */
  readonly automatic?: boolean;
}

/** What may follow the name of any check. */
export const TERMS =
  '[check] [take <taken:n>] [<bonus>] [<dc>] [vs|versus|against <who> [<their>]]';

function verdictOf(
  { total, natural }: Roll,
  target: number | undefined,
  automatic = false,
): Verdict | undefined {
  if (target !== undefined && automatic && (natural === 20 || natural === 1))
    return natural === 20 ? 'success' : 'failure';
  return meets(total, target);
}

export function checkPlan(table: Table, check: Check, said: Said): Plan {
  const taken = said.number('taken');
  if (taken !== undefined && taken !== 10 && taken !== 20)
    throw new Refusal(`A character can take 10 or take 20, but not ${taken}.`);
  const [die = D20, ...bonuses] = check.sum;
  const floor =
    typeof die.amount === 'object' && die.amount.kind === 'pool' ? (die.amount.min ?? 1) : 1;
  const lead =
    taken === undefined
      ? die
      : { amount: Math.max(taken, floor), label: 'taken', reason: `Taking ${taken}, with no die` };
  const sum = [lead, ...bonuses, ...addendsOf(said.dice('bonus'), 'A circumstance')];
  const [target, rival] = [said.number('dc'), said.text('who')];
  if (rival === undefined) {
    return {
      ...check,
      title: check.title + versus(target),
      sum,
      target,
      settle: (roll) => ({ verdict: verdictOf(roll, target, check.automatic) }),
    };
  }
  if (target !== undefined) throw new Refusal('This roll has two targets. Leave one of them out.');
  const { kind, name } = check.topic;
  const phrase = said.text('their') ?? (kind === 'skill' ? OPPOSED_BY[name] : name);
  if (phrase === undefined)
    throw new Refusal(`What does ${rival} roll? Write it as "vs ${rival}: Spot".`);
  return opposed({ ...check, sum }, rival, table.plan(rival, phrase));
}

/** A tie goes to the higher modifier, and failing that is rolled again. */
function opposed(check: Check, rival: string, theirs: Plan): Plan {
  if (theirs.sum.length === 0 || theirs.target !== undefined || theirs.against) {
    throw new Refusal(
      `${rival}'s side must be one roll with no target of its own, such as "${rival}: Spot".`,
    );
  }
  const modifierOf = (sum: readonly Addend[]): number =>
    bonusOf(sum.filter(({ label }) => label !== 'taken'));
  const edge = modifierOf(check.sum) - modifierOf(theirs.sum);
  const canDiffer = isRolled(check.sum) || isRolled(theirs.sum);
  const plan: Plan = {
    ...check,
    title: `${check.title} vs ${rival}: ${theirs.title}`,
    against: theirs.sum,
    forbidden: check.forbidden ?? theirs.forbidden,
    notes: [
      ...(check.notes ?? []),
      edge === 0
        ? 'A tie is rolled again.'
        : `A tie goes to the higher modifier, ${edge > 0 ? 'this' : `${rival}'s`} one.`,
    ],
    settle({ total, against = 0 }): Outcome {
      const margin = total - against || edge;
      if (margin === 0 && canDiffer) return { text: 'a tie', tied: true, follows: ['tiebreak'] };
      return { verdict: margin >= 0 ? 'success' : 'failure' };
    },
    steps: ({ verdict }) =>
      verdict === undefined ? [{ pattern: 'tiebreak', plan: () => plan }] : [],
  };
  return plan;
}

export const SAVE_TERMS = '[save] [<bonus>] [<dc>] [[for] half|negates <dice> [damage]]';

/** A save, perhaps against damage: `Ref vs 13 half 6d6`. */
export function savePlan(check: Check, said: Said, hit: Actor['hit'], evades: boolean): Plan {
  const target = said.number('dc');
  const plan: Plan = {
    ...check,
    title: check.title + versus(target),
    sum: [...check.sum, ...addendsOf(said.dice('bonus'), 'A circumstance')],
    target,
    notes: [...(check.notes ?? []), 'A natural 20 succeeds and a 1 fails.'],
    settle: (roll) => ({ verdict: verdictOf(roll, target, true) }),
  };
  if (!said.has('dice')) return plan;
  if (target === undefined)
    throw new Refusal('A save against damage needs its DC, as in "Ref vs 13 half 6d6".');

  const damage = addendsOf(said.dice('dice'));
  const escapes = evades || said.text('half') === 'negates';
  const suffer = (whole: number, verdict: Verdict | undefined): Consequence => {
    const amount = verdict !== 'success' ? whole : escapes ? 0 : Math.floor(whole / 2);
    return amount > 0 ? hit({ amount }) : {};
  };
  const damageStep = (verdict: Verdict | undefined): Verb => ({
    pattern: 'damage',
    plan: () => harmPlan(damage, (whole) => suffer(whole, verdict)),
  });
  return {
    ...plan,
    notes: [
      ...(plan.notes ?? []),
      escapes ? 'Success means no damage.' : 'Success halves the damage, rounded down.',
    ],
    shared: isRolled(damage)
      ? { sum: damage, request: (total) => said.rewritten({ dice: String(Math.max(0, total)) }) }
      : undefined,
    settle(roll, before): Outcome {
      const verdict = verdictOf(roll, target, true);
      const rolled = before?.later.find(({ phrase }) => keyOf(phrase) === 'damage')?.record.sum
        ?.total;
      const whole = isRolled(damage) ? rolled : bonusOf(damage);
      if (whole !== undefined) return { verdict, ...suffer(whole, verdict) };
      return { verdict, follows: verdict === 'success' && escapes ? [] : ['damage'] };
    },
    steps: ({ verdict }) => [damageStep(verdict)],
  };
}
