import { holds, type Pool } from '../expression';
import { binomial } from './binomial';
import { certain, each, fromRow, given, mapped, massOf, only, type Chances } from './chances';
import { mixture, type Case } from './combine';
import { add, repeat } from './convolve';
import { keep, keptOf } from './keep';
import { NEGLIGIBLE, type Work } from './work';

export type Explosion = NonNullable<Pool['explode']>;

/** The faces that earn another die, and those that do not. */
export function split(die: Chances, { when }: Explosion): [going: Chances, stopping: Chances] {
  return [only(die, (face) => holds(when, face)), only(die, (face) => !holds(when, face))];
}

/** How many explosions of one die are followed, when each has this chance. */
export function depthOf(chance: number, { times }: Explosion): number {
  return chance >= 1 ? times : Math.min(times, Math.ceil(Math.log(NEGLIGIBLE) / Math.log(chance)));
}

/** The worth of one die and of all the dice that it earns. */
export function chain(
  die: Chances,
  explosion: Explosion,
  worth: (value: number) => number,
  work: Work,
): Chances {
  work.spendOnList(2 * die.totals.length);
  const [going, stopping] = split(die, explosion);
  const depth = depthOf(massOf(going), explosion);
  if (depth > 0 && depth < explosion.times) work.cut = true;
  const [more, end] = [mapped(going, worth), mapped(stopping, worth)];
  const cases: Case[] = [];
  let run = certain(0);
  for (let exploded = 0; exploded < depth && run.totals.length > 0; exploded++) {
    cases.push([add(run, end, work), 1]);
    run = add(run, more, work);
  }
  return mixture([...cases, [add(run, mapped(die, worth), work), 1]], work);
}

/**
 * Keeping from a pool that grows. The exploding faces lie in one band, so once it is known how many
 * dice fall below it, in it and above it, each band is a plain pool with its own share of the kept.
 */
export function keepExploded(
  die: Chances,
  count: number,
  explosion: Explosion,
  selections: Pool['selections'],
  worth: (value: number) => number,
  work: Work,
): Chances {
  work.spendOnList(4 * die.totals.length);
  const [going, stopping] = split(die, explosion);
  const edge = going.totals[0] ?? Infinity;
  const [below, above] = [
    only(stopping, (face) => face < edge),
    only(stopping, (face) => face > edge),
  ];
  const bands = [below, going, above].map(given);
  const [low, high] = [massOf(below), massOf(above)];

  const cases: Case[] = [];
  for (const [exploding, stopped, chance] of sizesOf(
    count,
    massOf(going),
    low + high,
    explosion,
    work,
  )) {
    const { from, to } = keptOf(exploding + stopped, selections);
    const { first, chances } = binomial(stopped, low, high, work);
    chances.forEach((share, at) => {
      const sizes = [first + at, exploding, stopped - first - at];
      let under = 0;
      const sum = bands.reduce((sum, band, place) => {
        const size = sizes[place] ?? 0;
        const kept = { from: Math.max(0, from - under), to: Math.min(size, to - under) };
        under += size;
        return add(sum, keep(band, size, kept, worth, work), work);
      }, certain(0));
      cases.push([sum, chance * share]);
    });
  }
  return mixture(cases, work);
}

/** How many dice of the grown pool show an exploding face, how many do not, and the chance of that. */
function sizesOf(
  count: number,
  go: number,
  stop: number,
  explosion: Explosion,
  work: Work,
): [number, number, number][] {
  const depth = depthOf(go, explosion);
  work.spendOnList(depth);
  const isCut = depth < explosion.times;
  if (isCut && go > 0) work.cut = true;
  const runs = given(
    fromRow(
      0,
      1,
      Float64Array.from({ length: depth + 1 }, (_, run) => go ** run),
    ),
  );
  // A die that reaches the limit of its explosions may end on an exploding face.
  const atLimit = isCut ? 0 : go ** (depth + 1);
  const { first, chances } = binomial(count, atLimit, stop === 0 ? 0 : 1 - atLimit, work);
  const sizes: [number, number, number][] = [];
  chances.forEach((chance, at) => {
    const limited = first + at;
    each(repeat(runs, count - limited, work), (exploding, share) => {
      if (chance * share < NEGLIGIBLE) work.cut = true;
      else sizes.push([exploding + limited * (depth + 1), count - limited, chance * share]);
    });
  });
  return sizes;
}
