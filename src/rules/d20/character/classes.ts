// The classes of the 3.5 SRD.
import type { SpellTable } from '../magic/spells-per-day';
import type { Ability, Save } from './abilities';
import type { Skill } from './skills';

export const BAB_TRACKS = ['fast', 'medium', 'slow'] as const;
export type BabTrack = (typeof BAB_TRACKS)[number];

export interface CharacterClass {
  readonly name: string;
  readonly hitDie: number;
  readonly bab: BabTrack;
  readonly goodSaves: readonly Save[];
  readonly skillPoints: number;
  /** A family, such as `Knowledge`, stands for all of its skills. */
  readonly skills: readonly string[];
  readonly casting?: { readonly ability: Ability; readonly table: SpellTable };
}

export function babOn(track: BabTrack, levels: number): number {
  return Math.floor(levels * { fast: 1, medium: 3 / 4, slow: 1 / 2 }[track]);
}

export function saveOn(good: boolean, levels: number): number {
  if (levels === 0) return 0;
  return good ? 2 + Math.floor(levels / 2) : Math.floor(levels / 3);
}

export function isClassSkill(list: readonly string[], { name, family }: Skill): boolean {
  return list.some((entry) => entry === name || entry === family || entry === ANY_SKILL);
}

/** `K:arcana` is short for `Knowledge (arcana)`. */
export function skillList(list: string): string[] {
  return list.split(', ').map((name) => name.replace(/^K:(.*)/, 'Knowledge ($1)'));
}

type Row = readonly [
  hitDie: number,
  BabTrack,
  Save[],
  skillPoints: number,
  skills: string,
  Ability?,
  SpellTable?,
];

const ROWS: Readonly<Record<string, Row>> = {
  barbarian: [
    12,
    'fast',
    ['fort'],
    4,
    'Climb, Craft, Handle Animal, Intimidate, Jump, Listen, Ride, Survival, Swim',
  ],
  bard: [
    6,
    'medium',
    ['ref', 'will'],
    6,
    'Appraise, Balance, Bluff, Climb, Concentration, Craft, Decipher Script, Diplomacy, Disguise, Escape Artist, Gather Information, Hide, Jump, Knowledge, Listen, Move Silently, Perform, Profession, Sense Motive, Sleight of Hand, Speak Language, Spellcraft, Swim, Tumble, Use Magic Device',
    'cha',
    'bard',
  ],
  cleric: [
    8,
    'medium',
    ['fort', 'will'],
    2,
    'Concentration, Craft, Diplomacy, Heal, K:arcana, K:history, K:religion, K:the planes, Profession, Spellcraft',
    'wis',
    'cleric',
  ],
  druid: [
    8,
    'medium',
    ['fort', 'will'],
    4,
    'Concentration, Craft, Diplomacy, Handle Animal, Heal, K:nature, Listen, Profession, Ride, Spellcraft, Spot, Survival, Swim',
    'wis',
    'druid',
  ],
  fighter: [10, 'fast', ['fort'], 2, 'Climb, Craft, Handle Animal, Intimidate, Jump, Ride, Swim'],
  monk: [
    8,
    'medium',
    ['fort', 'ref', 'will'],
    4,
    'Balance, Climb, Concentration, Craft, Diplomacy, Escape Artist, Hide, Jump, K:arcana, K:religion, Listen, Move Silently, Perform, Profession, Sense Motive, Spot, Swim, Tumble',
  ],
  paladin: [
    10,
    'fast',
    ['fort'],
    2,
    'Concentration, Craft, Diplomacy, Handle Animal, Heal, K:nobility, K:religion, Profession, Ride, Sense Motive',
    'wis',
    'paladin',
  ],
  ranger: [
    8,
    'fast',
    ['fort', 'ref'],
    6,
    'Climb, Concentration, Craft, Handle Animal, Heal, Hide, Jump, K:dungeoneering, K:geography, K:nature, Listen, Move Silently, Profession, Ride, Search, Spot, Survival, Swim, Use Rope',
    'wis',
    'ranger',
  ],
  rogue: [
    6,
    'medium',
    ['ref'],
    8,
    'Appraise, Balance, Bluff, Climb, Craft, Decipher Script, Diplomacy, Disable Device, Disguise, Escape Artist, Forgery, Gather Information, Hide, Intimidate, Jump, K:local, Listen, Move Silently, Open Lock, Perform, Profession, Search, Sense Motive, Sleight of Hand, Spot, Swim, Tumble, Use Magic Device, Use Rope',
  ],
  sorcerer: [
    4,
    'slow',
    ['will'],
    2,
    'Bluff, Concentration, Craft, K:arcana, Profession, Spellcraft',
    'cha',
    'sorcerer',
  ],
  wizard: [
    4,
    'slow',
    ['will'],
    2,
    'Concentration, Craft, Decipher Script, Knowledge, Profession, Spellcraft',
    'int',
    'wizard',
  ],
  adept: [
    6,
    'slow',
    ['will'],
    2,
    'Concentration, Craft, Handle Animal, Heal, Knowledge, Profession, Spellcraft, Survival',
    'wis',
    'adept',
  ],
  aristocrat: [
    8,
    'medium',
    ['will'],
    4,
    'Appraise, Bluff, Diplomacy, Disguise, Forgery, Gather Information, Handle Animal, Intimidate, Knowledge, Listen, Perform, Ride, Sense Motive, Speak Language, Spot, Swim, Survival',
  ],
  commoner: [
    4,
    'slow',
    [],
    2,
    'Climb, Craft, Handle Animal, Jump, Listen, Profession, Ride, Spot, Swim, Use Rope',
  ],
  expert: [6, 'medium', ['will'], 6, ''],
  warrior: [8, 'fast', ['fort'], 2, 'Climb, Handle Animal, Intimidate, Jump, Ride, Swim'],
};

/** An expert chooses their own class skills, so any skill may be one. */
export const ANY_SKILL = 'any';

export const CLASSES: readonly CharacterClass[] = Object.entries(ROWS).map(
  ([name, [hitDie, bab, goodSaves, skillPoints, skills, ability, table]]) => ({
    name,
    hitDie,
    bab,
    goodSaves,
    skillPoints,
    skills: skillList(skills || ANY_SKILL),
    casting: ability && table && { ability, table },
  }),
);
