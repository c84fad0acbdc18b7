// Reads a phrase against one verb's pattern, trying each way that its optional parts can stand.
import type { DiceFault } from '../dice/cursor';
import type { Verb } from '../rules/contract/plan';
import type { Fillings } from './args';
import { compile, type Element } from './pattern';
import type { Reader } from './reader';
import { SLOTS, type Filling } from './slots';
import { readWord } from './words';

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

/** Circumstances may stand in several places, as in `Jump +2 rope vs 15 -1 rain`. */
function isCircumstance(group: readonly Element[]): boolean {
  const last = group.at(-1);
  return last?.kind === 'slot' && last.type === 'bonus';
}

function lastNameIn(filled: Fillings): string | undefined {
  return [filled.findLast(([, , , , isName]) => isName)?.[1]].flat().at(-1) as string | undefined;
}

/** The listed slots whose names would mean nothing in a message. */
const KINDS: Readonly<Record<string, string>> = {
  lead: 'a feat or feature',
  measured: 'a feat or feature',
  once: 'a feat or feature',
  known: 'a spell',
  which: 'a roll to keep',
  bend: 'something that changes the roll',
  ware: 'something to craft',
  device: 'an item',
  fight: 'an encounter',
};

function kindOf(slot: string): string {
  return KINDS[slot] ?? `${/^[aeiou]/.test(slot) ? 'an' : 'a'} ${slot}`;
}

type Then = (at: number, filled: Fillings) => Fillings | undefined;

/**
 * What a phrase puts in a pattern, if it fits. `expected` gathers what could have stood at each token.
 * Unless it `mayEnd`, no reading is ever whole, so that all of them are gathered.
 */
export function walkPattern(
  verb: Verb,
  reader: Reader,
  expected?: Expectation[],
  mayEnd = true,
): Fillings | undefined {
  const { tokens, game } = reader;
  const finish: Then = (at, filled) => {
    if (mayEnd && at === tokens.length) return filled;
    expected?.push({ at, words: [] });
    return undefined;
  };

  const readings = (
    element: Exclude<Element, { kind: 'optional' }>,
    at: number,
    within: Expectation['within'],
  ): Iterable<[Filling, number]> => {
    if (element.kind === 'word') {
      expected?.push({ at, words: element.spellings.slice(0, 1), within });
      return readWord(element.spellings, tokens, at);
    }
    const words = verb.words?.[element.type];
    const slot = words ? undefined : SLOTS[element.type];
    const what = slot?.expects ?? kindOf(element.type);
    expected?.push({ at, what, words: words ?? slot?.words?.(game) ?? [], within });
    return slot?.read(reader, at, element.many) ?? readWord(words ?? [], tokens, at);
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
        const found = walk(group, at, filled, (next, more) => {
          if (next <= at) return undefined;
          const groups = element.groups.filter((g) => g !== group || (mayEnd && isCircumstance(g)));
          return walk([{ kind: 'optional', groups }, ...after], next, more, then);
        });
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

  return walk(compile(verb.pattern).elements, 0, [], finish);
}
