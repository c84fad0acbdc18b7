// The damage of a blow that has landed.
import { againstProtections, partsRolled, tagsIn, withDamageTypes } from '../../common/damage';
import type { Addend } from '../../contract/addend';
import type { DamagePart, Hit, Weapon } from '../../contract/crossing';
import { together, type Consequence, type Outcome, type Plan } from '../../contract/plan';
import { NONLETHAL, PRECISION, WEAPON } from '../../language/damage-types';
import { CRITICAL_DAMAGE, CRITICAL_HITS } from '../../language/kinds/protection';
import { immunityTo, namedProtection, type Protecting } from '../../language/protections';

export interface Blow {
  readonly weapon: Weapon;
  /** Damage that the request adds: `damage +1d6 sneak`. */
  readonly added: readonly Addend[];
  readonly source: string;
  land(hit: Hit): Consequence;
}

/** Why a critical hit is an ordinary one against this target, if it is. */
export function criticalImmunity({ guard: { scope } }: Weapon): Protecting | undefined {
  return scope && immunityTo(scope, CRITICAL_HITS);
}

/** What a critical hit on this target multiplies by. */
export function multiplierOf(weapon: Weapon): number {
  const { scope } = weapon.guard;
  return scope && immunityTo(scope, CRITICAL_HITS, CRITICAL_DAMAGE) ? 1 : weapon.multiplier;
}

/** A touch that only paralyses has no damage to roll. */
export function dealsDamage({ weapon, added }: Blow): boolean {
  return [...weapon.damage.slice(0, 1), ...weapon.extra, ...added].some(
    ({ amount }) => amount !== 0,
  );
}

/** A critical hit rolls the dice again; it does not double what they show. */
export function repeated(addend: Addend, times: number): Addend[] {
  const { amount } = addend;
  if (typeof amount === 'number') return [{ ...addend, amount: amount * times }];
  const isPlain = amount.kind === 'pool' && !amount.selections && typeof amount.count === 'number';
  return isPlain
    ? [{ ...addend, amount: { ...amount, count: Number(amount.count) * times } }]
    : Array.from({ length: times }, () => addend);
}

/** The dice of one blow: `times` its own, and its extra dice once unless they have been rolled. */
export function diceOfBlow(
  { weapon, added: usual }: Blow,
  typed: readonly Addend[],
  times: number,
  withExtra: boolean,
): Addend[] {
  const added = [...withDamageTypes(usual), ...withDamageTypes(typed)];
  const fixed = added.filter(
    ({ amount, damageType }) => typeof amount === 'number' && damageType !== PRECISION,
  );
  // Sneak attack dice that a GM types stand in place of the rule's.
  const isTyped = ({ damageType }: Addend): boolean =>
    damageType === PRECISION && added.some((each) => each.damageType === PRECISION);
  const extra = withExtra
    ? [
        ...weapon.extra.filter((each) => !isTyped(each)),
        ...added.filter((addend) => !fixed.includes(addend)),
      ]
    : [];
  const own = [...weapon.damage, ...fixed];
  return [...(times === 1 ? own : own.flatMap((addend) => repeated(addend, times))), ...extra];
}

export function tagsOfBlow({ weapon }: Blow, sum: readonly Addend[]): readonly string[] {
  const labelled = tagsIn(sum).filter((tag) => tag === NONLETHAL);
  return weapon.subdues === 'always' || labelled.length > 0
    ? [...weapon.tags, NONLETHAL]
    : weapon.tags;
}

interface Strength {
  readonly critical?: boolean;
  /** What the same blow has dealt already, where only the rest of a critical is owed. */
  readonly earlier?: readonly DamagePart[];
}

export function damagePlan(
  blow: Blow,
  typed: readonly Addend[],
  { critical: confirmed, earlier }: Strength = {},
): Plan {
  const { weapon, source } = blow;
  const immunity = confirmed ? criticalImmunity(weapon) : undefined;
  const critical = confirmed && !immunity;
  const times = (critical ? multiplierOf(weapon) : 1) + (earlier ? -1 : (weapon.extraTimes ?? 0));
  const target = weapon.guard.scope?.bearer;
  const spared = { text: immunity && 'no critical hit: immune' };
  const burst =
    confirmed && weapon.multiplier > 1
      ? (weapon.burst ?? []).flatMap((each) => repeated(each, weapon.multiplier - 1))
      : [];
  if (times === 0)
    return {
      title: 'A critical hit',
      sum: [],
      settle: () =>
        immunity ? spared : blow.land({ parts: [], tags: weapon.tags, source, critical, earlier }),
    };
  const sum = [...diceOfBlow(blow, typed, times, earlier === undefined), ...burst];
  const tags = tagsOfBlow(blow, sum);
  const { reasons, ...mixed } = againstProtections(target, sum, tags);
  return {
    title: `${critical ? 'Critical damage' : 'Damage'}: ${weapon.name}`,
    topic: { kind: 'damage', name: weapon.name, tags, isCritical: critical },
    sum,
    ...mixed,
    reasons: () => [
      ...(immunity ? [`${target?.name ?? ''}: ${namedProtection(immunity)}.`] : []),
      ...(reasons?.() ?? []),
    ],
    notes:
      times > 1 && sum.length > weapon.damage.length && weapon.extra.length + blow.added.length > 0
        ? ['Extra dice are not multiplied.']
        : [],
    settle(roll): Outcome {
      const [own = { amount: 0 }, ...others] = partsRolled(sum, roll);
      const isRaised = own.amount < 1 && (others.length === 0 || sum[0]?.amount !== 0);
      const parts = [isRaised ? { ...own, amount: 1 } : own, ...others];
      const isRanged = weapon.scope.is('ranged');
      const landed = blow.land({ parts, tags, source, critical, earlier, isRanged });
      // A weapon's blow that is stopped carries no poison.
      const isFelt =
        !tags.includes(WEAPON) || Boolean(landed.effects?.length || landed.follows?.length);
      return together(
        spared,
        isRaised ? { text: 'a hit deals at least 1' } : undefined,
        landed,
        isFelt && !earlier ? weapon.riders?.(roll.total) : undefined,
      );
    },
  };
}
