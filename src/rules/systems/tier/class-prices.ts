// A class level is bought with XP: 500 × the level² × (2 + the classes that stand higher).

/** Higher than the class as it is before the purchase, so a second class costs more than a first. */
export function nextPrice(level: number, all: readonly number[]): number {
  return 500 * (level + 1) ** 2 * (2 + all.filter((other) => other > level).length);
}

/** Every order of purchase comes to the same, so the levels alone say what was spent. */
export function totalPrice(levels: readonly number[]): number {
  let total = 0;
  levels.forEach((last, at) => {
    for (let level = 0; level < last; level++) total += nextPrice(level, levels.slice(0, at));
  });
  return total;
}
