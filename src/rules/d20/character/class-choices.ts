// What a class leaves to choice at some of its levels, such as a bonus feat.

const FIGHTER_FEATS =
  'Blind-Fight, Cleave, Combat Expertise, Combat Reflexes, Deflect Arrows, Dodge, Exotic Weapon Proficiency, Far Shot, Great Cleave, Greater Two-Weapon Fighting, Greater Weapon Focus, Greater Weapon Specialization, Improved Bull Rush, Improved Critical, Improved Disarm, Improved Feint, Improved Grapple, Improved Initiative, Improved Overrun, Improved Precise Shot, Improved Shield Bash, Improved Sunder, Improved Trip, Improved Two-Weapon Fighting, Improved Unarmed Strike, Manyshot, Mobility, Mounted Archery, Mounted Combat, Point Blank Shot, Power Attack, Precise Shot, Quick Draw, Rapid Reload, Rapid Shot, Ride-By Attack, Shot on the Run, Snatch Arrows, Spirited Charge, Spring Attack, Stunning Fist, Trample, Two-Weapon Defense, Two-Weapon Fighting, Weapon Finesse, Weapon Focus, Weapon Specialization, Whirlwind Attack';
const WIZARD_FEATS =
  'Brew Potion, Craft Magic Arms and Armor, Craft Rod, Craft Staff, Craft Wand, Craft Wondrous Item, Empower Spell, Enlarge Spell, Extend Spell, Forge Ring, Heighten Spell, Maximize Spell, Quicken Spell, Silent Spell, Spell Mastery, Still Spell, Widen Spell';

const CHOICES: readonly (readonly [name: string, levels: readonly number[], options: string])[] = [
  ['fighter', [1, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20], FIGHTER_FEATS],
  ['wizard', [5, 10, 15, 20], WIZARD_FEATS],
  ['monk', [1], 'Improved Grapple, Stunning Fist'],
  ['monk', [2], 'Combat Reflexes, Deflect Arrows'],
  ['monk', [6], 'Improved Disarm, Improved Trip'],
  ['ranger', [1, 5, 10, 15, 20], 'Favored Enemy'],
  ['ranger', [2], 'Combat Style (archery), Combat Style (two weapons)'],
  [
    'rogue',
    [10, 13, 16, 19],
    'Crippling Strike, Defensive Roll, Improved Evasion, Opportunist, Skill Mastery, Slippery Mind',
  ],
];

/** The features of which this level of a class gives one. */
export function choicesAt(name: string, level: number): string[] {
  const found = CHOICES.find(([each, levels]) => each === name && levels.includes(level));
  return found?.[2].split(', ') ?? [];
}
