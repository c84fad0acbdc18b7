// What a `system` block declares, as plain data. A `rules` block may add to its mechanics.
import type { Duration } from '../../record/duration';
import type { Definition, Formula, RuleOf, Test } from './rule';

export interface Case {
  readonly formula: Formula;
  readonly when?: Test;
  /** The values that the formula and its test read. */
  readonly reads?: readonly string[];
}

/** The first that holds is the one that counts. */
export type Cases = readonly Case[];

export type Steps = readonly RuleOf<'trigger'>[];

export interface Named {
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly about?: string;
  /** Why it could not be read, and so cannot be used. */
  readonly mistake?: string;
}

/** One of the several that an entry lists under `each`. */
export interface Member extends Named {
  readonly value?: Cases;
}

/** A number that a character block gives, or a group of them. */
export interface StatEntry extends Named {
  readonly each?: readonly Member[];
  readonly usual?: Cases;
  readonly least?: number;
  readonly most?: number;
  /** What it stands for in formulas, worked out from its `score`. */
  readonly modifier?: Cases;
}

export interface ValueEntry extends Named {
  readonly cases: Cases;
}

export interface Refill {
  /** `session`, `battle`, `round`, `turn`, or the name of a rest. */
  readonly on: string;
  /** Without one, it is wholly refilled. */
  readonly amount?: Formula;
  readonly when?: Test;
}

export interface PoolEntry extends Named {
  readonly max?: Cases;
  /** Without one, it starts full. */
  readonly starts?: Cases;
  readonly refills?: readonly Refill[];
  /** A point of it buys a re-roll, and this result stands. */
  readonly rerolls?: 'better' | 'second';
  /** The action that `spend` uses, with the points as its `amount`. */
  readonly spentOn?: string;
  /** It is one pool for each level, up to this one. */
  readonly levels?: number;
}

export interface Band {
  readonly name: string;
  readonly when?: Test;
  /** Whether it succeeds, whatever the target. */
  readonly passes?: boolean;
  readonly steps: Steps;
}

export interface CheckEntry extends Named {
  /** The names of stats and their groups, or names with a formula each. */
  readonly each?: readonly Member[];
  /** What follows each member's name: `save`. */
  readonly suffixes?: readonly string[];
  /** Other names for the checks of a group, by the name of each. */
  readonly memberAliases?: Readonly<Record<string, readonly string[]>>;
  /** The words for training that a block may give, and the `rank` of each. */
  readonly ranks?: Readonly<Record<string, number>>;
  readonly countsAs?: readonly string[];
  /** Another check, which this one is in all that it does not state. */
  readonly like?: string;
  /** What a rival rolls, by the name of each check of the entry: the best of these. */
  readonly rivals?: Readonly<Record<string, readonly string[]>>;
  /** What a rival who loses gains. */
  readonly gives?: string;
  readonly roll?: Cases;
  readonly vs?: Cases;
  readonly under?: Cases;
  readonly needs?: Test;
  readonly bands?: readonly Band[];
  readonly onSuccess?: Steps;
  readonly onFailure?: Steps;
}

export interface AttackEntry extends CheckEntry {
  readonly damage?: Cases;
  /** The weapon that anyone has. */
  readonly unarmed?: string;
}

export interface WeaponEntry extends Named {
  /** As a character block writes a weapon: `1d8 piercing, finesse`. */
  readonly text: string;
}

/** The part that a `rules` block can add to any system. */
export interface Mechanics {
  readonly stats: readonly StatEntry[];
  readonly values: readonly ValueEntry[];
  readonly pools: readonly PoolEntry[];
  readonly checks: readonly CheckEntry[];
  readonly weapons: readonly WeaponEntry[];
}

export const NO_MECHANICS: Mechanics = {
  stats: [],
  values: [],
  pools: [],
  checks: [],
  weapons: [],
};

export interface Health {
  readonly pool?: string;
  /** What a hit of so much `damage` takes. */
  readonly loses?: Cases;
  readonly damageTypes?: readonly string[];
  /** What a vulnerability multiplies damage by. */
  readonly vulnerable?: number;
  /** New temporary hit points replace a lesser number, and never add to it. */
  readonly keepsHighestTemporary?: boolean;
}

export interface RestEntry extends Named {
  readonly takes: Duration;
  /** It does nothing for someone of whom this is not so. */
  readonly when?: Test;
}

export interface Raise extends Named {
  readonly costs?: Cases;
  readonly needs?: Test;
  readonly steps: Steps;
}

export interface Declaration extends Mechanics {
  readonly name: string;
  readonly title: string;
  readonly about: string;
  /** The keys of a character block that hold words, such as a class. */
  readonly tags: readonly string[];
  /** The keys that mark a block as a monster's, besides `monster`. */
  readonly monsterKeys: readonly string[];
  readonly attack?: AttackEntry;
  readonly health: Health;
  readonly rests: readonly RestEntry[];
  /** The pool that `award` adds to, and that raising a stat spends. */
  readonly earns?: string;
  readonly raises: readonly Raise[];
  readonly sheet: readonly { readonly title: string; readonly names: readonly string[] }[];
  /** The lines of a new character's block. */
  readonly example?: readonly string[];
}

/** A whole `system` block, with those that it extends. */
export interface Declared {
  readonly declaration: Declaration;
  readonly library: readonly Definition[];
}
