import type { Chances } from './chances';

/** In steps, each about one multiplication and addition. Counting keeps the answer the same on every machine. */
const BUDGET = 18_000_000;
/** Finding a total its place among others costs this many steps. */
const SORTING = 40;
/** Any operation costs this many steps, however small it is. */
const OVERHEAD = 1500;

/** Explosions are followed until going on is less likely than this, and long tails are cut here. */
export const NEGLIGIBLE = 1e-20;
/** A list this short keeps its tails. */
const SHORT = 512;
/** The product of two chances below this is too small for a float. */
const FAINT = 1e-150;

export class OverBudget extends Error {}

/** The cost so far of one distribution. Work is paid for before it is done. */
export class Work {
  /** Some totals that can come up were too rare to keep. */
  cut = false;
  private left = BUDGET;

  spend(steps: number): void {
    this.left -= steps;
    if (this.left < 0) throw new OverBudget();
  }

  spendOnList(totals: number): void {
    this.spend(OVERHEAD + SORTING * totals);
  }

  trimmed(all: Chances): Chances {
    const { totals, chances } = all;
    const floor = totals.length > SHORT ? NEGLIGIBLE : FAINT;
    const from = chances.findIndex((chance) => chance >= floor);
    const to = chances.findLastIndex((chance) => chance >= floor) + 1;
    if (from <= 0 && to === totals.length) return all;
    this.cut = true;
    return { totals: totals.slice(from, to), chances: chances.slice(from, to) };
  }
}
