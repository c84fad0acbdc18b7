// The Base Combat Bonus, base saves, and what a weapon adds to hit.
import { bonusOf, unlessZero, type Addend } from '../../contract/addend';
import type { Plan } from '../../contract/plan';
import { saveOf, type Save } from '../../d20/character/abilities';
import type { Carried } from '../../d20/combat/weapon-notes';
import type { Bonus } from '../../language/stacking';
import { combatBonusAt, taken, type Build } from './build';
import { SAVING_GRACE, SKILLED_COMBATANT } from './house';
import { crippled, SHAKY } from './injuries';

export function combatBonus(build: Build): Addend[] {
  const feats = taken(build, SKILLED_COMBATANT).length;
  const share = ['Half', 'Three quarters', 'All'][Math.min(2, feats)] ?? '';
  return [
    {
      amount: combatBonusAt(build.tier, feats),
      label: 'bcb',
      reason: `${share} of tier ${build.tier}`,
    },
    ...unlessZero(build.tally.count('bcb'), 'adjustment', 'Adjusted by the GM'),
  ];
}

export function baseSave(build: Build, save: Save): { amount: number; reason: string } {
  const isGraced = taken(build, SAVING_GRACE).some(({ choice }) => saveOf(choice) === save);
  return {
    amount: Math.floor(build.tier / (isGraced ? 2 : 3)),
    reason: isGraced
      ? `Half of tier ${build.tier}, with ${SAVING_GRACE}`
      : `A third of tier ${build.tier}`,
  };
}

/** These can be swung in one hand only with exotic training, and still count as two-handed. */
const HAND_AND_A_HALF = ['bastard sword', 'dwarven waraxe'];

export function weaponBonus({ kind, enhancement, masterwork, keen }: Carried): Bonus[] {
  const grip = HAND_AND_A_HALF.includes(kind.name) ? 'two-handed' : kind.grip;
  const parts = Object.entries({
    [grip]: { light: 1, 'one-handed': 2, 'two-handed': 3 }[grip],
    [kind.training]: { simple: 0, martial: 1, exotic: 2 }[kind.training],
    reach: Number(kind.reach ?? false),
    masterwork: Number(masterwork && enhancement === 0),
    keen: Number(keen),
  }).filter(([, amount]) => amount > 0);
  return [
    {
      amount: parts.reduce((sum, [, amount]) => sum + amount, 0),
      label: 'weapon',
      reason: parts.map(([what, amount]) => `${what} ${amount}`).join(' + '),
    },
    {
      amount: enhancement,
      label: 'magic',
      reason: 'A magic weapon, which takes the place of masterwork',
      type: 'enhancement',
    },
  ];
}

/** What injuries do to an attack, beyond a plain penalty. */
export function injuredAttack({ name, body }: Build, plan: Plan): Plan {
  if (plan.topic?.kind !== 'attack' && plan.topic?.kind !== 'confirm') return plan;
  const range = bonusOf(plan.sum.filter(({ label = '' }) => /^range\b/i.test(label)));
  const again = body.activeEffects.find(SHAKY) ? Math.min(0, range) : 0;
  const hands = body.arms.find(plan.topic.name)?.kind.grip === 'two-handed' ? 2 : 1;
  return {
    ...plan,
    sum: [
      ...plan.sum,
      ...unlessZero(again, 'doubled range', `An ${SHAKY} doubles range penalties`),
    ],
    forbidden:
      plan.forbidden ??
      (2 - crippled(body, 'arm') < hands
        ? `${name} has a crippled arm, and the ${plan.topic.name ?? ''} needs it.`
        : undefined),
  };
}
