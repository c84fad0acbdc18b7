// USE as one campaign plays it: its options, and what its items, spells and classes give.
import { flag, readOptions, whole, type Chosen } from '../../contract/options';
import type { House } from '../../contract/system';
import { named, readCatalogue, type Catalogue } from '../../d20/character/catalogue';
import type { CharacterClass } from '../../d20/character/classes';
import { SKILLS } from '../../d20/character/skills';
import { CRAFTS } from './crafts';
import { skillIn, upgradedBy } from './upgrades-rule';

export const OPTIONS = {
  'automatic skill results': flag(false),
  'skill penalties': flag(false),
  'trained only': flag(true),
  ama: whole(undefined, -Infinity),
};

export const SKILLFUL = 'Skillful';

export const GLIBNESS = 'Glibness';

export interface UseRules {
  readonly options: Chosen<typeof OPTIONS>;
  readonly catalogue: Catalogue;
  /** The upgrades to its own skills that a level of a class gives. */
  upgradesOf(characterClass: CharacterClass): number;
  /** Every skill that some item or spell raises. */
  boostable(): readonly string[];
}

export function readRules(house: House): UseRules {
  const skills = [...SKILLS.filter(({ name }) => name !== 'Craft'), ...CRAFTS];
  const catalogue = readCatalogue(house, { skills, feats: [SKILLFUL] });
  const classes = house
    .defined('classes')
    .map((entry) => ({ name: entry.key, upgrades: entry.get('upgrades').number(0) }));
  let boostable: string[] | undefined;
  return {
    options: readOptions(house, OPTIONS),
    catalogue,
    // The text gives only the cleric's 1 and the rogue's 2. A quarter of the SRD's points fits both.
    upgradesOf: ({ name, skillPoints }) =>
      named(classes, name)?.upgrades ?? Math.ceil(skillPoints / 4),
    boostable: () =>
      (boostable ??= house.book
        .all(undefined, ({ numbers }) => numbers.some((each) => skillIn(each, catalogue.skills)))
        .flatMap((each) =>
          each.rules.flatMap((rule) => upgradedBy(rule, each, catalogue.skills) ?? []),
        )),
  };
}
