// One die of a pool, after its re-rolls and clamps and before it explodes.
import type { Pool } from '../expression';
import { clamped, facesNamed, isRerolled, scoreOf } from '../faces';
import { gathered, type Chances } from './chances';

export function sidesOf({ sides }: Pool): number {
  if (typeof sides === 'object') return sides.length;
  return sides === 'fate' ? 3 : sides === 'd66' ? 36 : sides;
}

function faceAt({ sides }: Pool, at: number): number {
  if (typeof sides === 'object') return sides[at] ?? 0;
  if (sides === 'fate') return at - 1;
  return sides === 'd66' ? 11 + 10 * Math.floor(at / 6) + (at % 6) : at + 1;
}

export function dieOf(pool: Pool): Chances {
  const sides = sidesOf(pool);
  const totals = new Float64Array(sides);
  for (let at = 0; at < sides; at++) totals[at] = faceAt(pool, at);
  const chances = new Float64Array(sides).fill(1 / sides);
  // A list may hold one face several times.
  return settled(
    pool,
    typeof pool.sides === 'object' ? gathered(totals, chances) : { totals, chances },
  );
}

/** The same, with each run of faces that the pool treats alike cut into `pieces`, each known by its middle. */
export function coarseDieOf(pool: Pool, pieces: number): Chances {
  const { sides, min, max } = pool;
  if (typeof sides !== 'number' || sides <= pieces) return dieOf(pool);
  const edges = [...facesNamed(pool), min, max]
    .flatMap((face) => (face === undefined ? [] : [face, face + 1]))
    .filter((face) => face > 1 && face <= sides);
  const starts = [...new Set([1, ...edges, sides + 1])].sort((a, b) => a - b);
  const [totals, chances]: [number[], number[]] = [[], []];
  for (const [at, start] of starts.entries()) {
    const end = starts[at + 1] ?? start;
    const length = Math.ceil(((end - start) * (starts.length - 1)) / pieces);
    for (let from = start; from < end; from += length) {
      const to = Math.min(end, from + length);
      totals.push((from + to - 1) / 2);
      chances.push((to - from) / sides);
    }
  }
  return settled(pool, { totals: Float64Array.from(totals), chances: Float64Array.from(chances) });
}

function settled(pool: Pool, fair: Chances): Chances {
  const die = rerolled(pool, fair);
  if (pool.min === undefined && pool.max === undefined) return die;
  return gathered(
    die.totals.map((face) => clamped(pool, face)),
    die.chances,
  );
}

function rerolled(pool: Pool, fair: Chances): Chances {
  const { reroll } = pool;
  if (!reroll) return fair;
  const isBad = fair.totals.map((face) => Number(isRerolled(pool, face)));
  const good = fair.chances.reduce((sum, chance, at) => (isBad[at] ? sum : sum + chance), 0);
  if (good === 0) return fair;
  // A bad face stands only when every roll before it was bad too.
  const bad = Math.max(0, 1 - good);
  const stuck = bad ** reroll.times;
  const chances = fair.chances.map(
    (chance, at) => chance * (isBad[at] ? stuck : (1 - stuck * bad) / good),
  );
  return {
    totals: fair.totals.filter((_, at) => chances[at] !== 0),
    chances: chances.filter((chance) => chance !== 0),
  };
}

/** What a die adds to its pool: its value, or its success less its failure. */
export function worthIn(pool: Pool): (value: number) => number {
  return pool.successes ? (value) => scoreOf(pool, value) : (value) => value;
}
