// Striking a weapon or a shield. What it has taken is a counter on its owner's sheet.
import { counted, ownedBy } from '../../../record/effect';
import { lowered } from '../../../record/names';
import { step } from '../../contract/action';
import { addendsOf } from '../../contract/addend';
import { findName } from '../../contract/fields';
import type { Args, Consequence, Plan, Verb } from '../../contract/plan';
import type { CreatureParts } from '../character/numbers';
import { aimOf } from '../combat/attack-options';
import { qualityOf } from '../combat/wielding';
import { boutOf, moveVerb, opening, WEAPON_TERMS, type Side } from './bout';
import { contestPlan } from './contest';
import {
  crossing,
  heldBy,
  inHand,
  losing,
  shieldToughness,
  weaponToughness,
  type Toughness,
} from './held-weapons';
import { isManoeuvre } from './manoeuvres';

interface Mark extends Toughness {
  readonly name: string;
}

function markOf(foe: Side, named: string | undefined): Mark | undefined {
  const shield = foe.body.worn.find(({ isShield }) => isShield);
  if (shield && findName(named ?? '', ['shield', shield.name, shield.title]))
    return { name: shield.name, ...shieldToughness(shield, foe.body) };
  const weapon = heldBy(foe, named);
  return weapon && !weapon.isNatural
    ? { name: weapon.name, ...weaponToughness(weapon, foe.body) }
    : undefined;
}

function battering(foe: Side, { name, hardness, hp }: Mark, total: number): Consequence {
  const counter = `${lowered(name)} damage`;
  const [before, dealt] = [foe.actor.inDice(counter) ?? 0, Math.max(0, total - hardness)];
  const left = hp - before - dealt;
  const state = left > 0 ? `has ${left} of ${hp} hp` : 'breaks';
  return {
    text: `${total} less ${hardness} hardness: the ${name} ${state}`,
    effects: ownedBy(
      foe.name,
      left > 0 ? counted(counter, dealt) : [...counted(counter, -before), ...losing(foe, name)],
    ),
  };
}

function sunderPlan(creature: CreatureParts, args: Args): Plan {
  const bout = boutOf(creature, 'sunder', args);
  const { own, foe } = bout;
  const [weapon, named] = [inHand(own.body, args.text('weapon')), args.text('their')];
  const mark = markOf(foe, named);
  const theirs = heldBy(foe, named) ?? inHand(foe.body, undefined);
  const onlyPierces = !isManoeuvre(bout) && weapon.kind.types.join() === 'piercing';
  const damage = (isLost: boolean): Verb => ({
    pattern: 'damage [<bonus>]',
    plan: (more) => ({
      title: `Damage to the ${mark?.name ?? 'object'}`,
      topic: { kind: 'damage', name: weapon.name },
      sum: [
        ...creature.weapon(weapon.name, aimOf(args, undefined)).damage,
        ...addendsOf(more.dice('bonus')),
      ],
      forbidden: isLost ? 'The blow did not land.' : undefined,
      notes: ['Energy and precision dice are left out, as objects resist them.'],
      settle: ({ total }) => (mark ? battering(foe, mark, total) : {}),
    }),
  });
  const plan = contestPlan(bout, {
    title: `Sunder with ${weapon.name}`,
    forbidden: !mark
      ? `${foe.name} holds no ${named ?? 'weapon'} to sunder.`
      : onlyPierces
        ? `A ${weapon.name} only pierces, and so cannot sunder.`
        : undefined,
    notes: mark ? [`The ${mark.name} has hardness ${mark.hardness} and ${mark.hp} hp.`] : [],
    own: () => crossing(bout, own, weapon),
    theirs: () => crossing(bout, foe, theirs),
    manoeuvre: qualityOf(weapon),
    won: () => ({ follows: [step('damage')] }),
    steps: ({ verdict }) => [damage(verdict === 'failure')],
  });
  return opening(bout, plan);
}

export function sunderVerb(creature: CreatureParts): Verb {
  return moveVerb(creature, `sunder ${WEAPON_TERMS}`, sunderPlan);
}
