// Whom a GM means by part of a name: `Skeleton 1`, `Sera`, `the goblins`.
import { keyOf } from '../record/names';
import { singulars } from '../record/prose';
import type { GameState } from '../state/game-state';
import { namesIn } from './several';

const NUMBERED = /^(?:the )?([\p{L}\p{M}]+(?:[ '’-][\p{L}\p{M}]+)*)(?: ?(\d+(?: ?[-–] ?\d+)?))?$/iu;
const NOT_A_NAME = /^(?:the|of|and|an?|vs|on|at|to|in|with|for|party)$/;
const SHORTEST_START = 3;

const wordsOf = (name: string): string[] => keyOf(name).match(/[\p{L}\p{M}\p{N}']+/gu) ?? [];

const indexes = new WeakMap<readonly string[], Map<string, string[]>>();

/** The names that hold each word. A start such as `Sera` is a word only of someone who is no stock creature. */
function namesByWord(game: GameState): Map<string, string[]> {
  let index = indexes.get(game.names());
  if (index) return index;
  indexes.set(game.names(), (index = new Map<string, string[]>()));
  for (const name of game.names()) {
    const words = wordsOf(name);
    const [first = ''] = words;
    if (!game.character(name)?.printed && !game.isStock(name))
      for (let end = SHORTEST_START; end < first.length; end++) words.push(first.slice(0, end));
    for (const word of new Set(words)) index.set(word, [...(index.get(word) ?? []), name]);
  }
  return index;
}

/** One name for a creature, its copies and all else that it is called. */
function kindOf(name: string, game: GameState): string | undefined {
  const character = game.character(name);
  return (character?.shortFor ?? character?.copyOf ?? character)?.name;
}

/** The kinds whose names hold all of these words, those that are about before any others. */
function kindsWith(stem: string, game: GameState, about: readonly string[]): string[] {
  const [index, words] = [namesByWord(game), wordsOf(stem)];
  if (NOT_A_NAME.test(words[0] ?? 'the') || NOT_A_NAME.test(words.at(-1) ?? '')) return [];
  const holders = (index.get(words[0] ?? '') ?? []).filter((name) =>
    words.every((word) => index.get(word)?.includes(name)),
  );
  const kindsOf = (names: readonly string[]): string[] => [
    ...new Set(names.flatMap((name) => kindOf(name, game) ?? [])),
  ];
  if (holders.length === 0) return [];
  const present = kindsOf(about);
  const near = kindsOf(holders).filter((kind) => present.includes(kind));
  if (near.length > 0) return near;
  // The `fire` of a request is seldom a Fire Giant who is nowhere near.
  return kindsOf(
    holders.filter((name) => /^\p{Lu}/u.test(stem) || wordsOf(name).at(-1) === words.at(-1)),
  );
}

export function areKnown(who: string, game: GameState): boolean {
  const names = namesIn(who, game);
  return names.length > 0 && names.every((name) => game.find(name) !== undefined);
}

/** Each thing that a name which nobody has may be short for. `mentioned` are named close by. */
export function fullNames(
  typed: string,
  game: GameState,
  mentioned: () => readonly string[],
): string[] {
  const [, stem, number] = NUMBERED.exec(typed) ?? [];
  if (stem === undefined || areKnown(typed, game)) return [];
  const about = [...new Set([...game.party(), ...game.inPlay(), ...mentioned()])];
  for (const form of [stem, ...singulars(stem)]) {
    const own = game.find(form);
    const kinds = own === undefined ? kindsWith(form, game, about) : [own];
    const meant = kinds.flatMap((kind) => {
      if (number !== undefined) return `${kind} ${number}`;
      const standing = about
        .filter((name) => kindOf(name, game) === kindOf(kind, game) && !game.fallOf(name))
        .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
      if (form !== stem) return standing.length > 0 ? standing.join(', ') : [];
      return standing.length > 0 && own === undefined ? standing : kind;
    });
    if (kinds.length > 0) return meant.filter((who) => areKnown(who, game));
  }
  return [];
}
