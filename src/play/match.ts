// The one matcher from phrase to verb. Where it fails, it knows what could have stood there.
import { sumOf, type Sum } from '../dice/expression';
import type { DiceFault } from '../dice/parse';
import type { Duration } from '../record/duration';
import { squash } from '../rules/contract/fields';
import type { Args, Verb } from '../rules/contract/plan';
import type { Actor } from '../rules/contract/system';
import type { GameState } from '../state/game-state';
import { compile, type Element } from './pattern';
import type { Reader } from './reader';
import { SLOTS, type Filling } from './slots';
import { names, tokenise, type Token } from './tokens';

export interface Expectation {
  /** The token at which it could have stood. */
  readonly at: number;
  /** What it is, such as "a skill"; absent for a word of the pattern. */
  readonly what?: string;
  readonly words: readonly string[];
  readonly fault?: DiceFault;
  /** What was being read: the verb, the rest of its pattern from here, and the last name before it. */
  readonly within?: {
    readonly verb: Verb;
    readonly rest: readonly Element[];
    readonly named?: string;
  };
}

/** Where a request names someone. */
export interface Naming {
  readonly start: number;
  readonly end: number;
}

export interface Match {
  readonly verb: Verb;
  readonly args: Args;
  readonly namings: readonly Naming[];
}

export interface Mismatch {
  readonly tokens: readonly Token[];
  readonly expected: readonly Expectation[];
}

/** Each slot or word that was read, its value, and where it stands in the phrase. */
type Fillings = readonly (readonly [
  name: string,
  value: Filling,
  start: number,
  end: number,
  isName?: boolean,
])[];
type Then = (at: number, filled: Fillings) => Fillings | undefined;

export function match(
  phrase: string,
  verbs: readonly Verb[],
  game: GameState,
  actor: Actor | undefined,
): Match | Mismatch {
  const tokens = tokenise(phrase);
  const expected: Expectation[] = [];
  return read({ phrase, tokens, game, actor }, verbs, expected, true) ?? { tokens, expected };
}

/** All that could stand at each token and after the last, whether or not the phrase is whole. */
export function expectations(
  phrase: string,
  verbs: readonly Verb[],
  game: GameState,
  actor: Actor | undefined,
): Mismatch {
  const tokens = tokenise(phrase);
  const expected: Expectation[] = [];
  read({ phrase, tokens, game, actor }, verbs, expected, false);
  return { tokens, expected };
}

function read(
  { phrase, tokens, game, actor }: Omit<Reader, 'keywords' | 'reject' | 'isPlainDice'>,
  verbs: readonly Verb[],
  expected: Expectation[],
  mayEnd: boolean,
): Match | undefined {
  const reject = (at: number, fault: DiceFault): void =>
    void expected.push({ at, words: [], fault });
  const finish: Then = (at, filled) => {
    if (mayEnd && at === tokens.length) return filled;
    expected.push({ at, words: [] });
    return undefined;
  };

  for (const verb of verbs) {
    if (verb.when && !mayEnd) continue;
    const expectedBefore = expected.length;
    const { elements, keywords } = compile(verb.pattern);
    const reader: Reader = {
      phrase,
      tokens,
      keywords,
      game,
      actor,
      reject,
      isPlainDice: verb.pattern.startsWith('<dice:roll>'),
    };

    const readings = (
      element: Exclude<Element, { kind: 'optional' }>,
      at: number,
      within: Expectation['within'],
    ): Iterable<[Filling, number]> => {
      if (element.kind === 'word') {
        expected.push({ at, words: element.spellings.slice(0, 1), within });
        return readWord(element.spellings, tokens, at);
      }
      const words = verb.words?.[element.type];
      const slot = words ? undefined : SLOTS[element.type];
      const what = slot?.expects ?? `${/^[aeiou]/.test(element.type) ? 'an' : 'a'} ${element.type}`;
      expected.push({ at, what, words: words ?? slot?.words?.(game) ?? [], within });
      return slot?.read(reader, at) ?? readWord(words ?? [], tokens, at);
    };

    const walk = (
      rest: readonly Element[],
      at: number,
      filled: Fillings,
      then: Then,
    ): Fillings | undefined => {
      const [element, ...after] = rest;
      if (!element) return then(at, filled);
      if (element.kind === 'optional') {
        for (const group of element.groups) {
          const others: Element = {
            kind: 'optional',
            groups: element.groups.filter((g) => g !== group || (mayEnd && isCircumstance(g))),
          };
          const found = walk(group, at, filled, (next, more) =>
            next > at ? walk([others, ...after], next, more, then) : undefined,
          );
          if (found) return found;
        }
        return walk(after, at, filled, then);
      }
      const name = element.kind === 'word' ? (element.spellings[0] ?? '') : element.name;
      const isName = element.kind === 'slot' && element.type === 'who';
      const within = mayEnd ? undefined : { verb, rest, named: lastNameIn(filled) };
      for (const [value, next] of readings(element, at, within)) {
        const more: Fillings = [
          ...filled,
          [name, value, tokens[at]?.start ?? 0, tokens[next - 1]?.end ?? 0, isName],
        ];
        const listGoesOn =
          element.kind === 'slot' && element.many && /^(?:,|and)$/.test(tokens[next]?.key ?? '');
        const item = next + (tokens[next + 1]?.key === 'and' ? 2 : 1);
        const found =
          (listGoesOn ? walk(rest, item, more, then) : undefined) ?? walk(after, next, more, then);
        if (found) return found;
      }
      return undefined;
    };

    const filled = walk(elements, 0, [], finish);
    if (verb.when) expected.length = expectedBefore;
    if (!filled) continue;
    const args = argsOf(filled, phrase);
    if (verb.when?.(args) === false) continue;
    const namings = filled.flatMap(([, , start, end, isName]) => (isName ? { start, end } : []));
    return { verb, args, namings };
  }
  return undefined;
}

/** Circumstances may stand in several places, as in `Jump +2 rope vs 15 -1 rain`. */
function isCircumstance(group: readonly Element[]): boolean {
  const last = group.at(-1);
  return last?.kind === 'slot' && last.type === 'bonus';
}

function lastNameIn(filled: Fillings): string | undefined {
  return filled.findLast(([, , , , isName]) => isName)?.[1] as string | undefined;
}

const indexes = new WeakMap<readonly string[], Map<string, string>>();

/** The words that the tokens from `at` spell, longest first. */
function readWord(
  words: readonly string[],
  tokens: readonly Token[],
  at: number,
): [string, number][] {
  let index = indexes.get(words);
  if (!index) indexes.set(words, (index = new Map(words.map((word) => [squash(word), word]))));
  const found: [string, number][] = [];
  for (const [name, next] of names(tokens, at)) {
    const word = index.get(name);
    if (word !== undefined) found.unshift([word, next]);
  }
  return found;
}

export function argsOf(filled: Fillings, phrase = ''): Args {
  const all = (slot: string): Filling[] =>
    filled.filter(([name]) => name === slot).map(([, value]) => value);
  return {
    has: (name) => all(name).length > 0,
    text: (slot) => all(slot).at(-1) as string | undefined,
    typed(slot) {
      const [, , start, end] = filled.findLast(([name]) => name === slot) ?? [];
      return start === undefined ? undefined : phrase.slice(start, end);
    },
    list: (slot) => all(slot) as string[],
    // A slot may share its name with a word of the pattern, as in `<hours:n> hours`.
    number: (slot) => all(slot).findLast((value) => typeof value === 'number'),
    dice(slot): Sum | undefined {
      const sums = all(slot) as Sum[];
      return sums.length > 1 ? sumOf(sums.flatMap(({ terms }) => terms)) : sums[0];
    },
    duration: (slot) => all(slot).at(-1) as Duration | undefined,
    rewritten: (changes) =>
      filled
        .reduceRight(
          (text, [name, , start, end]) =>
            name in changes ? text.slice(0, start) + changes[name] + text.slice(end) : text,
          phrase,
        )
        .replace(/\s+/g, ' ')
        .trim(),
  };
}
