// What a won grapple check deals: an unarmed strike, or a rule's `grapple damage` in its place.
import { pool } from '../../../dice/expression';
import { strike } from '../../common/damage';
import { addendsOf, type Addend } from '../../contract/addend';
import { unlessRefused, type Verb } from '../../contract/plan';
import { NONLETHAL, WEAPON } from '../../language/damage-types';
import type { Size } from '../character/races';
import { damagePlan } from '../combat/blow';
import { UNARMED } from '../library/equipment';
import { ridersOf } from '../powers/riders';
import type { Bout } from './bout';
import { plainWeapon } from './plain-weapon';

const FISTS: Readonly<Record<Size, Addend['amount']>> = {
  fine: 1,
  diminutive: 1,
  tiny: 1,
  small: pool(1, 2),
  medium: pool(1, 3),
  large: pool(1, 4),
  huge: pool(1, 6),
  gargantuan: pool(1, 8),
  colossal: pool(2, 6),
};

export function crushOf({ own }: Bout): Addend[] {
  return own.body.bonuses('grapple damage');
}

export function isMonk({ own }: Bout): boolean {
  return (own.body.value('monk') ?? 0) > 0;
}

export function damageStep(bout: Bout, forbidden: string | undefined): Verb {
  const { creature, own, foe, args: line } = bout;
  return {
    pattern: 'damage [<bonus>]',
    plan(args) {
      const crush = crushOf(bout);
      const isSized = ['small', 'medium', 'large'].includes(own.body.size);
      const fist =
        crush.length === 0 && isSized
          ? unlessRefused(() => creature.weapon(UNARMED, { target: foe.actor.bearer }))
          : undefined;
      const bare = [
        { amount: FISTS[own.body.size], reason: 'An unarmed strike' },
        ...own.body.abilityBonus('str'),
      ];
      const isLethal =
        crush.length > 0 || line.has('lethal') || (isMonk(bout) && !line.has(NONLETHAL));
      const weapon = plainWeapon({
        name: 'grapple',
        damage: crush.length > 0 ? crush : (fist?.damage ?? bare),
        tags: fist?.tags ?? [WEAPON, 'bludgeoning'],
        scope: own.body.scope,
        guard: { scope: foe.body.scope },
        riders: () => ridersOf(own.body.scope, foe.body.scope),
        subdues: isLethal ? undefined : 'always',
      });
      const blow = {
        weapon,
        added: [],
        source: own.name,
        land: strike.bind(undefined, creature.game, foe.name),
      };
      return { ...damagePlan(blow, addendsOf(args.dice('bonus'))), forbidden };
    },
  };
}
