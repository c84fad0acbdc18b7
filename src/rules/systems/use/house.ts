// USE as one campaign plays it: its options, and what its items, spells and classes give.
import { squash } from '../../contract/fields';
import { flag, readOptions, whole, type Chosen } from '../../contract/options';
import type { House } from '../../contract/system';
import {
  FEATURE_KEYS,
  named,
  readCatalogue,
  readSkillAmounts,
  type Catalogue,
} from '../../d20/character/catalogue';
import type { CharacterClass } from '../../d20/character/classes';
import { SKILLS } from '../../d20/character/skills';
import type { Feature } from '../../d20/library/conditions';
import { CRAFTS } from './crafts';

export const OPTIONS = {
  'automatic skill results': flag(false),
  'skill penalties': flag(false),
  'trained only': flag(true),
  ama: whole(undefined, -Infinity),
};

export const SKILLFUL = 'Skillful';
export const JUMP = 'Jump spell';
export const INVISIBILITY = 'Invisibility';
export const GREATER_INVISIBILITY = 'Greater Invisibility';
export const GLIBNESS = 'Glibness';
const BOOTS = 'Boots of Elvenkind';

const perLevel = (minutes: number): Partial<Feature> => ({
  lasts: { amount: minutes, unit: 'minute' },
  perLevel: true,
});

const FEATURES: readonly Feature[] = [
  {
    name: BOOTS,
    isItem: true,
    bonuses: {},
    about: 'One upgrade to Move Silently (2,500 gp, caster level 5, 1 lb)',
  },
  {
    name: JUMP,
    aliases: ['Jump'],
    bonuses: {},
    needsLevel: true,
    ...perLevel(1),
    about: 'One upgrade to Jump; two from caster level 5, and three from 9',
  },
  {
    name: INVISIBILITY,
    aliases: ['invisible', 'Invisibility spell'],
    bonuses: {},
    ...perLevel(1),
    about: 'The Hide die counts as 20 against sight',
  },
  {
    name: GREATER_INVISIBILITY,
    bonuses: {},
    lasts: { amount: 1, unit: 'round' },
    perLevel: true,
    about: 'The Hide die counts as 20 against sight',
  },
  {
    name: GLIBNESS,
    aliases: ['Glibness spell'],
    bonuses: {},
    ...perLevel(10),
    about: 'The Bluff die counts as 20 for lies',
  },
];

export interface UseRules {
  readonly options: Chosen<typeof OPTIONS>;
  readonly catalogue: Catalogue;
  /** The upgrades to its own skills that a level of a class gives. */
  upgradesOf(characterClass: CharacterClass): number;
  /** Every skill that some item or spell raises. */
  readonly boostable: readonly string[];
  /** The steps that an item or a spell gives, by skill. */
  boostsOf(name: string, casterLevel: number): Readonly<Record<string, number>>;
}

export function readRules(house: House): UseRules {
  const skills = [...SKILLS.filter(({ name }) => name !== 'Craft'), ...CRAFTS];
  const catalogue = readCatalogue(house, { skills, boons: FEATURES, feats: [SKILLFUL] });
  const classes = house
    .defined('classes')
    .map((entry) => ({ name: entry.key, upgrades: entry.get('upgrades').number(0) }));
  const boosts = new Map<string, Record<string, number>>([[squash(BOOTS), { 'Move Silently': 1 }]]);
  for (const entry of FEATURE_KEYS.flatMap((key) => house.defined(key))) {
    if (entry.isMap && entry.get('upgrades').present)
      boosts.set(squash(entry.key), readSkillAmounts(entry.get('upgrades'), catalogue.skills));
  }
  return {
    options: readOptions(house, OPTIONS),
    catalogue,
    // The text gives only the cleric's 1 and the rogue's 2. A quarter of the SRD's points fits both.
    upgradesOf: ({ name, skillPoints }) =>
      named(classes, name)?.upgrades ?? Math.ceil(skillPoints / 4),
    boostable: ['Jump', ...[...boosts.values()].flatMap((steps) => Object.keys(steps))],
    boostsOf: (name, casterLevel) =>
      boosts.get(squash(name)) ??
      (name === JUMP ? { Jump: Math.min(3, Math.ceil(casterLevel / 4)) } : {}),
  };
}
