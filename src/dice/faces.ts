// What one die can show, without visiting each of up to a million faces.
import { alternativesOf, holds, type Comparison, type Pool } from './expression';

/** Neighbouring faces that every modifier of a pool treats alike. */
export interface Run {
  /** What they count for once clamped. */
  readonly min: number;
  readonly max: number;
  /** That one throw lands in the run. */
  readonly chance: number;
  readonly rerolled: boolean;
  readonly explodes: boolean;
}

export function lowestFace(sides: Pool['sides']): number {
  if (typeof sides === 'object') return sides[0] ?? 0;
  return sides === 'fate' ? -1 : sides === 'd66' ? 11 : 1;
}

export function highestFace(sides: Pool['sides']): number {
  if (typeof sides === 'object') return sides.at(-1) ?? 0;
  return sides === 'fate' ? 1 : sides === 'd66' ? 66 : sides;
}

export function clamped({ min, max }: Pool, face: number): number {
  return Math.min(Math.max(face, min ?? -Infinity), max ?? Infinity);
}

export function isRerolled({ reroll }: Pool, face: number): boolean {
  return reroll !== undefined && reroll.when.some((when) => holds(when, face));
}

/** What a die adds to a count of successes. */
export function scoreOf({ successes, failures }: Pool, value: number): number {
  const meets = (when?: Comparison): number => (when && holds(when, value) ? 1 : 0);
  return meets(successes) - meets(failures);
}

/** The faces that a pool's comparisons name. */
export function facesNamed({ reroll, explode, successes, failures }: Pool): number[] {
  return [...(reroll?.when ?? []), explode?.when, successes, failures]
    .flatMap(alternativesOf)
    .map(({ value }) => value);
}

export function runsOf(pool: Pool): Run[] {
  const { sides, explode } = pool;
  const run = (first: number, last: number, faces: number): Run => ({
    min: clamped(pool, first),
    max: clamped(pool, last),
    chance: (last - first + 1) / faces,
    rerolled: isRerolled(pool, first),
    explodes: explode !== undefined && holds(explode.when, clamped(pool, first)),
  });
  if (typeof sides === 'object') return sides.map((face) => run(face, face, sides.length));
  const [lowest, highest] = [lowestFace(sides), highestFace(sides)];
  const marks = facesNamed(pool).flatMap((face) => [face, face + 1]);
  if (sides === 'd66') for (let tens = 10; tens < 60; tens += 10) marks.push(tens + 7, tens + 11);
  const inside = marks.filter((mark) => mark > lowest && mark <= highest);
  const starts = [...new Set([lowest, ...inside])].sort((a, b) => a - b);
  const faces = sides === 'd66' ? 36 : highest - lowest + 1;
  return starts.flatMap((first, index): Run | [] => {
    if (sides === 'd66' && (first % 10 === 0 || first % 10 > 6)) return [];
    return run(first, (starts[index + 1] ?? highest + 1) - 1, faces);
  });
}

/** The runs that a die can come to rest on, and the chance of each, after its re-rolls. */
export function restingRuns(pool: Pool): Run[] {
  const runs = runsOf(pool);
  const times = pool.reroll?.times ?? 0;
  const again = chanceOf(runs.filter((run) => run.rerolled));
  if (again === 0 || runs.every((run) => run.rerolled)) return runs;
  const stuck = again ** times;
  return runs
    .filter((run) => !run.rerolled || times < Infinity)
    .map((run) => ({
      ...run,
      chance: run.chance * (run.rerolled ? stuck : (1 - stuck * again) / (1 - again)),
    }));
}

export function chanceOf(runs: readonly Run[]): number {
  return runs.reduce((sum, run) => sum + run.chance, 0);
}
