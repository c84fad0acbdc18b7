// How a phrase could go on, from what the matcher expected as it read it.
import { keyOf } from '../record/names';
import { unlessRefused, type Verb } from '../rules/contract/plan';
import type { Actor } from '../rules/contract/system';
import type { GameState } from '../state/game-state';
import { expectations } from './match';
import type { Element } from './pattern';
import type { Grammar } from './planning';
import type { Expectation } from './walk';

/** Some words that could stand in a phrase, in place of all from `start` on. */
export interface Opening {
  readonly start: number;
  readonly words: readonly string[];
  readonly verb: Verb;
  /** Absent for the pattern's own words. */
  readonly slot?: Extract<Element, { kind: 'slot' }>;
  /** Whose words they are: the actor's, or a rival's in an opposed check. */
  readonly actor?: Actor;
}

export function openingsIn(
  phrase: string,
  grammar: Omit<Grammar, 'steps'>,
  game: GameState,
): Opening[] {
  const { verbs, actor } = grammar;
  const { tokens, expected } = expectations(phrase, verbs, game, actor);
  const isBetweenWords = /(?:^|[\s,])$/.test(phrase);
  const seen = new Map<Element, Set<number>>();

  return expected.flatMap(({ at, words, within }: Expectation): Opening[] => {
    const element = within?.rest[0];
    if (!within || !element || seen.get(element)?.has(at)) return [];
    const { verb, rest, named } = within;
    const token = tokens[at];
    if (element.kind === 'slot' && element.type === 'their') {
      if (!token) return [{ start: phrase.trimEnd().length, words: [':'], verb, actor }];
      return token.key === ':' ? rivalsOpenings(phrase, token.end, named ?? '', game) : [];
    }
    if (!token && !isBetweenWords) return [];
    // Verbs with one pattern share its elements, and may still differ in their words.
    if (!verb.words) seen.set(element, (seen.get(element) ?? new Set<number>()).add(at));
    const opening = { start: token?.start ?? phrase.length, verb, actor };
    return element.kind === 'slot'
      ? [{ ...opening, words, slot: element }]
      : [{ ...opening, words: wordsOf(rest, phrase.slice(opening.start)) }];
  });
}

function rivalsOpenings(phrase: string, from: number, rival: string, game: GameState): Opening[] {
  const actor = unlessRefused(() => game.actor(rival));
  return openingsIn(phrase.slice(from), { verbs: [...(actor?.verbs() ?? [])], actor }, game)
    .filter(({ slot }) => slot !== undefined)
    .map((opening) => ({ ...opening, start: from + opening.start }));
}

/** A word with those that must follow it, as `end battle`. Its other spellings wait to be typed. */
function wordsOf(rest: readonly Element[], typed: string): string[] {
  const slot = rest.findIndex(({ kind }) => kind === 'slot');
  const [first = [], ...later] = rest
    .slice(0, slot < 0 ? undefined : slot)
    .flatMap((element) => (element.kind === 'word' ? [element.spellings] : []));
  const spellings = typed === '' || fits(typed, first[0] ?? '') ? first.slice(0, 1) : first;
  return spellings.map((word) => [word, ...later.map(([usual]) => usual)].join(' '));
}

const plainly = (text: string): string =>
  keyOf(text)
    .replace(/[\s()'/.:&[\]#^-]+/g, ' ')
    .trim();

/** Whether what was typed begins this name, or a later word of it: `nat` fits Knowledge (nature). */
export function fits(typed: string, name: string): boolean {
  if (typed.trim() === '') return true;
  const start = plainly(typed) + (/\s$/.test(typed) ? ' ' : '');
  if (start.trim() === '') return name.startsWith(typed);
  const whole = plainly(name);
  return whole.startsWith(start) || (/^\p{L}{2}/u.test(start) && whole.includes(` ${start}`));
}
