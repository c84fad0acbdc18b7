import { unlessZero, type Addend } from '../../contract/addend';
import { modifier } from '../../d20/character/abilities';
import type { Body } from '../../d20/character/body';
import type { Check } from '../../d20/character/checks';
import { isClassSkill } from '../../d20/character/classes';
import { rankedCheck } from '../../d20/character/ranks';
import type { Skill } from '../../d20/character/skills';
import { abilityBonusAt, taken, type Build } from './build';
import { SKILL_TRAINING } from './house';
import { burdenOf } from './load';

const STARTING_POINTS = 6;

export function skillBudget(build: Build): Addend[] {
  const { body, tier, tally, xp, isYoung } = build;
  const int = modifier(body.permanent.int + tally.count('int') + abilityBonusAt(tier));
  const each = Math.max(1, 2 + int);
  const youth = xp < 100 ? 0 : Math.min(STARTING_POINTS, 1 + Math.floor((xp - 100) / 150));
  const own: Addend[] = isYoung
    ? [{ amount: youth, label: 'youth', reason: 'One at 100 XP, and one for each 150 after it' }]
    : [
        { amount: STARTING_POINTS, label: 'start', reason: "Everyone's" },
        {
          amount: tier * each,
          label: 'tier',
          reason: `${each} a tier: 2 and Intelligence, at least 1`,
        },
      ];
  return [
    ...own,
    ...unlessZero(2 * taken(build, SKILL_TRAINING).length, SKILL_TRAINING, '2 each time'),
  ];
}

export function ranksSpent({ ranks }: Build): number {
  return [...ranks.values()].reduce((sum, each) => sum + each, 0);
}

export function skillCheck(
  build: Build,
  body: Body,
  skill: Skill,
): Pick<Check, 'sum' | 'forbidden'> {
  const { favoured } = build;
  const ranks = build.ranks.get(skill.name) ?? 0;
  const isFavoured = ranks > 0 && favoured !== undefined && isClassSkill(favoured.skills, skill);
  const bonus = unlessZero(
    Number(isFavoured),
    'favored',
    `A trained skill of the favored class, ${favoured?.name ?? ''}`,
  );
  return rankedCheck(body, skill, ranks, bonus, burdenOf(build).penalty);
}
