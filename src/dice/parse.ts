import { Cursor, isDigit, Stop, type DiceFault } from './cursor';
import type { Sum } from './expression';
import { figure, LIMITS } from './limits';
import type { Critical } from './parse-asides';
import { targetOf } from './parse-pool';
import { SumReader, type DiceOptions } from './parse-sum';

export type { Critical, DiceFault, DiceOptions };

export interface Dice {
  readonly sum: Sum;
  /** The 15 of `1d20+5>=15`. */
  readonly target?: number;
  readonly critical?: Critical;
}

export type ParsedDice = Dice | { readonly fault: DiceFault };

/** How Roll20, Foundry and Avrae are asked to roll. */
const COMMAND = String.raw`[/!](?:r|roll|gmroll|gmr|gr)\s+`;
const PASTED = new RegExp(
  String.raw`^(\s*(?:${COMMAND})?\[\[\s*(?:${COMMAND})?)(.*)\]\]\s*$|^\s*${COMMAND}`,
  'is',
);
const OPENING = new RegExp(
  String.raw`^(?:\s*${COMMAND}|[-+‐-―−([\s]*(?:${COMMAND}|\d|d[\d%]|df\b|(?:floor|ceil|round|abs|min|max)\())`,
  'i',
);

/** True when a text opens as dice or arithmetic do, whether or not all of it can be read. */
export function looksLikeDice(text: string): boolean {
  return OPENING.test(text);
}

export function parseDice(text: string, options: DiceOptions = {}): ParsedDice {
  if (text.length > LIMITS.characters) {
    const message = `Dice may be ${figure(LIMITS.characters)} characters long at most.`;
    return { fault: { start: LIMITS.characters, end: text.length, message } };
  }
  try {
    return read(unwrapped(text), options);
  } catch (error) {
    if (error instanceof Stop) return { fault: error.fault };
    throw error;
  }
}

function unwrapped(text: string): Cursor {
  const pasted = isDigit(text.charCodeAt(0)) ? null : PASTED.exec(text);
  if (!pasted) return new Cursor(text);
  const [whole, opening = whole, inside] = pasted;
  const cursor = new Cursor(inside === undefined ? text : opening + inside);
  cursor.at = opening.length;
  return cursor;
}

function read(cursor: Cursor, options: DiceOptions): Dice {
  const reader = new SumReader(cursor, options);
  const sum = reader.sum();
  const { critical } = reader;
  const dice = critical ? { sum, critical } : { sum };
  if (cursor.next() === '') return dice;

  const start = cursor.at;
  const comparison = cursor.comparison();
  if (!comparison) return refuseRest(cursor);
  const target = targetOf(comparison);
  if (target === undefined) {
    return cursor.stop('A target is a total to reach, so it takes ">=", ">" or "vs".', start);
  }
  return cursor.next() === '' ? { ...dice, target } : refuseRest(cursor);
}

function refuseRest(cursor: Cursor): never {
  const start = cursor.at;
  if (cursor.eat(')')) cursor.stop('This bracket was never opened.', start, '');
  const digit = cursor.take(/\d/y)?.[0];
  if (digit) cursor.stop('A sign such as "+" should stand before this.', start);
  cursor.at = cursor.text.trimEnd().length;
  return cursor.stop('The dice end before this.', start);
}
