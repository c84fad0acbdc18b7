import { count, difference } from '../../../record/effect';
import { keyOf } from '../../../record/names';
import { listed } from '../../../record/prose';
import { numberTerm, passed } from '../../../record/record';
import { step } from '../../contract/action';
import { isRolled } from '../../contract/addend';
import {
  Refusal,
  type Outcome,
  type Plan,
  type Reaction,
  type Result,
  type Roll,
} from '../../contract/plan';
import type { ActorContext } from '../../contract/system';
import type { Tally } from '../../contract/tally';
import type { Rolled } from './elo-tie';
import type { RerollPool } from './reroll-pools';

/** Once a check, however many re-rolls it takes. */
const SKILL_BONUS = 3;

export function rerollsLeft({ name, size }: RerollPool, tally: Tally): number {
  return Math.max(0, size - tally.missing(`${name} rerolls`));
}

/** Damage taken is not the character's own roll, and a roll with no topic is bookkeeping. */
function topicOf({ topic, sum }: Plan): Rolled | undefined {
  return topic && topic.kind !== 'harm' && isRolled(sum) ? { ...topic, sum } : undefined;
}

type Roller = ActorContext & { readonly name: string };

export function reroll(context: Roller, pools: readonly RerollPool[], result: Result): Reaction[] {
  const topic = topicOf(result.plan);
  if (!topic) return [];
  return [
    {
      step: 'reroll',
      pattern: 'reroll [<pool>] [rerolls|reroll]',
      words: { pool: pools.flatMap(({ name, skill }) => [name, keyOf(skill ?? name)]) },
      plan: (args) => planReroll(context, pools, result, topic, args.text('pool')),
    },
  ];
}

/** The plan, followed at once by the re-roll that an ELO has tied to it. It cannot hurt. */
export function withForcedReroll(plan: Plan, pools: readonly RerollPool[], tally: Tally): Plan {
  const topic = topicOf(plan);
  if (
    !topic ||
    !pools.some((pool) => pool.forced && rerollsLeft(pool, tally) > 0 && pool.pays(topic))
  )
    return plan;
  return {
    ...plan,
    notes: [...(plan.notes ?? []), "The ELO's re-roll is spent on this roll."],
    settle: (roll, before) => ({
      ...plan.settle(roll, before),
      ...(before ? {} : { follows: [step('reroll')] }),
    }),
  };
}

function payment(
  { name, tally }: Roller,
  pools: readonly RerollPool[],
  topic: Rolled,
  named: string | undefined,
): { payer?: RerollPool; forbidden?: string } {
  const isNamed = (pool: RerollPool): boolean =>
    pool.name === named || keyOf(pool.skill ?? '') === named;
  const asked = pools.filter((pool) => (named ? isNamed(pool) : pool.pays(topic)));
  const payer = asked.find((pool) => rerollsLeft(pool, tally) > 0);
  const subject = topic.name ?? 'this roll';
  if (named && !asked.some((pool) => pool.untied === true || pool.pays(topic)))
    return { payer, forbidden: `${name}'s ${named} re-rolls cannot pay for ${subject}.` };
  if (payer) return { payer };
  if (topic.kind === 'skill' && !named && !asked.some((pool) => pool.name === 'skill')) {
    return {
      forbidden: `${name} is untrained in ${subject}, so only a general re-roll can pay, and none is left this session.`,
    };
  }
  const kinds = named ? [named] : asked.filter(({ size }) => size > 0).map((pool) => pool.name);
  return { forbidden: `${name} has no ${listed(kinds, 'or')} re-roll left this session.` };
}

function planReroll(
  context: Roller,
  pools: readonly RerollPool[],
  result: Result,
  topic: Rolled,
  named: string | undefined,
): Plan {
  const { plan, later } = result;
  const { session } = context.game;
  if (result.session !== session) {
    throw new Refusal(
      `That was rolled in session ${result.session} and this is session ${session}, so it cannot be re-rolled. Roll again makes a new attempt.`,
    );
  }
  const { payer, forbidden } = payment(context, pools, topic, named);
  const standing = plan.settle(result, result);
  const isAnswered =
    (topic.kind === 'damage' || standing.verdict === undefined) &&
    (later.length > 0 || result.below.some(({ who }) => who !== undefined)) &&
    (standing.follows ?? []).length > 0;
  const bonus = topic.kind === 'skill' ? SKILL_BONUS : 0;
  const settled = (roll: Roll): Outcome =>
    plan.settle({ ...roll, total: roll.total + bonus, against: result.against }, result);
  const worth = (roll: Roll): number => Number(passed(settled(roll).verdict));
  return {
    title: payer
      ? `Re-roll (${payer.name} re-rolls: ${rerollsLeft(payer, context.tally)} left)`
      : 'Re-roll',
    topic,
    amends: true,
    sum: plan.sum,
    target: plan.target === undefined ? undefined : plan.target - bonus,
    notes: [`The better result stands${bonus > 0 ? `, with +${bonus} for the re-roll` : ''}.`],
    forbidden: isAnswered
      ? 'Its target has a step for this damage already. Delete that step first.'
      : forbidden,
    settle(roll): Outcome {
      const best = [...result.rolls, roll].reduce((a, b) =>
        (worth(b) - worth(a) || b.total - a.total) > 0 ? b : a,
      );
      const outcome = settled(best);
      const isDone =
        later.length > 0 && JSON.stringify(outcome.follows) === JSON.stringify(standing.follows);
      return {
        ...outcome,
        kept: {
          terms: bonus > 0 ? [numberTerm(best.total), numberTerm(bonus, 'reroll')] : [],
          total: best.total + bonus,
        },
        effects: [
          ...(payer ? [count(`${payer.name} rerolls`, -1)] : []),
          ...difference(standing.effects ?? [], outcome.effects ?? []),
        ],
        follows: isDone ? [] : outcome.follows,
      };
    },
  };
}
