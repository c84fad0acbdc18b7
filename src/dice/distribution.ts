import { boundsOf } from './bounds';
import type { Expression } from './expression';
import { highest, lowest, meanOf, type Chances } from './odds/chances';
import { estimatedChances } from './odds/estimate';
import { exactChances } from './odds/exact';
import { OverBudget, Work } from './odds/work';

/**
 * The totals that can come up, in rising order, and the chance of each. The far tails of a long
 * list are left out, though `min` and `max` still reach them. It is shared, so never write to it.
 */
export interface Distribution extends Chances {
  readonly mean: number;
  /** Infinite where there is no bound. */
  readonly min: number;
  readonly max: number;
  /** Exact odds would have passed the work budget, so these are from a sample. */
  readonly estimate?: true;
}

const MOST_CACHED = 500;
const MOST_CACHED_TOTALS = 1_000_000;

/** The one used longest ago comes first. */
const cache = new Map<string, Distribution>();
let cachedTotals = 0;

export function distributionOf(expression: Expression): Distribution {
  const key = JSON.stringify(expression);
  const distribution = cache.get(key) ?? workOut(expression);
  if (!cache.delete(key)) cachedTotals += distribution.totals.length;
  cache.set(key, distribution);
  for (const [oldKey, { totals }] of cache) {
    if (cache.size <= MOST_CACHED && cachedTotals <= MOST_CACHED_TOTALS) break;
    cache.delete(oldKey);
    cachedTotals -= totals.length;
  }
  return distribution;
}

function workOut(expression: Expression): Distribution {
  const work = new Work();
  try {
    const all = exactChances(expression, work);
    const bounds = work.cut ? boundsOf(expression) : { min: lowest(all), max: highest(all) };
    return { ...all, mean: meanOf(all), ...bounds };
  } catch (error) {
    if (!(error instanceof OverBudget)) throw error;
    const all = estimatedChances(expression);
    return { ...all, mean: meanOf(all), ...boundsOf(expression), estimate: true };
  }
}
