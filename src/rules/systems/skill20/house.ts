// Skill20 as one campaign plays it.
import { flag, oneOf, readOptions, whole, type Chosen } from '../../contract/options';
import type { House } from '../../contract/system';
import { named, readCatalogue, type Catalogue } from '../../d20/character/catalogue';
import { PLAIN_RACE, RACES, type Race } from '../../d20/character/races';
import { SKILLS } from '../../d20/character/skills';

export const OPTIONS = {
  trainer: oneOf('doubles', 'every success'),
  'cantrips count': flag(true),
  'save hashes': whole(10, 1),
  'high save hashes': whole(20, 1),
  'least rank price': whole(1, 1),
  'str cap from damage': whole(undefined),
};

const NEF_AUSHER = "Nef'Ausher";
const LEARNING = [
  { name: 'human', bonus: 1 },
  { name: NEF_AUSHER, bonus: 2 },
];

export interface Skill20Rules {
  readonly options: Chosen<typeof OPTIONS>;
  readonly catalogue: Catalogue;
  /** What a race adds to the learning modifier. */
  learningOf(race: Race): number;
}

export function readRules(house: House): Skill20Rules {
  const own = house
    .defined('races')
    .map((entry) => ({ name: entry.key, bonus: entry.get('learning').number() }));
  return {
    options: readOptions(house, OPTIONS),
    catalogue: readCatalogue(house, {
      races: [...RACES, { ...PLAIN_RACE, name: NEF_AUSHER }],
      skills: SKILLS.map((each) => (each.name === 'Swim' ? { ...each, ability: 'con' } : each)),
    }),
    learningOf: ({ name }) => named(own, name)?.bonus ?? named(LEARNING, name)?.bonus ?? 0,
  };
}
