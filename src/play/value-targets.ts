// A value on a sheet as a target: `d100 vs sanity`, `1d20+5 vs Ogre's ac`.
import { keyOf } from '../record/names';
import { findName } from '../rules/contract/fields';
import type { Actor } from '../rules/contract/system';
import { textOf, type Reader } from './reader';

const LONGEST_VALUE = 8;
const ARMOUR_CLASSES = ['ac', 'touch', 'flat-footed'];

/** In `Hide vs Spot` a rival is missing, and in `Hide vs Ogre's Spot` the ogre is to roll. */
export function isRolledBy(actor: Actor, name: string): boolean {
  return [...actor.verbs()].some(({ words = {} }) =>
    Object.values(words).some((each) => findName(name, each)),
  );
}

/** Each value that the tokens from `at` could name, and the token after it. */
export function valuesAt(reader: Reader, at: number): [number, number][] {
  const { tokens, game, isPlainDice } = reader;
  if (tokens[at]?.kind !== 'word') return [];
  const mark = tokens.findIndex(({ key }, place) => place > at && key === "'");
  const owner =
    mark > 0 && tokens[mark + 1]?.key === 's' ? game.find(textOf(reader, at, mark)) : undefined;
  const from = owner === undefined ? at : mark + 2;
  const ends = Array.from(
    { length: Math.min(LONGEST_VALUE, tokens.length - from) },
    (_, more) => from + more + 1,
  ).reverse();
  // A character's name comes first, and spares working out a sheet.
  if (owner === undefined && ends.some((end) => game.find(textOf(reader, at, end)) !== undefined))
    return [];
  const actor = owner === undefined ? reader.actor : game.actor(owner);
  reader.readsSheet();
  const values = actor?.values() ?? {};
  return ends.flatMap((end): [number, number][] => {
    const name = keyOf(textOf(reader, from, end));
    const value = Object.hasOwn(values, name) ? values[name] : undefined;
    if (!actor || typeof value !== 'number') return [];
    const isAmbiguous =
      isRolledBy(actor, name) || (owner === undefined && ARMOUR_CLASSES.includes(name));
    return isAmbiguous && !isPlainDice ? [] : [[value, end]];
  });
}
