// What may follow `4d6`: keep, drop, re-roll, clamp, explode and count.
import { isLetter, type Cursor } from './cursor';
import type { Comparison, Pool, Selection } from './expression';
import { highestFace, lowestFace } from './faces';
import { figure, LIMITS } from './limits';

export type Draft = { -readonly [Key in keyof Pool]: Pool[Key] };

const UNIQUE = /u(?![a-z]{3})/iy;
const TIMES_SIGN = /x\s*[\d(]/iy;
const MENDS: Readonly<Record<string, string>> = {
  h: 'kh',
  l: 'kl',
  e: '!',
  x: '!',
  mi: 'min',
  ma: 'max',
};

export function readModifiers(cursor: Cursor, pool: Draft): void {
  for (;;) {
    const start = cursor.at;
    if (cursor.eat('k')) select(cursor, pool, 'keep');
    else if (cursor.eat('!')) explode(cursor, pool, start);
    else if (!isLetter(cursor.code()) || cursor.sees(TIMES_SIGN)) return;
    else if (cursor.eat('d')) select(cursor, pool, 'drop');
    else if (cursor.eat('r')) reroll(cursor, pool, start);
    else if (cursor.eat('min')) clamp(cursor, pool, 'min', start);
    else if (cursor.eat('max')) clamp(cursor, pool, 'max', start);
    else if (cursor.eat('cs')) count(cursor, pool, 'successes', start);
    else if (cursor.eat('f')) count(cursor, pool, 'failures', start);
    else if (cursor.take(UNIQUE)) pool.unique = true;
    // Avrae's spellings mean nothing else in any tool.
    else if (cursor.take(/mi(?=\d)/iy)) clamp(cursor, pool, 'min', start);
    else if (cursor.take(/ma(?=\d)/iy)) clamp(cursor, pool, 'max', start);
    else if (cursor.take(/e(?=[<>]?\d)/iy)) explode(cursor, pool, start);
    else if (cursor.take(/p(?=[hl]\d)/iy)) select(cursor, pool, 'drop');
    else unknown(cursor, start);

    // `4d6kx3` is a slip for `kh3`, and not the highest die times three.
    const endsInLetter = isLetter(cursor.code(-1));
    if (endsInLetter && isLetter(cursor.code()) && !cursor.sees(/[kdr]|min|max|cs/iy)) {
      unknown(cursor, start);
    }
  }
}

function unknown(cursor: Cursor, start: number): never {
  cursor.at = start;
  const word = cursor.take(/\p{L}+/uy)?.[0] ?? '';
  const key = word.toLowerCase();
  const isWord = word.length > 2 && !cursor.sees(/[\d<>=]/y);
  const mend = Object.hasOwn(MENDS, key) ? MENDS[key] : /^k.$/.test(key) ? 'kh' : undefined;
  const advice = isWord
    ? 'A label needs a space before it.'
    : 'Dice take kh, kl, dh, dl, r, ro, min, max, ! and cs.';
  return cursor.stop(`"${word}" is not a modifier. ${advice}`, start, isWord ? ` ${word}` : mend);
}

function once(cursor: Cursor, earlier: unknown, start: number): void {
  if (earlier !== undefined) cursor.stop('These dice already have a modifier of this kind.', start);
}

function select(cursor: Cursor, pool: Draft, action: Selection['action']): void {
  const isHigh = cursor.eat('h') || (!cursor.eat('l') && action === 'keep');
  const selection: Selection = {
    action,
    end: isHigh ? 'highest' : 'lowest',
    count: cursor.number() ?? 1,
  };
  pool.selections = pool.selections ? [...pool.selections, selection] : [selection];
}

/** `<3`, or a bare `3` for that face alone. */
function condition(cursor: Cursor): Comparison | undefined {
  const value = cursor.number();
  return value === undefined ? cursor.comparison() : { operator: '=', value };
}

function timesOf(cursor: Cursor): number {
  const start = cursor.at;
  const times = Number(cursor.take(/\{(\d+)\}/y)?.[1] ?? Infinity);
  if (times < 1 || (times > LIMITS.repeats && cursor.at > start)) {
    cursor.stop(`A die may be rolled again 1 to ${figure(LIMITS.repeats)} times.`, start);
  }
  return times;
}

function reroll(cursor: Cursor, pool: Draft, start: number): void {
  const times = cursor.eat('o') ? 1 : cursor.eat('r') ? Infinity : timesOf(cursor);
  const when = condition(cursor) ?? { operator: '=', value: lowestFace(pool.sides) };
  if (pool.reroll && pool.reroll.times !== times) {
    cursor.stop('Dice are re-rolled once or until a face is gone, but not both.', start);
  }
  pool.reroll = { when: [...(pool.reroll?.when ?? []), when], times };
}

function explode(cursor: Cursor, pool: Draft, start: number): void {
  const compound = cursor.eat('!');
  const times = timesOf(cursor);
  const when = condition(cursor) ?? { operator: '=', value: highestFace(pool.sides) };
  once(cursor, pool.explode, start);
  pool.explode = { when, compound, times };
}

function clamp(cursor: Cursor, pool: Draft, end: 'min' | 'max', start: number): void {
  const value = cursor.signed() ?? cursor.stop(`A number should follow "${end}".`, start);
  once(cursor, pool[end], start);
  pool[end] = value;
  if (Math.abs(value) > LIMITS.sides) {
    cursor.stop(`A die may count for ${figure(LIMITS.sides)} at most.`, start);
  }
}

function count(cursor: Cursor, pool: Draft, what: 'successes' | 'failures', start: number): void {
  const when = condition(cursor);
  if (what === 'failures' && !(when && pool.successes)) {
    if (!when) unknown(cursor, start);
    cursor.stop(
      'Failures are taken from successes, so say what succeeds first: 6d10>=6f=1.',
      start,
    );
  }
  once(cursor, pool[what], start);
  pool[what] = when ?? cursor.stop('Say which faces succeed, as in cs>=7.', start);
}
