// Skills and saves as the SRD adds them up, for the systems that keep its ranks.
import { unlessZero, type Addend } from '../../contract/addend';
import { checkPenalty } from '../combat/armour-class';
import { SAVE_ABILITY, type Save } from './abilities';
import type { Body } from './body';
import { D20, type Check } from './checks';
import { hideBonus } from './races';
import { spellingsOf, type Skill } from './skills';

export function rankedCheck(
  body: Body,
  skill: Skill,
  ranks: number,
  more: readonly Addend[] = [],
  penalty = checkPenalty(body),
): Pick<Check, 'sum' | 'forbidden'> {
  const { name, ability, hampered, trainedOnly } = skill;
  const hides = name === 'Hide' || name === 'Stealth';
  return {
    sum: [
      D20,
      ...unlessZero(ranks, 'ranks', `Ranks in ${name}`),
      ...(ability ? body.abilityBonus(ability) : []),
      ...more,
      ...unlessZero(body.race.skills[name] ?? 0, 'race', `A ${body.race.name}'s bonus`),
      ...unlessZero(hides ? hideBonus(body.size) : 0, 'size', `A ${body.size} creature`),
      ...unlessZero(hampered ? penalty : 0, 'armour', 'The check penalty of armour or load'),
      ...body.bonuses('checks', 'skills', ...spellingsOf(skill)),
    ],
    forbidden:
      trainedOnly && ranks === 0 ? `${name} needs training, and ${body.name} has none.` : undefined,
  };
}

/** The SRD's synergies that always apply: five ranks in any of these add 2 to the skill. */
const HELPED_BY: Readonly<Record<string, readonly string[]>> = {
  Balance: ['Tumble'],
  Diplomacy: ['Bluff', 'Knowledge (nobility)', 'Sense Motive'],
  'Gather Information': ['Knowledge (local)'],
  Intimidate: ['Bluff'],
  Jump: ['Tumble'],
  'Knowledge (nature)': ['Survival'],
  Ride: ['Handle Animal'],
  'Sleight of Hand': ['Bluff'],
  Spellcraft: ['Knowledge (arcana)'],
  Tumble: ['Jump'],
};

/** The same with 3.5's synergies, and its doubled penalty for swimming in armour. */
export function classicCheck(
  body: Body,
  skill: Skill,
  ranksIn: (name: string) => number,
): Pick<Check, 'sum' | 'forbidden'> {
  const helpers = (HELPED_BY[skill.name] ?? []).filter((name) => ranksIn(name) >= 5);
  const synergy = unlessZero(2 * helpers.length, 'synergy', `Five ranks in ${helpers.join(', ')}`);
  return rankedCheck(
    body,
    skill,
    ranksIn(skill.name),
    synergy,
    checkPenalty(body) * (skill.name === 'Swim' ? 2 : 1),
  );
}

export function saveSum(body: Body, save: Save, base: number, reason: string): Addend[] {
  return [
    ...unlessZero(base, 'base', reason),
    ...body.abilityBonus(body.abilityFor(save, SAVE_ABILITY[save])),
    ...unlessZero(body.race.saves, 'race', `A ${body.race.name}'s bonus`),
    ...body.bonuses('saves', save),
  ];
}

export function initiativeSum(body: Body): Addend[] {
  return [
    ...body.abilityBonus(body.abilityFor('initiative', 'dex')),
    ...body.bonuses('initiative'),
  ];
}
