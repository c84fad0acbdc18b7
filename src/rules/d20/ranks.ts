// Skills and saves as the SRD adds them up, for the systems that keep its ranks.
import { unlessZero, type Addend } from '../plan';
import { SAVE_ABILITY, type Save } from './abilities';
import { checkPenalty } from './armour-class';
import type { Body } from './body';
import { D20, type Check } from './checks';
import { hideBonus } from './races';
import type { Skill } from './skills';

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
      ...body.bonuses('checks', name, ...(skill.family ? [skill.family] : [])),
    ],
    forbidden:
      trainedOnly && ranks === 0 ? `${name} needs training, and ${body.name} has none.` : undefined,
  };
}

export function saveSum(body: Body, save: Save, base: number, reason: string): Addend[] {
  return [
    ...unlessZero(base, 'base', reason),
    ...body.abilityBonus(SAVE_ABILITY[save]),
    ...unlessZero(body.race.saves, 'race', `A ${body.race.name}'s bonus`),
    ...body.bonuses('saves', save),
  ];
}
