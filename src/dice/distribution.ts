import type { Expression, Pool } from './expression';

/** The totals that can come up, in rising order, and the chance of each. */
export interface Distribution {
  readonly totals: Float64Array;
  readonly chances: Float64Array;
  readonly mean: number;
  /** Infinite where there is no bound. */
  readonly min: number;
  readonly max: number;
}

type Chances = Map<number, number>;

export function distributionOf(expression: Expression): Distribution {
  const entries = [...chancesOf(expression)].sort(([a], [b]) => a - b);
  return {
    totals: Float64Array.from(entries, ([total]) => total),
    chances: Float64Array.from(entries, ([, chance]) => chance),
    mean: entries.reduce((sum, [total, chance]) => sum + total * chance, 0),
    min: entries[0]?.[0] ?? 0,
    max: entries.at(-1)?.[0] ?? 0,
  };
}

export function canBeZero(expression: Expression): boolean {
  return chancesOf(expression).has(0);
}

const certain = (value: number): Chances => new Map([[value, 1]]);

function combine(a: Chances, b: Chances, join: (x: number, y: number) => number): Chances {
  const result: Chances = new Map();
  for (const [x, p] of a) {
    for (const [y, q] of b) result.set(join(x, y), (result.get(join(x, y)) ?? 0) + p * q);
  }
  return result;
}

function chancesOf(expression: Expression): Chances {
  switch (expression.kind) {
    case 'constant':
      return certain(expression.value);
    case 'pool':
      return poolChances(expression);
    case 'sum':
      return expression.terms.reduce(
        (sum, { sign, value }) => combine(sum, chancesOf(value), (x, y) => x + sign * y),
        certain(0),
      );
    case 'product':
      return combine(chancesOf(expression.left), chancesOf(expression.right), (x, y) =>
        expression.operator === '*' ? x * y : Math.floor(x / y),
      );
  }
}

/** Deals the dice out face by face, best first, so that the kept ones are always the first dealt. */
function poolChances({ count, sides, min = 1, keep }: Pool): Chances {
  const kept = Math.min(count, keep?.count ?? count);
  let dealt: Chances[] = [certain(0)];
  for (let left = sides; left > 0; left--) {
    const value = Math.max(min, keep?.end === 'lowest' ? sides + 1 - left : left);
    const next = Array.from({ length: count + 1 }, (): Chances => new Map());
    dealt.forEach((sums, before) => {
      const rest = count - before;
      let ways = 1;
      for (let here = 0; here <= rest; ways *= (rest - here) / ++here) {
        const chance = ways * (1 / left) ** here * (1 - 1 / left) ** (rest - here);
        const added = value * Math.max(0, Math.min(here, kept - before));
        const into = next[before + here];
        if (!into || chance === 0) continue;
        for (const [sum, p] of sums)
          into.set(sum + added, (into.get(sum + added) ?? 0) + p * chance);
      }
    });
    dealt = next;
  }
  return dealt[count] ?? certain(0);
}
