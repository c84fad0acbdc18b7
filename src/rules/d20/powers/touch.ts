// A power that is delivered by an attack roll: a touch, a ray, or a bonus of its own.
import { lowered } from '../../../record/names';
import { tagsIn, withDamageTypes } from '../../common/damage';
import type { FollowUp } from '../../contract/action';
import { addendsOf, unlessZero } from '../../contract/addend';
import type { Weapon } from '../../contract/crossing';
import { Field } from '../../contract/fields';
import { type Args, type Consequence, type Plan } from '../../contract/plan';
import { PRECISION, WEAPON } from '../../language/damage-types';
import type { CreatureParts } from '../character/numbers';
import { aimOf } from '../combat/attack-options';
import { attackWith } from '../combat/attack-roll';
import { readWeapon } from '../combat/weapon-notes';
import { wield } from '../combat/wielding';
import { blastOf, diceOfBlast, harmsOf } from './outcomes';
import { reaching, saveAgainst } from './stages';
import { bearerNamed, amountOfPart, remindersOf, scopeOfUse, type Use } from './use';

/** How an attack with a power is made, where its line does not begin "melee touch" or the like. */
interface Delivery {
  readonly isRay: boolean;
  /** Its own bonus. With one it is no touch, and its user's rules add nothing. */
  readonly bonus?: number;
  readonly iteratives?: readonly number[];
  readonly rest?: readonly FollowUp[];
}

export function touchPlan(
  creature: CreatureParts,
  args: Args,
  use?: Use,
  { isRay, bonus, iteratives = [], rest }: Delivery = { isRay: args.text('melee') === 'ranged' },
): Plan {
  const { body, game, numbers } = creature;
  const foe = args.text('who');
  const target = foe === undefined ? undefined : bearerNamed(game, foe);
  const hand = readWeapon(
    new Field(`0 ${isRay ? 'ranged ' : ''}touch`, [], [isRay ? 'ray' : 'touch']),
    body.catalogue,
    body.size,
  );
  const isTouch = bonus === undefined;
  const scope = use && scopeOfUse(use, target);
  const onSuccess = scope && saveAgainst(use, scope)?.onSuccess;
  const dealsOnHit =
    use !== undefined && scope !== undefined && (onSuccess ?? 'partial') === 'partial';
  const damage = withDamageTypes(
    addendsOf(dealsOnHit ? diceOfBlast(blastOf(use, scope)) : undefined),
  );
  const harm = use && scope ? harmsOf(use, scope) : [];
  const wielded = wield(
    body,
    { base: numbers.base?.bind(numbers) },
    { ...hand, touch: isTouch, traits: [...hand.traits, ...harm] },
    aimOf(args, target),
  );
  const riders = (dealt = 0): Consequence =>
    use && target ? reaching(dealsOnHit ? { ...use, dealt } : use, target, 'amount') : {};
  const name = use?.holding.definition.name ?? `${isRay ? 'Ranged' : 'Melee'} touch`;
  const weapon: Weapon = {
    ...wielded,
    ...(isTouch
      ? {}
      : { attack: unlessZero(bonus, lowered(name), `The bonus of ${name}`), confirm: [] }),
    name,
    damage: damage.length > 0 ? damage : [{ amount: 0 }],
    extra:
      damage.length > 0 && isTouch
        ? wielded.extra.filter(({ damageType }) => damageType === PRECISION)
        : [],
    threat: (scope && amountOfPart(scope, use.holding, 'threatens on')) ?? wielded.threat,
    tags: [
      ...new Set(['spell', 'magic', ...tagsIn(damage).filter((tag) => tag !== WEAPON || !isTouch)]),
    ],
    iteratives,
    notes: scope ? remindersOf(use, scope) : [],
    riders,
  };
  // The DC on this line is the save's, and not an AC.
  const own: Args = use
    ? { ...args, has: (slot) => slot !== 'dc' && args.has(slot), number: () => undefined }
    : args;
  return attackWith(creature, weapon, own, rest);
}
