// One pool, from its `d` on, and the reasons why a pool cannot be rolled.
import { boundsOf } from './bounds';
import type { Cursor } from './cursor';
import type { Comparison, Pool } from './expression';
import { chanceOf, highestFace, lowestFace, restingRuns, runsOf, type Run } from './faces';
import { figure, LIMITS } from './limits';
import { readModifiers, type Draft } from './parse-modifiers';

/** What the pools of one roll have come to so far. */
export interface Tally {
  pools: number;
  dice: number;
  throws: number;
  counted: boolean;
}

const FACES = /\{((?: ?-?\d{1,6} ?,)+ ?-?\d{1,6}) ?\}/y;

export function readPool(cursor: Cursor, count: Pool['count'], start: number, tally: Tally): Pool {
  const pool: Draft = { kind: 'pool', count, sides: readSides(cursor, start) };
  readModifiers(cursor, pool);
  if (!pool.successes && readBareCount(cursor, pool, start, tally)) {
    readModifiers(cursor, pool);
  }

  if ((pool.min ?? lowestFace(pool.sides)) > (pool.max ?? highestFace(pool.sides))) {
    cursor.stop('This leaves the die no face: its least would be above its most.', start);
  }

  if (pool.unique) checkUnique(cursor, pool, start);
  let most = count;
  if (typeof most !== 'number') {
    const { min, max } = boundsOf(most, { repeats: LIMITS.repeats });
    if (min < 0) cursor.stop(`This could ask for ${min} dice. Use max(0, …) for the count.`, start);
    most = max;
  }
  tally.pools++;
  tally.counted ||= pool.successes !== undefined;
  if ((tally.dice += most) > LIMITS.dice) {
    cursor.stop(`A roll may have ${figure(LIMITS.dice)} dice at most.`, start);
  }
  if (pool.selections && !grows(pool)) checkSelections(cursor, pool, most, start);
  tally.throws += pool.reroll || pool.explode ? most * throwsOf(cursor, pool, start) : most;
  if (tally.throws > LIMITS.throws) {
    const limit = figure(LIMITS.throws);
    cursor.stop(`Re-rolls and explosions would throw over ${limit} dice on average.`, start);
  }
  return pool;
}

function readSides(cursor: Cursor, start: number): Pool['sides'] {
  const digits = cursor.at;
  const sides = cursor.number();
  if (sides === undefined) {
    if (cursor.eat('%')) return 100;
    if (cursor.eat('f')) return 'fate';
    const list = cursor.take(FACES)?.[1];
    if (list !== undefined) return listedFaces(cursor, list, start);
    return cursor.stop('The number of sides should follow "d", as in 1d6.', digits - 1);
  }
  if (sides < 1 || sides > LIMITS.sides) {
    cursor.stop(`A die has 1 to ${figure(LIMITS.sides)} sides.`, start);
  }
  return sides === 66 && cursor.at - digits === 2 ? 'd66' : sides;
}

function listedFaces(cursor: Cursor, list: string, start: number): number[] {
  const faces = list.split(',').map((face) => Number(face) + 0);
  if (faces.length > LIMITS.listedFaces)
    cursor.stop(`A die may list ${LIMITS.listedFaces} faces at most.`, start);
  return faces.sort((a, b) => a - b);
}

function checkUnique(cursor: Cursor, { count, sides, ...rest }: Pool, start: number): void {
  const isAlone = Object.keys(rest).every((key) => key === 'kind' || key === 'unique');
  if (typeof count !== 'number' || typeof sides !== 'number' || !isAlone)
    cursor.stop('"u" takes a number of ordinary dice, and no other modifier.', start);
  if (count > sides) cursor.stop(`${count} dice of ${sides} sides cannot all differ.`, start);
  const most = LIMITS.unique;
  if (count > most.dice || sides > most.sides)
    cursor.stop(`"u" takes up to ${most.dice} dice of up to ${most.sides} sides.`, start);
}

function grows({ explode }: Pool): boolean {
  return explode !== undefined && !explode.compound;
}

/** `6d10>=7` counts dice. In `1d20>=15` and `1d20+2d4>=15` the comparison is left as the target. */
function readBareCount(cursor: Cursor, pool: Draft, start: number, tally: Tally): boolean {
  const end = cursor.at;
  const mark = cursor.next();
  const when = mark === '' || mark === '+' ? undefined : cursor.comparison();
  if (when) {
    const after = cursor.at;
    const isLast = cursor.next() === '' && targetOf(when) !== undefined;
    cursor.at = after;
    const last = pool.selections?.at(-1);
    const isOneDie = last ? last.action === 'keep' && last.count === 1 : pool.count === 1;
    const isInSum = tally.pools > 0 && typeof pool.count === 'number';
    const isTarget = isLast && !tally.counted && (isOneDie || isInSum);
    if (isOneDie && !tally.counted && !pool.explode && cursor.sees(/\s*[-+]/y)) {
      cursor.stop('A target ends the roll. To count this die as a success, put "cs" first.', end);
    }
    if (!isTarget) {
      pool.successes = when;
      const { max } = boundsOf({ ...pool, count: 1, selections: [] });
      if (max > 0) return true;
      const message = `No die of ${cursor.text.slice(start, end)} can meet this. For the total, use "vs".`;
      cursor.stop(message, end, isLast ? ` vs ${targetOf(when)}` : undefined);
    }
  }
  cursor.at = end;
  return false;
}

/** The total to reach, where a comparison asks for one. */
export function targetOf({ operator, value, or }: Comparison): number | undefined {
  if (or) return undefined;
  return operator === '>=' ? value : operator === '>' ? value + 1 : undefined;
}

function checkSelections(cursor: Cursor, pool: Pool, left: number, start: number): void {
  for (const { action, count } of pool.selections ?? []) {
    if (count > left) cursor.stop(`This cannot ${action} ${count} dice out of ${left}.`, start);
    left = action === 'keep' ? count : left - count;
    if (left === 0) cursor.stop('This leaves no dice to add up.', start);
  }
}

/** How often one die is thrown on average, at most. */
function throwsOf(cursor: Cursor, pool: Pool, start: number): number {
  const length = (
    runs: Run[],
    goesOn: (run: Run) => boolean,
    times: number,
    does: string,
  ): number => {
    const chance = chanceOf(runs.filter(goesOn));
    if (times === Infinity && runs.every(goesOn)) {
      cursor.stop(`Every face of this die ${does}, so the roll would never end.`, start);
    }
    if (times === Infinity && chance > LIMITS.repeatChance + 1e-12) {
      const share = `${LIMITS.repeatChance * 100}%`;
      cursor.stop(`This die ${does} over ${share} of the time, so the roll could run away.`, start);
    }
    return Math.min(times + 1, 1 / Math.max(0, 1 - chance));
  };
  return (
    length(runsOf(pool), (run) => run.rerolled, pool.reroll?.times ?? 0, 'is re-rolled') *
    length(restingRuns(pool), (run) => run.explodes, pool.explode?.times ?? 0, 'explodes')
  );
}
