// A length of time in a request.
import { figure } from '../dice/limits';
import { added, atTable, LONGEST_TIME, unitOf, type Duration } from '../record/duration';
import type { Reader } from './reader';

/** The clock has no calendar, so these are counted in days. */
const DAYS_IN = new Map([
  ['tenday', 10],
  ['fortnight', 14],
  ['month', 30],
  ['year', 365],
]);

const NUMBER_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');

function oneOf(word: string): Duration | undefined {
  const [unit, days] = [unitOf(word), DAYS_IN.get(word.toLowerCase().replace(/s$/, ''))];
  return unit ? { amount: 1, unit } : days ? { amount: days, unit: 'day' } : undefined;
}

/** `1 hour and 30 minutes`, and then each shorter reading of it. */
export function durationsAt(reader: Reader, at: number): [Duration, number][] {
  const { tokens, game } = reader;
  const [count, unit] = [tokens[at], tokens[at + 1]];
  const one = unit && oneOf(unit.key);
  if (!count || !one) return [];
  const word = NUMBER_WORDS.indexOf(count.key.replace(/^an?$/, 'one'));
  const amount = one.amount * (word < 0 ? Number(count.key) : word + 1);
  if (amount > LONGEST_TIME) {
    const message = `A time may be ${figure(LONGEST_TIME)} ${one.unit}s at most.`;
    reader.reject(at, { start: count.start, end: unit.end, message });
  }
  if (!(amount <= LONGEST_TIME)) return [];
  const first = { amount, unit: atTable(one.unit, game.roundUnit) };
  const next = at + (/^(?:and|,)$/.test(tokens[at + 2]?.key ?? '') ? 3 : 2);
  const longer = durationsAt(reader, next)
    .map(([rest, end]): [Duration, number] => [added(first, rest), end])
    .filter(([whole]) => whole.amount <= LONGEST_TIME);
  return [...longer, [first, at + 2]];
}

/** `1d4 rounds` is never part of a name. */
export function isRolledTime({ tokens, phrase }: Reader, at: number): boolean {
  const rest = phrase.slice(tokens[at]?.start ?? phrase.length);
  const [, unit] = /^\d*d\d+(?: ?[-+] ?\d+)? (\p{L}+)/iu.exec(rest) ?? [];
  return unit !== undefined && oneOf(unit) !== undefined;
}
