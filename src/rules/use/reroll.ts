import { count } from '../../record/effect';
import { listed } from '../../record/prose';
import { numberTerm, passed } from '../../record/record';
import { Refusal, type Outcome, type Plan, type Result, type Roll } from '../plan';
import type { Reaction, Seat, Tally } from '../system';
import type { RerollPool } from './reroll-pools';

/** Once a check, however many re-rolls it takes. */
const SKILL_BONUS = 3;

export function rerollsLeft({ name, size }: RerollPool, tally: Tally): number {
  return Math.max(0, size - tally.missing(`${name} rerolls`));
}

export function reroll(seat: Seat, pools: readonly RerollPool[], result: Result): Reaction[] {
  if (result.plan.sum.every(({ amount }) => typeof amount === 'number')) return [];
  return [
    {
      step: 'reroll',
      pattern: 'reroll [<pool>]',
      words: { pool: pools.map(({ name }) => name) },
      plan: (said) => planReroll(seat, pools, result, said.text('pool')),
    },
  ];
}

function planReroll(
  { name, tally, table }: Seat,
  pools: readonly RerollPool[],
  result: Result,
  named: string | undefined,
): Plan {
  const { plan } = result;
  if (result.session !== table.session) {
    throw new Refusal(
      `That was rolled in session ${result.session} and this is session ${table.session}, so it cannot be re-rolled. Roll again makes a new attempt.`,
    );
  }
  const asked = pools.filter((pool) => (named ? pool.name === named : pool.pays(plan.topic)));
  const payer = asked.find((pool) => rerollsLeft(pool, tally) > 0);
  const isSkill = plan.topic?.kind === 'skill';
  const subject = plan.topic?.name ?? 'this roll';

  let forbidden: string | undefined;
  if (named && !asked[0]?.pays(plan.topic)) {
    forbidden = `${name}'s ${named} re-rolls cannot pay for ${subject}.`;
  } else if (!payer && isSkill && !named && asked.length === 1) {
    forbidden = `${name} is untrained in ${subject}, so only a general re-roll can pay, and none is left this session.`;
  } else if (!payer) {
    const kinds = asked.filter((pool) => named ?? pool.size > 0).map((pool) => pool.name);
    forbidden = `${name} has no ${listed(kinds, 'or')} re-roll left this session.`;
  }

  const bonus = isSkill ? SKILL_BONUS : 0;
  const withBonus = (roll: Roll): Roll => ({
    ...roll,
    total: roll.total + bonus,
    against: result.against,
  });
  const worth = (roll: Roll): number => Number(passed(plan.settle(withBonus(roll)).verdict));
  return {
    title: payer
      ? `Re-roll (${payer.name} re-rolls: ${rerollsLeft(payer, tally)} left)`
      : 'Re-roll',
    topic: plan.topic,
    amends: true,
    sum: plan.sum,
    target: plan.target === undefined ? undefined : plan.target - bonus,
    notes: [`The better result stands${isSkill ? `, with +${SKILL_BONUS} for the re-roll` : ''}.`],
    forbidden,
    settle(roll): Outcome {
      const best = [...result.rolls, roll].reduce((a, b) =>
        (worth(b) - worth(a) || b.total - a.total) > 0 ? b : a,
      );
      const terms = bonus > 0 ? [numberTerm(best.total), numberTerm(bonus, 'reroll')] : [];
      return {
        ...plan.settle(withBonus(best)),
        kept: { terms, total: best.total + bonus },
        effects: payer ? [count(`${payer.name} rerolls`, -1)] : [],
      };
    },
  };
}
