// Opposed attack rolls for the weapon in someone's hand.
import { ownedBy } from '../../../record/effect';
import type { Args, Plan, Verb } from '../../contract/plan';
import type { CreatureParts } from '../character/numbers';
import { qualityOf } from '../combat/wielding';
import { UNARMED } from '../library/equipment';
import { boutOf, isImproved, moveVerb, opening, provoking, WEAPON_TERMS } from './bout';
import { contestPlan } from './contest';
import { crossing, disarmBonus, heldBy, inHand, losing } from './held-weapons';

function disarmPlan(creature: CreatureParts, args: Args): Plan {
  const bout = boutOf(creature, 'disarm', args);
  const { own, foe } = bout;
  const [weapon, named] = [inHand(own.body, args.text('weapon')), args.text('their')];
  const prize = heldBy(foe, named);
  const theirs = prize ?? inHand(foe.body, undefined);
  const [isAnswer, isBare] = [args.has('back'), weapon.name === UNARMED];
  const mayAnswer =
    !isAnswer && !isImproved(bout) && !weapon.isNatural && theirs.kind.use === 'melee';
  const plan = contestPlan(bout, {
    title: `Disarm with ${weapon.name}`,
    forbidden:
      !prize || prize.isNatural
        ? `${foe.name} holds no ${named ?? 'weapon'} that can be knocked away.`
        : prize.kind.name === 'spiked gauntlet'
          ? 'A spiked gauntlet cannot be knocked away.'
          : undefined,
    notes: [`"${foe.name}: gain ${theirs.name}" picks it up again.`],
    own: () => [...crossing(bout, own, weapon), ...disarmBonus(weapon)],
    theirs: () => [...crossing(bout, foe, theirs), ...disarmBonus(theirs)],
    manoeuvre: isBare
      ? [{ amount: -4, label: 'unarmed', reason: 'With no weapon' }]
      : [...qualityOf(weapon), ...disarmBonus(weapon)],
    won: () => ({
      text: isBare ? `${own.name} has the ${theirs.name}` : `${foe.name} drops the ${theirs.name}`,
      effects: ownedBy(foe.name, losing(foe, theirs.name)),
    }),
    lost: mayAnswer ? `${foe.name} may disarm back` : undefined,
    botched: weapon.isNatural
      ? undefined
      : { text: `fails by 10, and drops the ${weapon.name}`, effects: losing(own, weapon.name) },
  });
  return opening(bout, plan, provoking(bout, isAnswer || isImproved(bout)));
}

export function disarmVerb(creature: CreatureParts): Verb {
  return moveVerb(creature, `disarm [back] ${WEAPON_TERMS}`, disarmPlan);
}
