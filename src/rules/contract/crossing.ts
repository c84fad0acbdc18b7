// All that passes between characters of different systems: a weapon, a defence and a hit.
import { ownedBy } from '../../record/effect';
import type { Bearer, Scope } from '../language/scope';
import { stepFor } from './action';
import type { Addend } from './addend';
import type { Consequence } from './plan';

/** What a request says of one attack, besides the weapon's name. */
export interface Aim {
  readonly target?: Bearer;
  readonly thrown?: boolean;
  readonly touch?: boolean;
  readonly flatFooted?: boolean;
  /** Words on the line, such as `flanking` and `Power Attack 5`. */
  readonly situations?: readonly string[];
  /** What else is so of it, such as `full attack`. */
  readonly facts?: readonly string[];
  /** The labels of bonuses that the GM has typed, which stand in place of a rule's own. */
  readonly typed?: readonly string[];
}

export interface Weapon {
  readonly name: string;
  /** The bonus to hit, without the die. */
  readonly attack: readonly Addend[];
  /** What each further attack of a full attack adds to that bonus. */
  readonly iteratives: readonly number[];
  /** What a critical hit adds for each step of its multiplier above 1, even on someone immune. */
  readonly burst?: readonly Addend[];
  /** How many more blows a full attack has at the full bonus. */
  readonly extraAttacks?: number;
  /** How many more times any hit rolls its damage, as a lance does in a charge. */
  readonly extraTimes?: number;
  /** What follows a hit that gets through, such as the save against its poison. */
  readonly riders?: (dealt?: number) => Consequence;
  /** What a roll to confirm a threat adds to it. */
  readonly confirm: readonly Addend[];
  readonly damage: readonly Addend[];
  /** Damage that a critical hit does not multiply. */
  readonly extra: readonly Addend[];
  readonly threat: number;
  readonly multiplier: number;
  /** What its blows count as: `weapon`, `slashing`, `magic`. */
  readonly tags: readonly string[];
  /** What it must get past. */
  readonly guard: Guard;
  /** Its wielder's rules in this attack. */
  readonly scope: Scope;
  /** It hits with no attack roll, as a swarm does. */
  readonly automatic?: boolean;
  /** It can deal nonlethal damage at no penalty, or it deals no other kind. */
  readonly subdues?: 'freely' | 'always';
  readonly notes?: readonly string[];
}

export interface Guard {
  readonly touch?: boolean;
  readonly flatFooted?: boolean;
  /** The defender's rules in this attack. Absent when a sheet asks. */
  readonly scope?: Scope;
}

export interface Defence {
  /** The total that an attack must reach. */
  readonly sum: readonly Addend[];
  /** Why the total is a guess, for the record of the attack. */
  readonly remark?: string;
  /** This defender counts nonlethal damage apart. Any other takes it as a plain hit. */
  readonly countsNonlethal?: boolean;
  /** What hits an image of them, which has no armour. */
  imageAc?(): number;
}

export interface DamagePart {
  readonly amount: number;
  /** `fire`, `precision`. Absent for a weapon's own damage, and for damage of no type. */
  readonly type?: string;
}

/** Damage on its way to someone, before their defences. */
export interface Hit {
  /** Empty only for a critical that is confirmed after its damage was dealt, and adds none. */
  readonly parts: readonly DamagePart[];
  /** What it counts as: `weapon`, `slashing`, `magic`, `area`, `nonlethal`. */
  readonly tags: readonly string[];
  /** Who dealt it. */
  readonly source?: string;
  readonly critical?: boolean;
  readonly isRanged?: boolean;
  /** What the same blow has dealt already, when it is rolled in two steps. */
  readonly earlier?: readonly DamagePart[];
}

export function damageIn(parts: readonly DamagePart[]): number {
  return parts.reduce((sum, { amount }) => sum + amount, 0);
}

/** What happens to someone, as it is written on a line that is not their own. */
export function happeningTo(
  name: string,
  { text, effects = [], follows = [] }: Consequence,
): Consequence {
  return {
    text: text && `${name}: ${text}`,
    effects: ownedBy(name, effects),
    follows: follows.map((action) => stepFor(name, action)),
  };
}
