/** Totals in rising order, and the chance of each. Part of a die has chances that add to less than 1. */
export interface Chances {
  readonly totals: Float64Array;
  readonly chances: Float64Array;
}

export function certain(total: number): Chances {
  return { totals: Float64Array.of(total), chances: Float64Array.of(1) };
}

export const lowest = ({ totals }: Chances): number => totals[0] ?? 0;
export const highest = ({ totals }: Chances): number => totals[totals.length - 1] ?? 0;

export function each(
  { totals, chances }: Chances,
  visit: (total: number, chance: number) => void,
): void {
  for (let at = 0; at < totals.length; at++) visit(totals[at] ?? 0, chances[at] ?? 0);
}

export function massOf({ chances }: Chances): number {
  return chances.reduce((sum, chance) => sum + chance, 0);
}

export function meanOf(all: Chances): number {
  let mean = 0;
  each(all, (total, chance) => (mean += total * chance));
  return mean;
}

export function only({ totals, chances }: Chances, test: (total: number) => boolean): Chances {
  return { totals: totals.filter(test), chances: chances.filter((_, at) => test(totals[at] ?? 0)) };
}

/** The chances, given that one of these totals comes up. */
export function given(part: Chances): Chances {
  const mass = massOf(part);
  return { totals: part.totals, chances: part.chances.map((chance) => chance / mass) };
}

/** From the chance of `first`, of `first + step` and so on. The impossible totals are left out. */
export function fromRow(first: number, step: number, row: Float64Array): Chances {
  const totals = new Float64Array(row.length);
  const chances = new Float64Array(row.length);
  let used = 0;
  for (let at = 0; at < row.length; at++) {
    const chance = row[at] ?? 0;
    if (chance === 0) continue;
    totals[used] = first + at * step;
    chances[used++] = chance;
  }
  return { totals: totals.slice(0, used), chances: chances.slice(0, used) };
}

/** From totals in any order, where one may come many times. */
export function gathered(totals: Float64Array, chances: Float64Array): Chances {
  let [least, most, whole] = [Infinity, -Infinity, true];
  for (let at = 0; at < totals.length; at++) {
    const total = totals[at] ?? 0;
    least = Math.min(least, total);
    most = Math.max(most, total);
    whole &&= Number.isInteger(total);
  }
  if (totals.length > 0 && whole && most - least < 8 * totals.length) {
    const row = new Float64Array(most - least + 1);
    for (let at = 0; at < totals.length; at++) {
      const place = (totals[at] ?? 0) - least;
      row[place] = (row[place] ?? 0) + (chances[at] ?? 0);
    }
    return fromRow(least, 1, row);
  }
  const sums = new Map<number, number>();
  each({ totals, chances }, (total, chance) => sums.set(total, (sums.get(total) ?? 0) + chance));
  const sorted = Float64Array.from(sums.keys()).sort();
  return { totals: sorted, chances: sorted.map((total) => sums.get(total) ?? 0) };
}

export function mapped({ totals, chances }: Chances, change: (total: number) => number): Chances {
  return gathered(totals.map(change), chances);
}
