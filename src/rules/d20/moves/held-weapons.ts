// Weapons as things in the hand: which can trip or disarm, and how much it takes to break one.
import { end, type Effect } from '../../../record/effect';
import { unenchanted } from '../../common/effects/active-effects';
import { unlessZero, type Addend } from '../../contract/addend';
import { findName } from '../../contract/fields';
import type { Body } from '../character/body';
import { SIZES } from '../character/races';
import { aimOf } from '../combat/attack-options';
import type { Carried } from '../combat/weapon-notes';
import { UNARMED } from '../library/equipment';
import { sizesAbove, typedIn, type Bout, type Side } from './bout';

const TRIPPING = /flail|guisarme|halberd|hooked hammer|kama|scythe|sickle|spiked chain|whip|bolas/;
const DISARMING: readonly (readonly [RegExp, number])[] = [
  [/^sai$/, 4],
  [/flail|nunchaku|ranseur|spiked chain|whip/, 2],
];
const BLADE = /sword|dagger|kukri|rapier|scimitar|falchion|^sai$/;
const METAL_HAFTED = /mace/;
const GRIP_BONUS = { light: -4, 'one-handed': 0, 'two-handed': 4 };

export function meleeWeapons({ arms }: Body): Carried[] {
  return arms.carried.filter(({ kind, automatic }) => kind.use === 'melee' && !automatic);
}

export function canTrip({ kind, isNatural }: Carried): boolean {
  return isNatural || TRIPPING.test(kind.name);
}

export function disarmBonus({ kind }: Carried): Addend[] {
  const [, amount = 0] = DISARMING.find(([names]) => names.test(kind.name)) ?? [];
  return unlessZero(amount, 'weapon', `A ${kind.name} is made for it`);
}

/** The one that is named, or else the first for melee, or else a bare hand. */
export function inHand(body: Body, name: string | undefined): Carried {
  return body.arms.choose(name ?? meleeWeapons(body)[0]?.name ?? UNARMED);
}

/** The one that is named, or else the first that is no part of its body. */
export function heldBy({ body }: Side, name: string | undefined): Carried | undefined {
  return name === undefined
    ? [...meleeWeapons(body), ...body.arms.carried].find(({ isNatural }) => !isNatural)
    : body.arms.find(name);
}

/** One side of opposed attack rolls, less the die. */
export function crossing(bout: Bout, side: Side, weapon: Carried): Addend[] {
  const { own, foe, args, move } = bout;
  const isOwn = side === own;
  const other = isOwn ? foe : own;
  const aim = isOwn ? aimOf(args, other.actor.bearer) : {};
  const grip = weapon.isNatural ? 'light' : weapon.kind.grip;
  return [
    ...(side.actor.weapon?.(weapon.name, aim).attack ?? []),
    ...(weapon.kind.use === 'melee'
      ? unlessZero(GRIP_BONUS[grip], 'grip', `A ${grip} weapon`)
      : unlessZero(-4, 'grip', 'It is no melee weapon')),
    ...unlessZero(4 * Math.max(0, sizesAbove(side, other)), 'larger', '4 for each size'),
    ...side.body.bonuses(isOwn ? move : `${move} defence`),
    ...(isOwn ? typedIn(args) : []),
  ];
}

/** It is gone until it is gained again. */
export function losing({ body }: Side, name: string): Effect[] {
  const gained = body.activeEffects.held.find((each) => findName(unenchanted(each.name), [name]));
  return [end(gained?.name ?? name)];
}

export interface Toughness {
  readonly hardness: number;
  readonly hp: number;
}

function fitted(hardness: number, hp: number, enhancement: number, { size }: Body): Toughness {
  const scale = 2 ** (SIZES.indexOf(size) - SIZES.indexOf('medium'));
  return {
    hardness: hardness + 2 * enhancement,
    hp: Math.max(1, Math.floor(hp * scale)) + 10 * enhancement,
  };
}

export function weaponToughness({ kind, enhancement }: Carried, body: Body): Toughness {
  const { name, grip, use } = kind;
  const hp = { light: 2, 'one-handed': 5, 'two-handed': 10 }[grip];
  if (/bow\b|sling/.test(name) && use !== 'melee') return fitted(5, 5, enhancement, body);
  if (METAL_HAFTED.test(name)) return fitted(10, grip === 'light' ? 10 : 20, enhancement, body);
  return fitted(BLADE.test(name) ? 10 : 5, hp, enhancement, body);
}

/** A shield is of steel unless its name says that it is wooden. */
export function shieldToughness(
  { name, title, enhancement }: Body['worn'][number],
  body: Body,
): Toughness {
  const isLight = name.startsWith('light');
  if (name === 'buckler') return fitted(10, 5, enhancement, body);
  if (name.startsWith('tower')) return fitted(5, 20, enhancement, body);
  return /wood/i.test(title)
    ? fitted(5, isLight ? 7 : 15, enhancement, body)
    : fitted(10, isLight ? 10 : 20, enhancement, body);
}
