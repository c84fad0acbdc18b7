// Craft is two skills, each of two halves. Skilled picks a half, and Expert has both.
import { listed } from '../../../record/prose';
import { Refusal, type Verb } from '../../contract/plan';
import type { Skill } from '../../d20/character/skills';

const half = (name: string, ...others: string[]): Skill => ({
  name: `Craft (${name})`,
  aliases: others.map((other) => `Craft (${other})`),
  ability: 'int',
  family: 'Craft',
});

const ALCHEMY = half('alchemy', 'alchemy/poison');
const POISON = half('poison', 'poisonmaking');
const COMBAT = half(
  'combat equipment',
  'combat',
  'combat/non-combat',
  'combat equipment/non-combat equipment',
  'weaponsmithing',
  'armorsmithing',
  'armoursmithing',
  'bowmaking',
  'weapons',
  'armor',
  'armour',
);
const OTHER = half('non-combat equipment', 'non-combat');

export const CRAFTS: readonly Skill[] = [ALCHEMY, POISON, COMBAT, OTHER];

/** Comes after the skills, to say what has become of the SRD's many crafts. */
export const unknownCraft: Verb = {
  pattern: 'craft [<aside>] [<dc>]',
  plan() {
    const names = CRAFTS.map(({ name }) => name);
    throw new Refusal(`In USE a craft is one of ${listed(names, 'or')}.`);
  },
};

export function otherHalf(skill: string): string | undefined {
  const at = CRAFTS.findIndex(({ name }) => name === skill);
  return at < 0 ? undefined : CRAFTS[at ^ 1]?.name;
}

export function isSubstance(skill: string): boolean {
  return skill === ALCHEMY.name || skill === POISON.name;
}
