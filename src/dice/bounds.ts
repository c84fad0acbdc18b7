import type { Call, Expression, Pool, Product } from './expression';
import { highestFace, restingRuns, scoreOf, type Run } from './faces';
import { isRounding, rounded } from './rounding';

interface Bounds {
  readonly min: number;
  readonly max: number;
}

interface BoundsOptions {
  /** Quotients keep their fractions, as they do inside a rounding function. */
  readonly exact?: boolean;
  /** Where an endless explosion is taken to stop. */
  readonly repeats?: number;
}

/**
 * No total falls outside these. Both ends can be rolled, except in a few mixtures, such as
 * exploding dice that are then kept or counted, where they may be a little wide.
 */
export function boundsOf(expression: Expression, options: BoundsOptions = {}): Bounds {
  switch (expression.kind) {
    case 'constant':
      return { min: expression.value, max: expression.value };
    case 'pool':
      return poolBounds(expression, options.repeats ?? Infinity);
    case 'sum': {
      let [min, max] = [0, 0];
      for (const { sign, value } of expression.terms) {
        const term = boundsOf(value, options);
        min += sign > 0 ? term.min : -term.max;
        max += sign > 0 ? term.max : -term.min;
      }
      return { min, max };
    }
    case 'product':
      return productBounds(expression, options);
    case 'call':
      return callBounds(expression, options);
  }
}

function spanning(values: readonly number[]): Bounds {
  return { min: Math.min(...values) + 0, max: Math.max(...values) + 0 };
}

/** Nothing times infinity is nothing here. */
function times(a: number, b: number): number {
  return a === 0 || b === 0 ? 0 : a * b;
}

function corners(a: Bounds, b: Bounds, join = times): Bounds {
  return spanning([join(a.min, b.min), join(a.min, b.max), join(a.max, b.min), join(a.max, b.max)]);
}

function productBounds({ operator, left, right }: Product, options: BoundsOptions): Bounds {
  const [a, b] = [boundsOf(left, options), boundsOf(right, options)];
  if (operator === '*') return corners(a, b);
  return corners(a, b, (top, bottom) => {
    const quotient = Number.isFinite(bottom)
      ? top / bottom
      : Math.sign(top) * Math.sign(bottom) * Number.MIN_VALUE;
    return options.exact ? quotient : Math.floor(quotient);
  });
}

function callBounds({ name, args }: Call, options: BoundsOptions): Bounds {
  const inner = isRounding(name) ? { ...options, exact: true } : options;
  const all = args.map((arg) => boundsOf(arg, inner));
  const pick = name === 'min' ? Math.min : Math.max;
  const min = pick(...all.map((each) => each.min));
  const max = pick(...all.map((each) => each.max));
  if (isRounding(name)) return spanning([rounded(name, min), rounded(name, max)]);
  return name === 'abs' ? spanning([Math.max(min, -max, 0), Math.max(-min, max)]) : { min, max };
}

function poolBounds(pool: Pool, repeats: number): Bounds {
  const { count, explode, selections = [], successes, failures } = pool;
  const dice = typeof count === 'number' ? spanning([count]) : boundsOf(count, { repeats });
  if (pool.unique) {
    const apart = (dice.max * (dice.max - 1)) / 2;
    return { min: dice.max + apart, max: dice.max * highestFace(pool.sides) - apart };
  }
  const runs = restingRuns(pool);
  const depth = explode && runs.some((run) => run.explodes) ? Math.min(explode.times, repeats) : 0;
  const worth = (run: Run): number[] => (successes ? [scoreOf(pool, run.min)] : [run.min, run.max]);
  const kept = (rolled: number): number =>
    selections.reduce(
      (left, { action, count }) =>
        action === 'keep' ? Math.min(left, count) : Math.max(left - count, 0),
      rolled,
    );

  if (depth > 0 && !explode?.compound && selections.length > 0) {
    const left = { min: kept(dice.min), max: kept(times(dice.max, depth + 1)) };
    return corners(left, spanning(runs.flatMap(worth)));
  }
  const isCountedWhole = depth > 0 && explode?.compound && successes;
  const die = isCountedWhole ? spanning([failures ? -1 : 0, 1]) : chainBounds(runs, depth, worth);
  return corners({ min: kept(dice.min), max: kept(dice.max) }, die);
}

/** One die, with all that it may earn by exploding up to `depth` times. */
function chainBounds(runs: readonly Run[], depth: number, worth: (run: Run) => number[]): Bounds {
  const any = spanning(runs.flatMap(worth));
  if (depth === 0) return any;
  const going = spanning(runs.filter((run) => run.explodes).flatMap(worth));
  const ending = runs.filter((run) => !run.explodes).flatMap(worth);
  const after = (explosions: number, last: Bounds): number[] => [
    times(explosions, going.min) + last.min,
    times(explosions, going.max) + last.max,
  ];
  const early = ending.length > 0 ? [...ending, ...after(depth - 1, spanning(ending))] : [];
  return spanning([...early, ...(depth < Infinity ? after(depth, any) : [])]);
}
