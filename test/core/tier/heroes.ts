// Who sits at the table in these tests.
import { campaign, character } from '../fixture';
import { OGRE, Table } from '../table/cast';

/** Soaks with 1d6 + 2d4 + 2, casts at +6 with 3d10 for fatigue, attacks at +5 and has AC 14. */
export const KARA = character(
  'name: Kara',
  'system: tier',
  'tier: 3',
  'xp: 20000',
  'classes: { wizard: 3, fighter: 1 }',
  'favored class: wizard',
  'abilities: { str: 10, dex: 14, con: 12, int: 16, wis: 10, cha: 10 }',
  'hit dice: [d6, d4, d4]',
  'feats: [Hard to Kill, Skilled Combatant]',
  'skills: { Spellcraft: 6 }',
  'weapons: { longsword: 1d8/19-20, longbow: 1d8/x3 }',
  'spells: { Scorching Ray: { level: 2 }, Sleep: { level: 1, save: will }, Silent Image: 1 }',
);

const house = (options) => campaign('system: tier', `options: { ${options} }`);

export const kara = (options = '', ...others) =>
  new Table([house(options), KARA, OGRE, ...others].join(''));

export const tamUnder = (options, ...lines) =>
  new Table(house(options) + OGRE + character('name: Tam', ...lines));

export const tam = (...lines) => tamUnder('', ...lines);

/** Types a line without playing it, and hovers over it. */
export function hoverOn(notes, request) {
  notes.write(`${notes.text()}\n\`\`\`roll\n${request}\n\`\`\`\n`);
  return notes.hover(request.replace(/^\w+: /, ''));
}

/** The total of every way in which these dice can fall. */
export const everyTotal = (...dice) =>
  dice.reduce(
    (totals, sides) =>
      totals.flatMap((total) => Array.from({ length: sides }, (_, face) => total + face + 1)),
    [0],
  );

export const share = (all, test) => all.filter(test).length / all.length;
