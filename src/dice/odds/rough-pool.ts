// Draws what a pool comes to in a few steps, however many dice it holds.
import type { Pool } from '../expression';
import { each, gathered, given, massOf, meanOf, type Chances } from './chances';
import { coarseDieOf, worthIn } from './die';
import { depthOf, split, type Explosion } from './explode';
import { keptOf } from './keep';

/** Gives a number between 0 and 1. */
type Random = () => number;

/** More dice than this are summed as a bell curve. */
const FEW = 8;

/** Tukey's approximation to the normal deviate that this share of rolls falls below. */
const deviate = (share: number): number => 4.91 * (share ** 0.14 - (1 - share) ** 0.14);

/** The sum of `count` exponential waits. For many, Wilson and Hilferty's cube is close. */
function waits(count: number, random: Random): number {
  if (count > FEW)
    return count * (1 - 1 / (9 * count) + deviate(random()) / Math.sqrt(9 * count)) ** 3;
  let product = 1;
  for (let wait = 0; wait < count; wait++) product *= random();
  return -Math.log(product);
}

/** A die laid out from 0 to 1, lowest face first, with running sums of worth and of its square. */
class Ladder {
  private readonly shares = [0];
  private readonly worths: number[] = [];
  private readonly sums = [0];
  private readonly squares = [0];

  constructor(die: Chances, worthOf: (value: number) => number) {
    let [share, sum, square] = [0, 0, 0];
    each(die, (value, chance) => {
      const worth = worthOf(value);
      this.worths.push(worth);
      this.shares.push((share += chance));
      this.sums.push((sum += chance * worth));
      this.squares.push((square += chance * worth * worth));
    });
  }

  /** The worth of dice that all fell between two shares. `lead` decides the most of it. */
  draw(count: number, from: number, to: number, lead: number, random: Random): number {
    if (count > FEW) {
      const mean = (this.upTo(to, 1) - this.upTo(from, 1)) / (to - from);
      const square = (this.upTo(to, 2) - this.upTo(from, 2)) / (to - from);
      return count * mean + deviate(lead) * Math.sqrt(count * Math.max(0, square - mean * mean));
    }
    let sum = 0;
    for (let die = 0; die < count; die++)
      sum += this.worths[this.rung(from + (to - from) * (die === 0 ? lead : random()))] ?? 0;
    return sum;
  }

  private rung(share: number): number {
    let low = 0;
    for (let high = this.worths.length - 1; low < high;) {
      const middle = (low + high + 1) >> 1;
      if ((this.shares[middle] ?? 0) <= share) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  private upTo(share: number, power: 1 | 2): number {
    const rung = this.rung(share);
    const part = (share - (this.shares[rung] ?? 0)) * (this.worths[rung] ?? 0) ** power;
    return ((power === 1 ? this.sums : this.squares)[rung] ?? 0) + part;
  }
}

/** Lengths of a run of explosions with their chances, in no more than 32 groups. */
function runsOf(go: number, explosion: Explosion): [length: number, chance: number][] {
  const depth = depthOf(go, explosion);
  const runs: [number, number][] = [];
  const growth = Math.max(1.2, depth ** (1 / 20));
  for (let from = 0, to; from < depth; from = to) {
    to = Math.min(depth, Math.max(from + 1, Math.floor(from * growth)));
    const chance = go ** from - go ** to;
    const mean = (from * go ** from - to * go ** to) / chance + go / (1 - go);
    if (chance > 0) runs.push([to === from + 1 ? from : mean, chance]);
  }
  return [...runs, [depth, go ** depth]];
}

/** One die with all that it earns, where each exploding face counts for their mean. */
function roughChain(die: Chances, explosion: Explosion, worth: (value: number) => number): Chances {
  const [going, stopping] = split(die, explosion);
  const step = meanOf({ ...given(going), totals: going.totals.map(worth) });
  const [totals, chances]: [number[], number[]] = [[], []];
  const runs = runsOf(massOf(going), explosion);
  runs.forEach(([length, chance], at) =>
    each(at === runs.length - 1 ? die : given(stopping), (face, share) => {
      totals.push(length * step + worth(face));
      chances.push(chance * share);
    }),
  );
  return gathered(Float64Array.from(totals), Float64Array.from(chances));
}

/** `detail` is how many faces stand in for those of a larger die. */
export function roughPool(
  pool: Pool,
  detail: number,
  random: Random,
): (count: number, lead: number) => number {
  const { explode, selections = [] } = pool;
  const [worth, plain] = [worthIn(pool), (value: number): number => value];
  const die = coarseDieOf(pool, explode ? Math.ceil(detail / 8) : detail);
  let ladder = new Ladder(die, worth);
  let grown = plain;
  if (explode?.compound) ladder = new Ladder(roughChain(die, explode, plain), worth);
  else if (explode && selections.length === 0)
    ladder = new Ladder(roughChain(die, explode, worth), plain);
  else if (explode) {
    const earned = new Ladder(
      roughChain(die, explode, () => 1),
      plain,
    );
    grown = (count) => Math.round(earned.draw(count, 0, 1, random(), random));
  }

  return (count, lead) => {
    const size = grown(count);
    const { from, to } = keptOf(size, selections);
    if (to <= from) return 0;
    // Sorted dice cut the span from 0 to 1 as exponential waits do, and the kept fall between two cuts.
    const [under, over] = [waits(from, random), waits(size - to, random)];
    const whole = under + over + (under + over > 0 ? waits(to - from + 1, random) : 1);
    const sum = ladder.draw(to - from, under / whole, 1 - over / whole, lead, random);
    return Math.floor(sum + random());
  };
}
