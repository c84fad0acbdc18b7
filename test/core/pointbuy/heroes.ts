import { campaign, character, Notes } from '../fixture';

/** Fitz's unlucky wizard. He has spent 122 points. */
export const ULF = character(
  'name: Ulf',
  'system: pointbuy',
  'points: 150',
  'abilities: { str: 10, dex: 10, con: 16, int: 14, wis: 10, cha: 10 }',
  'hit dice: [d8, d6, d4, d4, d4]',
  'vp: 33',
  'bab: 1',
  'saves: { fort: 1 }',
  'skills: { Spellcraft: 5 }',
  'tradition: wizard',
  'spell level: 3',
  'specialist: evocation',
  'opposed: [necromancy, illusion]',
  'spells: { Fireball: { level: 3, school: evocation } }',
);

export const ann = (...lines) => character('name: Ann', 'system: pointbuy', ...lines);
export const withAnn = (...lines) => new Notes(ann(...lines));
export const under = (rules, block = ULF) => new Notes(campaign('system: pointbuy', rules) + block);
export const dice = (times, die = 'd4') => `hit dice: [${Array(times).fill(die).join(', ')}]`;

/** The hover of a request that is typed, and not played. */
export function hoverOn(notes: Notes, request) {
  return new Notes(`${notes.text()}\n'''roll\n${request.replace(': ', ': $0')}\n'''\n`).hover();
}
