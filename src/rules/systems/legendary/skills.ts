// The skills of Legendary Heroes. Weapons, armour, spells and crafts are all skills.
import { pool, sumOf, type Sum } from '../../../dice/expression';
import { ABILITIES, type Ability } from './abilities';

/** An improvement to a distance: each step costs `price` DV, and adds `by` feet. */
export interface Reach {
  readonly feet: number;
  readonly price?: number;
  readonly by?: number;
}

/** What a weapon, a piece of armour or a spell does at its lowest DV, and the price of more. */
export interface Power {
  readonly dv: number;
  readonly dice: Sum;
  /** The DV of each further d6. */
  readonly perDie?: number;
  readonly range?: Reach;
  readonly radius?: Reach;
  /** The DV that using it in the off hand adds. A weapon that takes two hands has none. */
  readonly offHand?: number;
  /** The DV that wearing someone else's adds. */
  readonly unfitted?: number;
  readonly heals?: boolean;
  /** Of its damage, for the defences of a d20 monster. The text gives none, so these are the SRD's. */
  readonly types?: readonly string[];
}

export const FAILURES = ['day lost', 'materials lost', 'damaged'] as const;

export interface Craft {
  readonly dv: number;
  readonly hours: number;
  /** The further hours of work for each point of DV. */
  readonly perDv: number;
  readonly failure: (typeof FAILURES)[number];
}

export type Kind = 'basic' | 'trade' | 'weapon' | 'armour' | 'shield' | 'spell';

export interface Skill {
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly kind: Kind;
  readonly abilities: readonly Ability[];
  readonly power?: Power;
  readonly craft?: Craft;
}

/** `SDR` is Strength, Dexterity and Reason. */
function initials(letters: string): Ability[] {
  return ABILITIES.filter((ability) => letters.includes(ability.charAt(0).toUpperCase()));
}

function plain(kind: Kind, byAbilities: Readonly<Record<string, string>>): Skill[] {
  return Object.entries(byAbilities).flatMap(([letters, names]) =>
    names.split(', ').map((name) => ({ name, kind, abilities: initials(letters) })),
  );
}

type Row = readonly [letters: string, dv: number, dice: number, perDie: number, Partial<Power>?];

function powers(kind: Kind, rows: Readonly<Record<string, Row>>): Skill[] {
  return Object.entries(rows).map(([name, [letters, dv, dice, perDie, more]]) => ({
    name,
    kind,
    abilities: initials(letters),
    power: { dv, dice: sumOf([{ sign: 1, value: pool(dice, 6) }]), perDie, ...more },
  }));
}

function craft(what: string, letters: string, rule: Craft, aliases?: string[]): Skill {
  return {
    name: `Craft (${what})`,
    aliases,
    kind: 'trade',
    abilities: initials(letters),
    craft: rule,
  };
}

/** The text prints this for the long sword alone. */
export const OFF_HAND = 5;
const ONE_HANDED = { offHand: OFF_HAND };
const feet = (base: number, price: number, by: number): Reach => ({ feet: base, price, by });

export const MENTOUR: Skill = {
  name: 'Mentour',
  aliases: ['Mentor'],
  kind: 'trade',
  abilities: initials('DRP'),
};

export const SKILLS: readonly Skill[] = [
  ...plain('basic', {
    SDR: 'Acrobatics',
    RPC: 'Will Power',
    DRP: 'Perception, React, Stealth',
    SRC: 'Endure, Trek',
  }),
  ...plain('trade', {
    DRC: 'Appraise, Navigate, Track',
    DRP: 'Communicate, Deceive, Tinker',
    SDR: 'Ride, Sail, Tend',
    SDC: 'Swim',
    SRP: 'Train Animal',
  }),
  MENTOUR,
  craft('Item', 'SDR', { dv: 10, hours: 2, perDv: 2, failure: 'day lost' }),
  craft('Potion', 'DRC', { dv: 15, hours: 4, perDv: 2, failure: 'materials lost' }),
  craft('Metalwork', 'SDR', { dv: 15, hours: 4, perDv: 2, failure: 'damaged' }),
  craft('Weapon', 'SDC', { dv: 15, hours: 2, perDv: 1, failure: 'damaged' }),
  craft('Armour', 'SDC', { dv: 15, hours: 2, perDv: 1, failure: 'damaged' }, ['Craft (Armor)']),
  craft('Leatherwork', 'SDR', { dv: 15, hours: 2, perDv: 2, failure: 'damaged' }),
  ...powers('weapon', {
    Dagger: ['SDR', 5, 1, 7, { ...ONE_HANDED, types: ['piercing', 'slashing'] }],
    'Short Sword': ['SDR', 10, 2, 7, { ...ONE_HANDED, types: ['piercing'] }],
    'Long Sword': ['SDR', 15, 3, 5, { ...ONE_HANDED, range: { feet: 5 }, types: ['slashing'] }],
    'Great Sword': ['SRC', 20, 4, 3, { types: ['slashing'] }],
    Shortbow: ['SDR', 10, 2, 9, { range: feet(30, 3, 10), types: ['piercing'] }],
    Longbow: ['SDR', 15, 2, 7, { range: feet(100, 2, 20), types: ['piercing'] }],
  }),
  ...powers('armour', {
    Leather: ['SDC', 10, 1, 7],
    'Studded Leather': ['SDR', 15, 2, 5],
    Plate: ['SDR', 15, 3, 7],
    'Full Plate': ['SDR', 20, 4, 3, { unfitted: 7 }],
  }),
  ...powers('shield', {
    Buckler: ['SDC', 5, 1, 10],
    'Wood Shield': ['SDR', 13, 2, 6],
    'Steel Shield': ['SDR', 17, 3, 4],
  }),
  ...powers('spell', {
    'Acid Arrow': ['SDR', 10, 1, 5, { range: feet(20, 3, 10), types: ['acid'] }],
    Cure: ['RPC', 10, 1, 5, { range: feet(5, 3, 5), heals: true }],
    Inferno: [
      'SRC',
      20,
      2,
      5,
      { range: feet(30, 5, 10), radius: feet(15, 7, 10), types: ['fire'] },
    ],
  }),
];

/** Something that can be made, and an expert's hours for it. */
export interface Ware {
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly craft: string;
  readonly hours: number;
}

const potion = (grade: string, hours: number, ...aliases: string[]): Ware => ({
  name: `${grade} healing`,
  aliases: [`${grade} healing potion`, `healing ${grade}`, ...aliases],
  craft: 'Craft (Potion)',
  hours,
});

export const WARES: readonly Ware[] = [
  potion('minor', 10, 'healing potion'),
  potion('major', 30),
  { name: 'saddle', craft: 'Craft (Leatherwork)', hours: 10 },
  { name: 'long sword', craft: 'Craft (Weapon)', hours: 60 },
  { name: 'chainmail', craft: 'Craft (Armour)', hours: 150 },
  { name: 'full plate', craft: 'Craft (Armour)', hours: 300 },
];

/** The author's guide, from DV 10 up by fives. */
const DIFFICULTIES = ['easy', 'moderate', 'difficult', 'complex', 'very difficult', 'heroic'];

export function difficultyOf(dv: number): string {
  return DIFFICULTIES[Math.min(Math.floor(dv / 5) - 2, DIFFICULTIES.length - 1)] ?? 'trivial';
}
