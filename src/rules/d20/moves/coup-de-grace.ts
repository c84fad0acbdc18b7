// A sure critical hit on the helpless, and the save to live through it.
import { strike } from '../../common/damage';
import { step, stepFor } from '../../contract/action';
import { addendsOf } from '../../contract/addend';
import type { Hit } from '../../contract/crossing';
import {
  Refusal,
  together,
  type Args,
  type Consequence,
  type Plan,
  type Verb,
} from '../../contract/plan';
import { namedProtection, protectionsIn, scopeOfBlow, suffered } from '../../language/protections';
import type { CreatureParts } from '../character/numbers';
import { aimOf } from '../combat/attack-options';
import { DEATH } from '../combat/bleeding';
import { criticalImmunity, damagePlan } from '../combat/blow';
import { foeIn, moveVerb, type Side } from './bout';
import { inHand } from './held-weapons';

/** Only lethal damage threatens death, so a sword alone never kills what regenerates. */
function saveAfter({ name, body, actor }: Side, { parts, tags }: Hit): Consequence {
  const { lethal } = suffered(protectionsIn(scopeOfBlow(body, tags)), parts, tags);
  if (lethal <= 0) return { text: 'no lethal damage, so no save' };
  const hp = (actor.inDice('hp') ?? Infinity) + (actor.inDice('temporary hp') ?? 0);
  if (hp - lethal <= DEATH) return {};
  return { follows: [stepFor(name, step('Fort', 'vs', 10 + lethal, 'or dead'))] };
}

function coupPlan(creature: CreatureParts, args: Args): Plan {
  const { name, game, body } = creature;
  const foe = foeIn(creature, 'coup de grace', args.text('who'));
  const carried = inHand(body, args.text('weapon'));
  if (carried.automatic) throw new Refusal(`${name} makes no attack that could be a critical hit.`);
  const weapon = creature.weapon(carried.name, aimOf(args, foe.body));
  const immunity = criticalImmunity(weapon);
  const land = (hit: Hit): Consequence =>
    together(strike(game, foe.name, hit), immunity ? {} : saveAfter(foe, hit));
  const typed = addendsOf(args.dice('bonus'));
  const plan = damagePlan({ weapon, added: [], source: name, land }, typed, { critical: true });
  return {
    ...plan,
    title: `Coup de grace on ${foe.name}: ${weapon.name}`,
    topic: { kind: 'damage', name: weapon.name, deeds: ['act', 'attack'], scope: weapon.scope },
    notes: [
      'It takes a full round, and provokes attacks of opportunity. Whoever survives the damage saves at DC 10 + that damage.',
      ...(plan.notes ?? []),
    ],
    forbidden: foe.body.scope.is('dead')
      ? `${foe.name} is dead.`
      : immunity
        ? `${foe.name}: ${namedProtection(immunity)}.`
        : foe.body.scope.is('helpless')
          ? undefined
          : `${foe.name} is not helpless.`,
  };
}

export function coupDeGraceVerb(creature: CreatureParts): Verb {
  return moveVerb(
    creature,
    'coup [de grace|grâce|gras] [with] [<weapon>] [[damage] <bonus>] [vs|versus|against|on <who>]',
    coupPlan,
  );
}
