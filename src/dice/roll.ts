import { holds, type Expression, type Pool, type Selection } from './expression';
import { clamped, highestFace, isRerolled, scoreOf } from './faces';
import { LIMITS } from './limits';
import { isRounding, rounded } from './rounding';
import type { FaceSource } from './source';

export interface Die {
  face: number;
  /** What it counts for, where that is not its face. */
  as?: number;
  dropped?: true;
  exploded?: true;
}

interface Rolled {
  readonly total: number;
  /** The dice of each pool, in the order rolled. A rolled count comes before the dice it asks for. */
  readonly pools: Die[][];
}

/** What is kept, dropped or counted as one: a die, both digits of a d66, or a compound explosion. */
interface Unit {
  value: number;
  readonly dice: Die[];
}

export function rollDice(expression: Expression, source: FaceSource): Rolled {
  const pools: Die[][] = [];
  return { total: roll(expression, source, pools, false) + 0, pools };
}

function roll(part: Expression, source: FaceSource, pools: Die[][], exact: boolean): number {
  switch (part.kind) {
    case 'constant':
      return part.value;
    case 'pool': {
      const count =
        typeof part.count === 'number' ? part.count : roll(part.count, source, pools, false);
      const dice: Die[] = [];
      pools.push(dice);
      return rollPool(part, count, source, dice);
    }
    case 'sum': {
      let total = 0;
      for (const { sign, value } of part.terms) total += sign * roll(value, source, pools, exact);
      return total;
    }
    case 'product': {
      const left = roll(part.left, source, pools, exact);
      const right = roll(part.right, source, pools, exact);
      if (part.operator === '*') return left * right;
      return exact ? left / right : Math.floor(left / right);
    }
    case 'call': {
      const { name, args } = part;
      const values = args.map((arg) => roll(arg, source, pools, exact || isRounding(name)));
      if (name === 'min' || name === 'max') return Math[name](...values);
      const [value = 0] = values;
      return name === 'abs' ? Math.abs(value) : rounded(name, value);
    }
  }
}

function rollPool(pool: Pool, count: number, source: FaceSource, dice: Die[]): number {
  const { sides, explode, selections, successes } = pool;
  const isClamped = pool.min !== undefined || pool.max !== undefined;
  if (pool.unique) return rollUnlike(highestFace(sides), count, source, dice);
  let total = 0;
  // Nearly every roll is of this kind, and needs no units.
  if (typeof sides === 'number' && !pool.reroll && !explode && !successes && !isClamped) {
    for (let rolled = 0; rolled < count; rolled++) dice.push({ face: source(1, sides) });
    if (selections) select(dice, selections, faceOf, drop);
    for (const die of dice) if (!die.dropped) total += die.face;
    return total;
  }

  const units: Unit[] = [];
  for (let rolled = 0; rolled < count; rolled++) rollChain(pool, source, dice, units);
  if (selections)
    select(
      units,
      selections,
      (unit) => unit.value,
      (unit) => unit.dice.forEach(drop),
    );
  for (const unit of units) {
    if (unit.dice[0]?.dropped) continue;
    if (successes) countAs(unit, scoreOf(pool, unit.value));
    total += unit.value;
  }
  return total;
}

function rollUnlike(sides: number, count: number, source: FaceSource, dice: Die[]): number {
  const shown = new Set<number>();
  for (let left = LIMITS.repeats; shown.size < count && left > 0; left--) {
    const face = source(1, sides);
    dice.push(shown.has(face) ? { face, dropped: true } : { face });
    shown.add(face);
  }
  return [...shown].reduce((sum, face) => sum + face, 0);
}

function faceOf(die: Die): number {
  return die.face;
}

function drop(die: Die): void {
  die.dropped = true;
}

function countAs(unit: Unit, value: number): void {
  unit.value = value;
  for (const [index, die] of unit.dice.entries()) die.as = index === 0 ? value : 0;
}

/** One die and all that it earns, which are thrown before the next die is. */
function rollChain(pool: Pool, source: FaceSource, dice: Die[], units: Unit[]): void {
  const { explode } = pool;
  let latest = settle(pool, source, dice);
  const first = latest;
  units.push(first);
  if (!explode) return;
  for (
    let left = Math.min(explode.times, LIMITS.repeats);
    left > 0 && holds(explode.when, latest.value);
    left--
  ) {
    const last = latest.dice.at(-1);
    if (last) last.exploded = true;
    latest = settle(pool, source, dice);
    if (explode.compound) {
      first.value += latest.value;
      first.dice.push(...latest.dice);
    } else units.push(latest);
  }
}

/** Throws a die until its re-rolls are over, and clamps it. */
function settle(pool: Pool, source: FaceSource, dice: Die[]): Unit {
  for (let left = Math.min(pool.reroll?.times ?? 0, LIMITS.repeats); ; left--) {
    const unit = throwDie(pool.sides, source);
    dice.push(...unit.dice);
    if (left > 0 && isRerolled(pool, unit.value)) {
      unit.dice.forEach(drop);
      continue;
    }
    const value = clamped(pool, unit.value);
    if (value !== unit.value) countAs(unit, value);
    return unit;
  }
}

function throwDie(sides: Pool['sides'], source: FaceSource): Unit {
  if (sides === 'd66') {
    const [tens, ones] = [source(1, 6), source(1, 6)];
    return { value: tens * 10 + ones, dice: [{ face: tens, as: tens * 10 }, { face: ones }] };
  }
  if (typeof sides === 'object') {
    const face = source(1, sides.length);
    const value = sides[face - 1] ?? 0;
    return { value, dice: [value === face ? { face } : { face, as: value }] };
  }
  const face = sides === 'fate' ? source(-1, 1) : source(1, sides);
  return { value: face, dice: [{ face }] };
}

/** Of dice that tie, the later is dropped. */
function select<T>(
  all: readonly T[],
  selections: readonly Selection[],
  valueOf: (each: T) => number,
  discard: (each: T) => void,
): void {
  let left = all.slice();
  for (const { action, end, count } of selections) {
    const order = (action === 'keep') === (end === 'highest') ? 1 : -1;
    const kept = action === 'keep' ? count : Math.max(0, left.length - count);
    if (left.length - kept === 1) {
      // Advantage and ability scores drop one die, and finding it is far cheaper than a sort.
      const worst = left.reduce((a, b) => (order * (valueOf(b) - valueOf(a)) <= 0 ? b : a));
      discard(worst);
      left = left.filter((each) => each !== worst);
    } else {
      left.sort((a, b) => order * (valueOf(b) - valueOf(a)));
      left.splice(kept).forEach(discard);
    }
  }
}
