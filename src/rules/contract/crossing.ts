// All that passes between characters of different systems: a weapon, a defence and a hit.
import { ownedBy } from '../../record/effect';
import type { Addend, Consequence } from './plan';

export interface Weapon {
  readonly name: string;
  /** The bonus to hit, without the die. */
  readonly attack: readonly Addend[];
  /** What each further attack of a full attack adds to that bonus. */
  readonly iteratives: readonly number[];
  readonly damage: readonly Addend[];
  /** Damage that a critical hit does not multiply. */
  readonly extra: readonly Addend[];
  readonly threat: number;
  readonly multiplier: number;
  readonly touch?: boolean;
  /** It can deal nonlethal damage at no penalty, or it deals no other kind. */
  readonly subdues?: 'freely' | 'always';
  readonly notes?: readonly string[];
}

export interface Guard {
  readonly touch?: boolean;
  readonly flatFooted?: boolean;
}

export interface Defence {
  /** The total that an attack must reach. */
  readonly sum: readonly Addend[];
  /** A critical hit has its own effect on this defender, so its damage is not multiplied. */
  readonly plainCriticals?: boolean;
  /** This defender counts nonlethal damage apart. Any other takes it as a plain hit. */
  readonly countsNonlethal?: boolean;
}

export interface Hit {
  /** 0 only for a critical that is confirmed after its damage was dealt. */
  readonly amount: number;
  readonly critical?: boolean;
  /** The rest of a critical whose plain damage has landed already. */
  readonly isRest?: boolean;
  readonly nonlethal?: boolean;
}

/** What happens to someone, as it is written on a line that is not their own. */
export function happeningTo(
  name: string,
  { text, effects = [], follows = [] }: Consequence,
): Consequence {
  return {
    text: text && `${name}: ${text}`,
    effects: ownedBy(name, effects),
    follows: follows.map((phrase) => `${name}: ${phrase}`),
  };
}
