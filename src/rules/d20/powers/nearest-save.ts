// The save that stands in for one which a target's system lacks.
import { keyOf } from '../../../record/names';
import { findName } from '../../contract/fields';
import type { Bearer } from '../../language/scope';

/** Each begins with the d20 game's, and goes on from the nearest. */
const ALIKE = [
  ['fort', 'fortitude', 'con', 'constitution', 'str', 'strength'],
  ['ref', 'reflex', 'dex', 'dexterity'],
  ['will', 'wis', 'wisdom', 'cha', 'charisma', 'int', 'intelligence'],
];

/** Where they declare none like it, it is the d20 game's, which every built-in system answers to. */
export function nearestSave(word: string, { rules }: Bearer): string {
  const { checks = {}, numbers } = rules.book.vocabulary;
  const names = Object.keys(checks);
  if (findName(word, names)) return word;
  const alike = ALIKE.find((each) => each.includes(keyOf(word).replace(/ sav.*/, ''))) ?? [];
  const [usual] = alike;
  if (usual !== undefined && usual in numbers) return usual;
  const spellings = [...alike.map((each) => `${each} save`), ...alike];
  return spellings.find((each) => findName(each, names)) ?? usual ?? word;
}
