import type { Pool } from '../expression';
import { certain, each, fromRow, given, mapped, type Chances } from './chances';
import { mixture, type Case } from './combine';
import { add, repeat } from './convolve';
import { dieOf, sidesOf, worthIn } from './die';
import { chain, keepExploded } from './explode';
import { keep, keptOf } from './keep';
import type { Work } from './work';

/** What a pool comes to, over each number of dice that it may hold. */
export function poolChances(pool: Pool, counts: Chances, work: Work): Chances {
  work.spendOnList(sidesOf(pool) * (1 + (pool.reroll?.when.length ?? 0)));
  // A face that is re-rolled many times may be too rare for a float.
  if (pool.reroll && pool.reroll.times > 1 && pool.reroll.times < Infinity) work.cut = true;
  const sumOf = summing(pool, work);
  const cases: Case[] = [];
  each(counts, (count, chance) => cases.push([sumOf(Math.max(0, count)), chance]));
  const [first] = cases;
  return first && cases.length === 1 ? first[0] : mixture(cases, work);
}

/** The sum of dice that all differ: every choice of that many faces is as likely as any other. */
function unlike(count: number, sides: number, work: Work): Chances {
  const width = count * sides + 1;
  work.spend(sides * count * width);
  const ways = new Float64Array((count + 1) * width);
  ways[0] = 1;
  for (let face = 1; face <= sides; face++)
    for (let at = ways.length - 1; at >= width + face; at--)
      ways[at] = (ways[at] ?? 0) + (ways[at - width - face] ?? 0);
  return given(fromRow(0, 1, ways.subarray(count * width)));
}

/** The function that it returns is asked in rising order. */
function summing(pool: Pool, work: Work): (count: number) => Chances {
  const { explode, selections = [], successes } = pool;
  if (pool.unique) return (count) => unlike(count, sidesOf(pool), work);
  const worth = worthIn(pool);
  const die = explode?.compound ? chain(dieOf(pool), explode, (face) => face, work) : dieOf(pool);
  const grows = explode && !explode.compound;
  if (selections.length > 0) {
    return grows
      ? (count) => keepExploded(die, count, explode, selections, worth, work)
      : (count) => keep(die, count, keptOf(count, selections), worth, work);
  }
  const one = grows ? chain(die, explode, worth, work) : successes ? mapped(die, worth) : die;
  let [sum, summed] = [certain(0), 0];
  return (count) => {
    [sum, summed] = [add(sum, repeat(one, count - summed, work), work), count];
    return sum;
  };
}
