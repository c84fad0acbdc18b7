// The slots that any verb's pattern may use. Every other slot takes words that its verb lists.
import type { Sum } from '../dice/expression';
import { figure } from '../dice/limits';
import type { Duration } from '../record/duration';
import type { GameState } from '../state/game-state';
import { readBonus, readDice } from './dice-slot';
import { durationsAt, isRolledTime } from './duration-slot';
import { isKeyword, textOf, type Reader } from './reader';
import { namesIn, whyNoCopies } from './several';
import { valuesAt } from './value-targets';

export type Filling = string | readonly string[] | number | Sum | Duration;

interface Slot {
  readonly expects: string;
  /** What a GM may have meant, for suggestions. */
  words?(game: GameState): readonly string[];
  /** Each value that the tokens from `at` could be, and the token after it. */
  read(reader: Reader, at: number, isList: boolean): Iterable<[Filling, number]>;
}

const LARGEST = 1e12;

/** In tokens. */
export const LONGEST_NAME = 16;

function numberAt(reader: Reader, at: number): [number, number][] {
  const token = reader.tokens[at];
  const value = token?.kind === 'number' ? Number(token.key) : NaN;
  if (token && value > LARGEST) {
    const message = `A number may be ${figure(LARGEST)} at most.`;
    reader.reject(at, { start: token.start, end: token.end, message });
  }
  return value <= LARGEST ? [[value, at + 1]] : [];
}

function signedAt(reader: Reader, at: number): [number, number][] {
  const sign = reader.tokens[at]?.key;
  if (sign !== '+' && sign !== '-') return [];
  return numberAt(reader, at + 1).map(([value, next]) => [sign === '-' ? 0 - value : value, next]);
}

const SEVERAL = /^(?:(?:the )?party\b|\p{L}[^\d,]*\d+(?:(?:[-–]| to |, ?|,? and )\d+(?!\w))+)/iu;

/** `party` or `Goblin 1-3`, which would else be Goblin 1 and a penalty of 3. Only a list takes them. */
function severalAt(reader: Reader, at: number, isList: boolean): [string[], number][] | undefined {
  const { tokens, phrase, game } = reader;
  const start = tokens[at]?.start ?? phrase.length;
  const [group] = SEVERAL.exec(phrase.slice(start)) ?? [];
  if (group === undefined || game.find(group) !== undefined) return undefined;
  const end = start + group.length;
  const names = namesIn(group, game).map((name) => game.find(name));
  const limit = whyNoCopies(group, game);
  if (names.every((name) => name !== undefined)) {
    reader.readsSheet();
    if (isList) return [[names, tokens.findLastIndex((token) => token.end <= end) + 1]];
    const message = `"${group}" is several, and only one can stand here. Several may stand before the colon.`;
    reader.reject(at, { start, end, message });
  } else if (limit === undefined) return undefined;
  else reader.reject(at, { start, end, message: limit });
  return [];
}

/** Refuses `vs 10 + 5`, which would else be a DC of 10 and a bonus of 5. */
function isSum(reader: Reader, at: number): boolean {
  const start = reader.tokens[at]?.start ?? reader.phrase.length;
  const [sum, dc, sign, more] =
    /^(\d+)(?: +(?=[-+] )|)([-+]) *(\d+)$/.exec(reader.phrase.slice(start)) ?? [];
  if (sum === undefined) return false;
  const whole = Number(dc) + Number(`${sign}${more}`);
  const message = `Is ${sign}${more} part of the target, or a bonus? Write "${whole}", or put "${sign}${more}" before the target.`;
  reader.reject(at, { start, end: start + sum.length, message });
  return true;
}

const SELF = /^(?:him|her|it|them|my)?sel(?:f|ves)$/;

/** A name may be a link, or in quotes or emphasis. */
const MARKUP = /^[<*_[`"'“‘]+\p{L}/u;

export const SLOTS: Readonly<Record<string, Slot>> = {
  n: { expects: 'a number', read: numberAt },

  /** `20` or `20%` */
  percent: {
    expects: 'a percentage',
    read: (reader, at) =>
      numberAt(reader, at).map(([value, next]) => [
        value,
        next + Number(reader.tokens[next]?.key === '%'),
      ]),
  },
  signed: { expects: 'a number with its sign', read: signedAt },

  /** `vs 15`, `DC 15`, `vs DC 15`, `DV 15` */
  dc: {
    expects: 'a target such as "vs 15"',
    words: () => ['vs'],
    read(reader, at) {
      const { tokens } = reader;
      let next = at;
      const skip = (...keys: string[]): boolean => {
        if (!keys.includes(tokens[next]?.key ?? '')) return false;
        next++;
        return true;
      };
      skip(',');
      const isBracketed = skip('(');
      const versus = skip('vs', 'versus');
      if (versus) skip('.');
      if (!skip('dc', 'dv', 'ac') && !versus) return [];
      skip(':');
      if (isSum(reader, next)) return [];
      const found = [
        ...numberAt(reader, next),
        ...signedAt(reader, next),
        ...valuesAt(reader, next),
      ];
      return isBracketed
        ? found.flatMap(([dc, end]): [number, number][] =>
            tokens[end]?.key === ')' ? [[dc, end + 1]] : [],
          )
        : found;
    },
  },

  dice: { expects: 'dice', read: (reader, at) => readDice(reader, at) },

  /** Dice that may end in their own target: `1d20+5>=15` */
  roll: { expects: 'dice', read: (reader, at) => readDice(reader, at, true) },

  /** `+2 flanking -1d4` */
  bonus: {
    expects: 'a circumstance such as "+2 flanking"',
    read: readBonus,
  },

  duration: { expects: 'a time such as "10 minutes"', read: durationsAt },

  /** The `(lute)` of `Perform (lute)`, or the same after a colon. */
  aside: {
    expects: 'a speciality in brackets',
    *read(reader, at) {
      const { tokens } = reader;
      const opening = tokens[at]?.key;
      if (opening !== '(' && opening !== ':') return;
      for (let next = at + 2; /^[\p{L}'-]/u.test(tokens[next - 1]?.key ?? ''); next++) {
        if (opening === ':') yield [textOf(reader, at + 1, next), next];
        else if (tokens[next]?.key === ')') yield [textOf(reader, at + 1, next), next + 1];
        if (isKeyword(reader, next)) return;
      }
    },
  },

  /** The `: Spot` of `vs Ogre: Spot`. It runs to the end of the request. */
  their: {
    expects: 'a colon and their roll',
    read(reader, at) {
      const { length } = reader.tokens;
      return reader.tokens[at]?.key === ':' && at + 1 < length
        ? [[textOf(reader, at + 1, length), length]]
        : [];
    },
  },

  /** All that is left of the request. */
  rest: {
    expects: 'a name',
    read: (reader, at) =>
      at < reader.tokens.length
        ? [[textOf(reader, at, reader.tokens.length), reader.tokens.length]]
        : [],
  },

  who: {
    expects: 'a character',
    words: (game) => game.names(),
    *read(reader, at, isList) {
      if (reader.actor && SELF.test(reader.tokens[at]?.key ?? '')) {
        yield [reader.actor.name, at + 1];
        return;
      }
      const several = severalAt(reader, at, isList);
      if (several) return yield* several;
      for (let next = Math.min(reader.tokens.length, at + LONGEST_NAME); next > at; next--) {
        const name = reader.game.find(textOf(reader, at, next));
        if (name !== undefined) yield [name, next];
      }
    },
  },

  text: {
    expects: 'a name',
    *read(reader, at) {
      const { tokens } = reader;
      const first = tokens[at];
      if (!first || (first.kind !== 'word' && !MARKUP.test(reader.phrase.slice(first.start))))
        return;
      // The `d6` of `2d6 gold` is not the start of a name.
      if (/^\dd[\d%f]/i.test(reader.phrase.slice(Math.max(0, first.start - 1)))) return;
      for (let next = at + 1; next <= tokens.length; next++) {
        yield [textOf(reader, at, next), next];
        // `for 5 ronds` is a slip in a duration, and must not become part of a name.
        if (isKeyword(reader, next) && tokens[next + 1]?.kind === 'number') return;
        if (/^(?:vs|,)$/.test(tokens[next]?.key ?? '') || isRolledTime(reader, next)) return;
      }
    },
  },
};
