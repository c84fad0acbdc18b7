// Tier as one campaign plays it.
import type { Field } from '../../contract/fields';
import { flag, oneOf, readOptions, whole, type Chosen } from '../../contract/options';
import type { House } from '../../contract/system';
import { readCatalogue, type Catalogue } from '../../d20/character/catalogue';
import { PATHFINDER_SKILLS } from '../../d20/character/skills';
import { PATHFINDER_CLASSES, PATHFINDER_RACES } from './pathfinder';

export const HARD_TO_KILL = 'Hard to Kill';
export const SAVING_GRACE = 'Saving Grace';
export const SKILL_TRAINING = 'Skill Training';
export const SKILLED_COMBATANT = 'Skilled Combatant';
const TIER_FEATS = [HARD_TO_KILL, SAVING_GRACE, SKILL_TRAINING, SKILLED_COMBATANT];

/** The text's table is missing. These are Pathfinder's odd levels on its medium track. */
const FEAT_XP = [0, 5, 15, 35, 75, 155, 315, 635, 1_300, 2_550].map(
  (thousands) => thousands * 1_000,
);

export const OPTIONS = {
  'tier by xp': flag(false),
  'feat xp': (field: Field): readonly number[] =>
    field.present ? field.list().flatMap((item) => item.number(0) ?? []) : FEAT_XP,
  'hard to kill': oneOf('one die', 'all dice'),
  'soak ties': oneOf('fail', 'pass'),
  'multiply criticals': flag(false),
  'wounds a night': whole(undefined),
  'wounds a die': whole(1),
  'killing shortfall': whole(10),
  'casting bonus': oneOf('tier', 'spellcraft'),
  'casting dc': whole(10),
  'casting dc a level': whole(2),
  'free cast': oneOf('twice both', 'twice the spell level'),
  'fizzles tire': flag(false),
  'npc roll': whole(10),
};

export interface TierRules {
  readonly options: Chosen<typeof OPTIONS>;
  readonly catalogue: Catalogue;
}

export function readRules(house: House): TierRules {
  return {
    options: readOptions(house, OPTIONS),
    catalogue: readCatalogue(house, {
      classes: PATHFINDER_CLASSES,
      races: PATHFINDER_RACES,
      skills: PATHFINDER_SKILLS,

      feats: TIER_FEATS,
    }),
  };
}
