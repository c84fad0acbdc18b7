import type { Ability } from './abilities';

export interface Skill {
  readonly name: string;
  readonly ability?: Ability;
}

export const KNOWLEDGES = [
  'arcana',
  'architecture',
  'dungeoneering',
  'geography',
  'history',
  'local',
  'nature',
  'nobility',
  'religion',
  'the planes',
].map((field) => `Knowledge (${field})`);

const BY_ABILITY: Record<Ability, readonly string[]> = {
  str: ['Climb', 'Jump', 'Swim'],
  dex: [
    'Balance',
    'Escape Artist',
    'Hide',
    'Move Silently',
    'Open Lock',
    'Ride',
    'Sleight of Hand',
    'Tumble',
    'Use Rope',
  ],
  con: ['Concentration'],
  int: [
    'Appraise',
    'Craft',
    'Decipher Script',
    'Disable Device',
    'Forgery',
    ...KNOWLEDGES,
    'Search',
    'Spellcraft',
  ],
  wis: ['Heal', 'Listen', 'Profession', 'Sense Motive', 'Spot', 'Survival'],
  cha: [
    'Bluff',
    'Diplomacy',
    'Disguise',
    'Gather Information',
    'Handle Animal',
    'Intimidate',
    'Perform',
    'Use Magic Device',
  ],
};

/** The skills of the 3.5 SRD, by name. */
export const SKILLS: readonly Skill[] = Object.entries(BY_ABILITY)
  .flatMap(([ability, names]) => names.map((name) => ({ name, ability: ability as Ability })))
  .sort((a, b) => (a.name < b.name ? -1 : 1));
