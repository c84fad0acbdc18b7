import { count, difference } from '../../../record/effect';
import { extended } from '../../../record/extended';
import { keyOf } from '../../../record/names';
import { listed } from '../../../record/prose';
import { numberTerm, passed } from '../../../record/record';
import { step } from '../../contract/action';
import { isRolled } from '../../contract/addend';
import {
  Refusal,
  type Args,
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

type Choice = (rolls: readonly Roll[]) => Roll | undefined;
const first: Choice = (rolls) => rolls[0];
const last: Choice = (rolls) => rolls.at(-1);
const lowest: Choice = (rolls) => rolls.toSorted((a, b) => a.total - b.total)[0];
const highest: Choice = (rolls) => rolls.toSorted((a, b) => b.total - a.total)[0];

/** The player may keep any one of the results. */
const CHOICES: Readonly<Record<string, Choice>> = {
  first,
  old: first,
  original: first,
  second: (rolls) => rolls[1],
  new: last,
  last,
  lower: lowest,
  lowest,
  low: lowest,
  higher: highest,
  highest,
  high: highest,
};

export function rerollsLeft({ name, size }: RerollPool, tally: Tally): number {
  return Math.max(0, size - tally.missing(`${name} rerolls`));
}

/** Damage taken is not the character's own roll, and a roll with no topic is bookkeeping. */
function topicOf({ topic, sum }: Plan): Rolled | undefined {
  return topic && topic.kind !== 'harm' && isRolled(sum) ? extended(topic, { sum }) : undefined;
}

type Roller = ActorContext & { readonly name: string };

export function reroll(context: Roller, pools: readonly RerollPool[], result: Result): Reaction[] {
  const topic = topicOf(result.plan);
  // A record with no total rolled nothing, whatever its request would roll now.
  if (!topic || (result.total === 0 && !result.parts)) return [];
  const which = [...Object.keys(CHOICES)];
  const other = result.rolls.findLast(({ total }) => total !== result.total);
  return [
    {
      step: 'reroll',
      pattern: 'reroll [<pool>] [rerolls|reroll] [[and] keep [the] <which>]',
      words: { pool: pools.flatMap(({ name, skill }) => [name, keyOf(skill ?? name)]), which },
      plan: (args) => planReroll(context, pools, result, topic, args),
    },
    ...['keep [the] <which> [roll|result]', 'keep [the] [<n>]'].map((pattern, at): Reaction => ({
      // Only plain dice have no better or worse, so only they get a lens for this.
      step: at > 0 && other && topic.kind === 'dice' ? `keep ${other.total}` : undefined,
      pattern,
      words: { which },
      // Until there is a choice, it is not offered.
      ...(result.rolls.length < 2 && { when: () => true }),
      plan: (args) => planKeep(result, topic, args, other),
    })),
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
  args: Args,
): Plan {
  const { plan } = result;
  const { session } = context.game;
  if (result.session !== session) {
    throw new Refusal(
      `That was rolled in session ${result.session} and this is session ${session}, so it cannot be re-rolled. Roll again makes a new attempt.`,
    );
  }
  const { payer, forbidden } = payment(context, pools, topic, args.text('pool'));
  const { bonus, obstacle, best, keeping } = amending(result, topic);
  const which = args.text('which');
  return {
    title: payer
      ? `Re-roll (${payer.name} re-rolls: ${rerollsLeft(payer, context.tally)} left)`
      : 'Re-roll',
    topic,
    amends: true,
    sum: plan.sum,
    target: plan.target === undefined ? undefined : plan.target - bonus,
    notes: [
      `The ${which ?? 'better'} result stands${bonus > 0 ? `, with +${bonus} for the re-roll` : ''}.`,
    ],
    forbidden: obstacle ?? forbidden,
    settle(roll): Outcome {
      const rolls = [...result.rolls, roll];
      const outcome = keeping(CHOICES[which ?? '']?.(rolls) ?? best(rolls));
      const paid = payer ? [count(`${payer.name} rerolls`, -1)] : [];
      return extended(outcome, { effects: [...paid, ...(outcome.effects ?? [])] });
    },
  };
}

function planKeep(result: Result, topic: Rolled, args: Args, other: Roll | undefined): Plan {
  const { rolls } = result;
  if (rolls.length < 2) throw new Refusal('There is only one result so far. Play "reroll" first.');
  const [which, total] = [args.text('which'), args.number('n') ?? other?.total];
  const chosen = which ? CHOICES[which]?.(rolls) : rolls.find((roll) => roll.total === total);
  if (!chosen) {
    const totals = [...new Set(rolls.map((roll) => String(roll.total)))];
    throw new Refusal(`The result to keep is ${listed(totals, 'or')}.`);
  }
  const { obstacle, keeping } = amending(result, topic);
  return {
    title: `Keep ${chosen.total}`,
    amends: true,
    sum: [{ amount: chosen.total }],
    forbidden: obstacle,
    settle: () => keeping(chosen),
  };
}

interface Amending {
  readonly bonus: number;
  readonly obstacle?: string;
  readonly best: (rolls: readonly Roll[]) => Roll;
  /** What it takes to put this roll in the place of the one that stands. */
  readonly keeping: (roll: Roll) => Outcome;
}

function amending(result: Result, topic: Rolled): Amending {
  const { plan, later } = result;
  const standing = plan.settle(result, result);
  const isAnswered =
    (topic.kind === 'damage' || standing.verdict === undefined) &&
    (later.length > 0 || result.below.some(({ who }) => who !== undefined)) &&
    (standing.follows ?? []).length > 0;
  const bonus = topic.kind === 'skill' ? SKILL_BONUS : 0;
  const settled = (roll: Roll): Outcome =>
    plan.settle(extended(roll, { total: roll.total + bonus, against: result.against }), result);
  const worth = (roll: Roll): number => Number(passed(settled(roll).verdict));
  return {
    bonus,
    obstacle: isAnswered
      ? 'Its target has a step for this damage already. Delete that step first.'
      : undefined,
    best: (rolls) =>
      rolls.reduce((a, b) => ((worth(b) - worth(a) || b.total - a.total) > 0 ? b : a)),
    keeping(roll): Outcome {
      const outcome = settled(roll);
      const isDone =
        later.length > 0 && JSON.stringify(outcome.follows) === JSON.stringify(standing.follows);
      return extended(outcome, {
        kept: {
          terms: bonus > 0 ? [numberTerm(roll.total), numberTerm(bonus, 'reroll')] : [],
          total: roll.total + bonus,
        },
        effects: difference(standing.effects ?? [], outcome.effects ?? []),
        follows: isDone ? [] : outcome.follows,
      });
    },
  };
}
