// A point of a pool buys a re-roll.
import { count, difference } from '../../../record/effect';
import { passed } from '../../../record/record';
import { isRolled } from '../../contract/addend';
import { squash } from '../../contract/fields';
import type { Outcome, Plan, Reaction, Result, Roll } from '../../contract/plan';
import { ALL_ROLLS, rollNamesOf } from '../../language/roll-names';
import type { Pool } from '../mechanics-index';
import { levelOf, type Level } from './pools';
import type { Roller } from './roller';

function rerollPlan(
  { name, index }: Roller,
  pool: Pool,
  { key, left }: Level,
  result: Result,
): Plan {
  const { plan, later, below, against } = result;
  const settled = (roll: Roll): Outcome => plan.settle({ ...roll, against });
  const standing = settled(result);
  const sign = plan.topic?.rolls && index.check(plan.topic.name ?? '')?.under ? -1 : 1;
  const better = (a: Roll, b: Roll): Roll =>
    (Number(passed(settled(b).verdict)) - Number(passed(settled(a).verdict)) ||
      sign * (b.total - a.total)) > 0
      ? b
      : a;
  const isAnswered = later.length > 0 && below.some(({ who }) => who !== undefined && who !== name);
  return {
    title: `Re-roll (${key}: ${left} left)`,
    topic: plan.topic,
    amends: true,
    sum: plan.sum,
    target: plan.target,
    bands: plan.bands,
    notes: [`The ${pool.rerolls ?? 'better'} result stands.`],
    forbidden: isAnswered
      ? 'Someone else has a step under this roll already. Delete that step first.'
      : left > 0
        ? undefined
        : `${name} has no ${key} left.`,
    settle(roll): Outcome {
      const kept = pool.rerolls === 'second' ? roll : better(result, roll);
      const outcome = settled(kept);
      const isSame =
        JSON.stringify([outcome.follows, outcome.text]) ===
          JSON.stringify([standing.follows, standing.text]) && outcome.verdict === standing.verdict;
      // The steps that followed the first result are taken back with it.
      const undone = isSame ? [] : later.flatMap(({ record }) => record.effects);
      const paid = result.effects.filter(
        (effect) => !(result.rolls.length > 1 && effect.name === key),
      );
      return {
        ...outcome,
        kept: { terms: [], total: kept.total },
        effects: [
          count(key, -1),
          ...(isSame ? [] : difference([...paid, ...undone], outcome.effects ?? [])),
        ],
        follows: isSame && later.length > 0 ? [] : outcome.follows,
      };
    },
  };
}

export function rerolls(roller: Roller, result: Result): Reaction[] {
  const { topic, sum } = result.plan;
  if (!topic || !isRolled(sum) || !rollNamesOf(topic).includes(squash(ALL_ROLLS))) return [];
  return roller.index.pools.flatMap((pool): Reaction[] => {
    const level = pool.rerolls ? levelOf(roller, pool) : undefined;
    if (!level || level.max === 0) return [];
    return [
      {
        step: `reroll with ${level.key}`,
        pattern: 'reroll [with] [a|an] [<pool>]',
        words: { pool: roller.index.poolWords.filter((word) => roller.index.pool(word) === pool) },
        plan: () => rerollPlan(roller, pool, level, result),
      },
    ];
  });
}
