// The damage of a weapon in someone's hands, and what its blows count as.
import { boundsOf } from '../../../dice/bounds';
import { lowered } from '../../../record/names';
import { tagsIn } from '../../common/damage';
import { unlessZero, type Addend } from '../../contract/addend';
import type { Weapon } from '../../contract/crossing';
import { NONLETHAL, PHYSICAL_TYPES, WEAPON } from '../../language/damage-types';
import { termsOfFormula } from '../../language/formula';
import { protectionsIn } from '../../language/protections';
import { bonusesTo, stacked } from '../../language/stacking';
import type { Body } from '../character/body';
import { FULL_STRENGTH, OFF_HAND, ONE_HAND, TWO_HANDS } from '../character/vocabulary';
import { resized } from './weapon-size';
import { sized, type Carried } from './weapon-notes';

const SHARES = new Map([
  [1.5, ', half as much again in two hands'],
  [0.5, ', halved in the off hand'],
]);

/** The most Strength that a bow adds: the 5 of `composite longbow (+5 Str)`. */
function strengthRating(name: string): number {
  return Number(/\(\+(\d+)(?: str|\))/i.exec(name)?.[1] ?? Infinity);
}

/** A rule such as a monk's may give a weapon better dice. Of several, the best counts. */
function ownDice(
  { scope, size }: Body,
  { damage: [own = { amount: 0 }], isFinal }: Carried,
): Addend {
  const mean = ({ amount }: Addend): number =>
    typeof amount === 'number' ? amount : boundsOf(amount).min + boundsOf(amount).max;
  const others = isFinal
    ? []
    : scope.applying('modifier', 'weapondice').flatMap(({ rule, holding }) => {
        const [dice] =
          termsOfFormula(sized(String(rule.amount), size), scope.valuesFor(holding)) ?? [];
        return dice ? { ...own, amount: dice.amount, reason: holding.definition.name } : [];
      });
  return others.reduce((best, each) => (mean(each) > mean(best) ? each : best), own);
}

function toDamage(body: Body, { name, kind, enhancement }: Carried): Addend[] {
  const strength = body.modifier('str');
  const { scope } = body;
  const isHeavy =
    kind.grip === 'two-handed'
      ? !scope.is(ONE_HAND)
      : kind.grip === 'one-handed' && scope.is(TWO_HANDS);
  const share =
    kind.use === 'crossbow' || strength < 0
      ? 1
      : scope.is(OFF_HAND) && !scope.is(FULL_STRENGTH)
        ? 0.5
        : kind.use === 'melee' && isHeavy
          ? 1.5
          : 1;
  const amount = {
    melee: strength,
    thrown: Math.min(strength, strengthRating(name)),
    bow: Math.min(0, strength),
    crossbow: 0,
  }[kind.use];
  const reason = `Strength ${body.scores.str}${SHARES.get(share) ?? ''}`;
  return [
    ...unlessZero(Math.floor(share * amount), 'str', reason),
    ...stacked([
      ...bonusesTo(body.scope, ['damage']),
      { amount: enhancement, label: 'magic', reason: 'A magic weapon', type: 'enhancement' },
    ]),
  ];
}

const isFixed = ({ amount }: Addend): boolean => typeof amount === 'number';

/** Dice after the weapon's own, such as a flame's, are not multiplied by a critical hit. */
export function damageOf(body: Body, carried: Carried): Pick<Weapon, 'damage' | 'extra'> {
  const [own, rest] = [resized(body, ownDice(body, carried)), carried.damage.slice(1)];
  const [first = own, ...bonuses] = carried.automatic
    ? [own]
    : carried.isFinal
      ? body.fromTotal(own, (each) => toDamage(each, carried))
      : [own, ...toDamage(body, carried)];
  // Dice that are written out take the place of those that the weapon's name gives.
  const isWrittenOut = ({ label }: Addend): boolean =>
    !rest.every(isFixed) &&
    carried.properties.some(({ definition }) => lowered(definition.name) === label);
  const all = [
    ...rest,
    ...bonuses
      .filter((each) => isFixed(each) || !isWrittenOut(each))
      .map((each) =>
        own.damageType && !each.damageType ? { ...each, damageType: own.damageType } : each,
      ),
  ];
  return { damage: [first, ...all.filter(isFixed)], extra: all.filter((each) => !isFixed(each)) };
}

/** What its blows count as. A touch deals no weapon's damage, so reduction takes nothing off it. */
export function blowTags(
  { scope }: Body,
  { kind, damage, enhancement, touch, isNatural }: Carried,
): string[] {
  const labelled = tagsIn(damage).filter((tag) => tag !== NONLETHAL);
  const isTyped = labelled.some((tag) => PHYSICAL_TYPES.includes(tag));
  // Natural weapons pass the magic or epic reduction that their owner has.
  const likeItself = isNatural
    ? protectionsIn(scope).flatMap(({ protection, passedBy = [] }) =>
        protection === 'dr'
          ? passedBy.flat().filter((tag) => tag === 'magic' || tag === 'epic')
          : [],
      )
    : [];
  const given = scope.applying('tag').flatMap(({ rule }) => (rule.on === 'blows' ? rule.tag : []));
  const tags = [
    ...(touch ? [] : [WEAPON, ...(isTyped ? [] : kind.types)]),
    ...labelled,
    ...likeItself,
    ...given,
    ...(enhancement > 5 ? ['epic'] : []),
  ];
  return [...new Set(enhancement > 0 || tags.includes('epic') ? [...tags, 'magic'] : tags)];
}
