import { keyOf } from '../record/names';

/** A run of letters, a run of digits, or one other character. */
export interface Token {
  readonly kind: 'word' | 'number' | 'mark';
  readonly key: string;
  readonly start: number;
  readonly end: number;
}

const TOKEN = /([\p{L}\p{M}]+)|(\p{N}+(?:,\d{3}(?!\d))*)|[^\s\p{Cf}]/gu;

export function tokenise(phrase: string): Token[] {
  return [...phrase.matchAll(TOKEN)].map((found) => ({
    kind: found[1] ? 'word' : found[2] ? 'number' : 'mark',
    key: keyOf(found[0]).replace(/(?<=\d),/g, ''),
    start: found.index,
    end: found.index + found[0].length,
  }));
}

/** Marks that may stand inside a name without changing it: `re-roll`, `Knowledge (nature)`. */
const JOINS = new Set(['-', "'", '(', ')', ':', '/', '.', '&']);

/** An index puts these last, after a comma: `Heroism, Greater`. */
const INVERTED = new Set(['greater', 'lesser', 'mass']);

/** Each way of reading the tokens from `at` as one name, squashed, shortest first. */
export function* names(tokens: readonly Token[], at: number): Generator<[string, number]> {
  let squashed = '';
  // A name may open with an enhancement, as in `+1 longsword`.
  if (
    tokens[at]?.key === '+' &&
    tokens[at + 1]?.kind === 'number' &&
    tokens[at + 2]?.kind === 'word'
  )
    [squashed, at] = [tokens[at + 1]?.key ?? '', at + 2];
  for (let next = at; next < Math.min(tokens.length, at + 16); next++) {
    const token = tokens[next];
    if (!token) return;
    if (token.kind === 'mark') {
      const isMinus = token.key === '-' && tokens[next + 1]?.kind !== 'word';
      const isInverted = token.key === ',' && INVERTED.has(tokens[next + 1]?.key ?? '');
      if (next === at || isMinus || !(JOINS.has(token.key) || isInverted)) return;
      continue;
    }
    squashed += token.key;
    yield [squashed, tokens[next + 1]?.key === ')' ? next + 2 : next + 1];
  }
}
