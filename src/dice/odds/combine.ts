import { each, gathered, type Chances } from './chances';
import type { Work } from './work';

/** Any function of two independent rolls, pair by pair. */
export function combine(
  a: Chances,
  b: Chances,
  join: (x: number, y: number) => number,
  work: Work,
): Chances {
  const pairs = a.totals.length * b.totals.length;
  // Pairs seldom fall side by side, so placing them costs more than it does in a plain list.
  work.spendOnList(4 * pairs);
  const [totals, chances] = [new Float64Array(pairs), new Float64Array(pairs)];
  let used = 0;
  each(a, (x, p) =>
    each(b, (y, q) => {
      totals[used] = join(x, y);
      chances[used++] = p * q;
    }),
  );
  return work.trimmed(gathered(totals, chances));
}

export type Case = readonly [Chances, weight: number];

/** One of several rolls, each made with its own chance. */
export function mixture(cases: readonly Case[], work: Work): Chances {
  const size = cases.reduce((sum, [{ totals }]) => sum + totals.length, 0);
  work.spendOnList(size);
  const [totals, chances] = [new Float64Array(size), new Float64Array(size)];
  let used = 0;
  for (const [part, weight] of cases) {
    totals.set(part.totals, used);
    for (let at = 0; at < part.chances.length; at++)
      chances[used++] = (part.chances[at] ?? 0) * weight;
  }
  return work.trimmed(gathered(totals, chances));
}

export function negated({ totals, chances }: Chances): Chances {
  return { totals: totals.map((total) => 0 - total).reverse(), chances: chances.toReversed() };
}

/** The higher of two rolls is a total when one shows it and the other does not pass it. */
export function higher(a: Chances, b: Chances, work: Work): Chances {
  const wins = ({ totals, chances }: Chances, other: Chances, onTies: boolean): Case => {
    let [next, below] = [0, 0];
    const winning = chances.map((chance, at) => {
      const total = totals[at] ?? 0;
      for (let rival; (rival = other.totals[next] ?? Infinity) <= total; next++) {
        if (rival === total && !onTies) break;
        below += other.chances[next] ?? 0;
      }
      return chance * below;
    });
    const from = winning.findLastIndex((chance) => chance === 0) + 1;
    return [{ totals: totals.subarray(from), chances: winning.subarray(from) }, 1];
  };
  work.spendOnList(a.totals.length + b.totals.length);
  return mixture([wins(a, b, true), wins(b, a, false)], work);
}
