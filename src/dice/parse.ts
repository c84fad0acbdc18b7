import { Cursor, isDigit, Stop, type DiceFault } from './cursor';
import { COMMAND, pasteIn, type Paste } from './dialects/pastes';
import type { Sum } from './expression';
import { figure, LIMITS } from './limits';
import type { Critical } from './parse-asides';
import { targetOf } from './parse-pool';
import { SumReader, type DiceOptions } from './parse-sum';
import { printDice } from './print';
import { roundedOnce } from './rounding';

export type { Critical, DiceFault };

export interface Dice {
  readonly sum: Sum;
  /** The 15 of `1d20+5>=15`. */
  readonly target?: number;
  readonly critical?: Critical;
  /** The tool whose meaning a paste was given, where Rollbook's own would differ. */
  readonly tool?: string;
}

export type ParsedDice = Dice | { readonly fault: DiceFault };

const OPENING = new RegExp(
  String.raw`^(?:\s*${COMMAND}|[-+‐-―−([\s]*(?:${COMMAND}|\d|d[\d%]|d\{|df\b|(?:floor|ceil|round|abs|min|max)\())`,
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
  const paste = isDigit(text.charCodeAt(0)) ? undefined : pasteIn(text);
  return paste ? parsePaste(paste, options) : parseFrom(text, 0, options);
}

function parseFrom(text: string, start: number, options: DiceOptions): ParsedDice {
  const cursor = new Cursor(text);
  cursor.at = start;
  try {
    return read(cursor, options);
  } catch (error) {
    if (error instanceof Stop) return { fault: error.fault };
    throw error;
  }
}

/** Each tool that the paste may come from reads it in its own way. Where they differ, the GM is asked. */
function parsePaste({ text, start, end, readings }: Paste, options: DiceOptions): ParsedDice {
  const own = parseFrom(text, start, options);
  const meanings = new Map<string, Dice>();
  let refusal: string | undefined;
  for (const reading of readings) {
    const parsed = 'refusal' in reading ? undefined : parseFrom(reading.dice, 0, options);
    if ('refusal' in reading) refusal ??= reading.refusal;
    else if (parsed && 'fault' in parsed)
      refusal ??= 'fault' in own ? undefined : parsed.fault.message;
    else if (parsed) {
      const dice = { ...parsed, sum: roundedOnce(parsed.sum), tool: reading.tool };
      if (!meanings.has(printWhole(dice))) meanings.set(printWhole(dice), dice);
    }
  }
  const [[fix, first] = [], ...others] = meanings;
  if (!first) return refusal ? { fault: { start, end: text.length, message: refusal } } : own;
  if (others.length === 0) return 'sum' in own && printWhole(own) === fix ? own : first;
  const choices = [...meanings].map(([dice, { tool }]) => `${dice}${tool ? ` (${tool})` : ''}`);
  const message = `Tools read this in different ways. Which do you mean: ${choices.join(' or ')}?`;
  return { fault: { start: 0, end, message, fix, otherFixes: others.map(([dice]) => dice) } };
}

export function printWhole({ sum, target }: Dice): string {
  return printDice(sum) + (target === undefined ? '' : ` vs ${target}`);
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
