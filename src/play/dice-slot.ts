import type { Sum } from '../dice/expression';
import { looksLikeDice, parseDice, type Dice } from '../dice/parse';
import { isKeyword, textOf, type Reader } from './reader';

/** Dice with whatever target or critical range was typed as part of them. */
export interface TypedDice extends Sum, Omit<Dice, 'sum'> {}

/** The first of the pattern's own words from `at` on, outside any bracket; or else the end. */
function nextKeyword(reader: Reader, at: number): number {
  let depth = 0;
  for (; at < reader.tokens.length; at++) {
    const key = reader.tokens[at]?.key;
    if (key === '[') depth++;
    else if (key === ']') depth--;
    else if (depth <= 0 && isKeyword(reader, at)) break;
  }
  return at;
}

/** Only a verb that `takesTarget` would notice a `>=15`, so for any other it is refused. */
export function readDice(reader: Reader, at: number, takesTarget = false): [TypedDice, number][] {
  const next = nextKeyword(reader, at);
  const first = reader.tokens[at];
  if (!first || next === at) return [];
  const text = textOf(reader, at, next).replace(/\s*,$/, '');
  const parsed = parseDice(text, { values: (name) => reader.actor?.inDice(name) });
  if ('fault' in parsed) {
    const { start, end } = parsed.fault;
    const fault = { ...parsed.fault, start: first.start + start, end: first.start + end };
    if (looksLikeDice(text)) reader.reject(at, fault);
    return [];
  }
  const { sum, ...rest } = parsed;
  if (takesTarget || rest.target === undefined) return [[{ ...sum, ...rest }, next]];
  reader.reject(at, {
    start: first.start + text.search(/\s*[>≥][^>≥]*$/),
    end: first.start + text.length,
    message: 'Only plain dice take a target in this form. Use "vs".',
    fix: ` vs ${rest.target}`,
  });
  return [];
}
