// The slots that any verb's pattern may use. Every other slot takes words that its verb lists.
import type { Sum } from '../dice/expression';
import { looksLikeDice, parseDice, type DiceFault } from '../dice/parse';
import { TIME_UNITS, type Duration, type TimeUnit } from '../record/duration';
import type { Actor, Table } from '../rules/system';
import { names, type Token } from './tokens';

export type Filling = string | number | Sum | Duration;

export interface Reader {
  readonly phrase: string;
  readonly tokens: readonly Token[];
  readonly keywords: ReadonlySet<string>;
  readonly table: Table;
  readonly actor: Actor | undefined;
  /** Says exactly what is wrong with text that was surely meant for the slot at this token. */
  reject(at: number, fault: DiceFault): void;
}

export interface Slot {
  readonly expects: string;
  /** What a GM may have meant, for suggestions. */
  words?(table: Table): readonly string[];
  /** Each value that the tokens from `at` could be, and the token after it. */
  read(reader: Reader, at: number): Iterable<[Filling, number]>;
}

const LARGEST = 1e12;

function numberAt(tokens: readonly Token[], at: number): [number, number][] {
  const value = tokens[at]?.kind === 'number' ? Number(tokens[at].key) : NaN;
  return value <= LARGEST ? [[value, at + 1]] : [];
}

function signedAt(tokens: readonly Token[], at: number): [number, number][] {
  const sign = tokens[at]?.key;
  if (sign !== '+' && sign !== '-') return [];
  return numberAt(tokens, at + 1).map(([value, next]) => [sign === '-' ? 0 - value : value, next]);
}

function textOf({ phrase, tokens }: Reader, from: number, to: number): string {
  return phrase.slice(tokens[from]?.start, tokens[to - 1]?.end);
}

function isKeyword({ tokens, keywords }: Reader, at: number): boolean {
  if (tokens[at]?.kind !== 'word') return false;
  for (const [name] of names(tokens, at)) if (keywords.has(name)) return true;
  return false;
}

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

function readDice(reader: Reader, at: number): [Sum, number][] {
  const next = nextKeyword(reader, at);
  const first = reader.tokens[at];
  if (!first || next === at) return [];
  const text = textOf(reader, at, next).replace(/\s*,$/, '');
  const parsed = parseDice(text, { values: (name) => reader.actor?.inDice(name) });
  if ('sum' in parsed) return [[parsed.sum, next]];
  const { start, end } = parsed.fault;
  const fault = { ...parsed.fault, start: first.start + start, end: first.start + end };
  if (looksLikeDice(text)) reader.reject(at, fault);
  return [];
}

const SHORT_UNITS: Readonly<Record<string, TimeUnit>> = {
  sec: 'second',
  min: 'minute',
  hr: 'hour',
};

export const SLOTS: Readonly<Record<string, Slot>> = {
  n: { expects: 'a number', read: ({ tokens }, at) => numberAt(tokens, at) },

  signed: { expects: 'a number with its sign', read: ({ tokens }, at) => signedAt(tokens, at) },

  /** `vs 15`, `DC 15`, `vs DC 15`, `DV 15` */
  dc: {
    expects: 'a target such as "vs 15"',
    words: () => ['vs'],
    read({ tokens }, at) {
      let next = at;
      const skip = (...keys: string[]): boolean => {
        if (!keys.includes(tokens[next]?.key ?? '')) return false;
        next++;
        return true;
      };
      skip(',');
      const versus = skip('vs', 'versus');
      if (versus) skip('.');
      if (!skip('dc', 'dv') && !versus) return [];
      return [...numberAt(tokens, next), ...signedAt(tokens, next)];
    },
  },

  dice: { expects: 'dice', read: readDice },

  /** `+2 flanking -1d4` */
  bonus: {
    expects: 'a circumstance such as "+2 flanking"',
    read: (reader, at) => (/^[-+]$/.test(reader.tokens[at]?.key ?? '') ? readDice(reader, at) : []),
  },

  duration: {
    expects: 'a time such as "10 minutes"',
    read({ tokens }, at) {
      const word = tokens[at + 1]?.key.replace(/s$/, '') ?? '';
      const unit = TIME_UNITS.find((each) => each === word || each === SHORT_UNITS[word]);
      return unit ? numberAt(tokens, at).map(([amount]) => [{ amount, unit }, at + 2]) : [];
    },
  },

  who: {
    expects: 'a character',
    words: (table) => table.names(),
    *read(reader, at) {
      for (let next = Math.min(reader.tokens.length, at + 16); next > at; next--) {
        const name = reader.table.find(textOf(reader, at, next));
        if (name !== undefined) yield [name, next];
      }
    },
  },

  text: {
    expects: 'a name',
    *read(reader, at) {
      const { tokens } = reader;
      if (tokens[at]?.kind !== 'word') return;
      for (let next = at + 1; next <= tokens.length; next++) {
        yield [textOf(reader, at, next), next];
        // `for 5 ronds` is a slip in a duration, and must not become part of a name.
        if (isKeyword(reader, next) && tokens[next + 1]?.kind === 'number') return;
      }
    },
  },
};
