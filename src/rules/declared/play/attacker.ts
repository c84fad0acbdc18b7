// An attacker in a declared system, and what they roll to hit and for damage with a weapon.
import { withDamageTypes } from '../../common/damage';
import type { Addend } from '../../contract/addend';
import { squash } from '../../contract/fields';
import type { Args } from '../../contract/plan';
import type { AttackEntry } from '../../language/declaration';
import { Scope, type Bearer } from '../../language/scope';
import type { Arm } from './arms';
import { rolling, type Rolling } from './roll';
import type { Roller } from './roller';

export interface Attacker extends Roller {
  readonly attack: AttackEntry;
  readonly arms: readonly Arm[];
  readonly routines: readonly (readonly string[])[];
}

export function scopeOfArm(bearer: Bearer, { name, tags }: Arm, isThrown = false): Scope {
  const reach = isThrown || tags.includes('ranged') ? 'ranged' : 'melee';
  return new Scope(bearer, { facts: [reach], weapon: [name, reach, ...tags].map(squash) });
}

/** Throws a `Refusal`. */
export function weaponIn(
  { figures }: Attacker,
  { damage, formula }: Arm,
  scope: Scope,
): readonly Addend[] {
  return formula === undefined ? damage : (figures.terms([{ formula }], scope) ?? []);
}

function enhancement({ plus }: Arm): Addend[] {
  return plus ? [{ amount: plus, label: 'magic', reason: "The weapon's enhancement" }] : [];
}

export function attackRoll(
  attacker: Attacker,
  arm: Arm,
  scope: Scope,
  more: { args?: Args; usualTarget?: (scope: Scope) => number | undefined } = {},
): Rolling {
  const rolled = rolling(attacker, attacker.attack, {
    ...more,
    scope,
    locals: { weapon: weaponIn(attacker, arm, scope) },
    total: arm.total,
  });
  return { ...rolled, plan: { ...rolled.plan, sum: [...rolled.plan.sum, ...enhancement(arm)] } };
}

/** What has no type of its own is of the weapon's. Throws a `Refusal`. */
export function damageOf(
  attacker: Attacker,
  arm: Arm,
  outer: Scope,
  typed: readonly Addend[] = [],
): Addend[] {
  const [{ attack, bearer }, { figures, scope }] = [attacker, attacker.figures.within(outer)];
  const weapon = withDamageTypes(weaponIn(attacker, arm, scope), bearer);
  const isWhole = arm.total !== undefined;
  if (isWhole && weapon.length === 0) return [];
  const own = isWhole ? weapon : (figures.terms(attack.damage, scope, { weapon }) ?? []);
  const all = [
    ...figures.withBonuses([...own, ...enhancement(arm)], scope, ['damage'], isWhole),
    ...typed,
  ];
  return all.map((each) => {
    const damageType = weapon.includes(each)
      ? each.damageType
      : (each.damageType ??
        withDamageTypes([each], bearer)[0]?.damageType ??
        weapon[0]?.damageType);
    return { ...each, damageType };
  });
}
