import { successOf } from '../../play/odds';
import type { Planned } from '../../play/planning';
import { percent, signed } from '../../record/prose';
import { bonusOf, isRolled, printAddends } from '../../rules/contract/addend';
import type { Plan } from '../../rules/contract/plan';

/** More kinds of dice than this, as in a set of scores, would not fit beside a suggestion. */
const MOST_DICE = 4;

/** `+5 · 55%`, `2d6+3`, or each member's figure. Nothing for a request that has no total. */
export function summaryOf({ plan, members }: Planned, withChance = true): string | undefined {
  if (!members)
    return [plan.brief ?? [], figuresOf(plan, withChance)].flat().join(' · ') || undefined;
  const each = members.flatMap(({ name, plan: own }) =>
    figuresOf(own, withChance)
      .slice(-1)
      .map((figure) => `${name} ${figure}`),
  );
  return each.join(', ') || undefined;
}

function figuresOf(plan: Plan, withChance: boolean): string[] {
  const [lead, ...rest] = plan.sum;
  if (!lead || plan.sum.filter((each) => isRolled([each])).length > MOST_DICE) return [];
  const die = lead.amount;
  const isCheck =
    typeof die === 'object' &&
    die.kind === 'pool' &&
    die.count === 1 &&
    die.sides === 20 &&
    !isRolled(rest) &&
    plan.topic?.name !== 'draw';
  const success =
    withChance && (plan.target !== undefined || plan.against) ? successOf(plan) : undefined;
  return [
    isCheck ? signed(bonusOf(rest)) : printAddends(plan.sum),
    ...(success === undefined ? [] : [percent(success)]),
  ];
}
