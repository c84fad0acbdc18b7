/** Dice and arithmetic, as a tree. Brackets leave a `Sum` inside another expression. */
export type Expression = Constant | Pool | Sum | Product | Call;

export interface Constant {
  readonly kind: 'constant';
  /** Never negative: the sign belongs to the term. */
  readonly value: number;
}

export interface Comparison {
  readonly operator: '<' | '<=' | '=' | '>=' | '>' | '=!';
  readonly value: number;
  /** A face that meets this instead will do too. */
  readonly or?: Comparison;
}

/**
 * Like dice rolled together. Each die is re-rolled, then clamped, then exploded (a die earned by an
 * explosion is re-rolled and clamped too). Then some are kept or dropped, and the rest are added,
 * or counted when `successes` is given.
 */
export interface Pool {
  readonly kind: 'pool';
  readonly count: number | Expression;
  /** A Fate die shows -1 to 1. A d66 is two d6 read as digits. A list is of faces, lowest first. */
  readonly sides: number | 'fate' | 'd66' | readonly number[];
  /** A die that repeats an earlier one is rolled again. Such a pool has no other modifier. */
  readonly unique?: true;
  /** A die that meets any of `when` is rolled again, up to `times` times, which may be infinite. */
  readonly reroll?: { readonly when: readonly Comparison[]; readonly times: number };
  readonly min?: number;
  readonly max?: number;
  /** A compound explosion adds to its die; a plain one adds a die to the pool. */
  readonly explode?: {
    readonly when: Comparison;
    readonly compound: boolean;
    readonly times: number;
  };
  /** Applied in order, each to the dice that the last one left. */
  readonly selections?: readonly Selection[];
  readonly successes?: Comparison;
  /** Each takes one from the successes. */
  readonly failures?: Comparison;
}

export interface Selection {
  readonly action: 'keep' | 'drop';
  readonly end: 'highest' | 'lowest';
  readonly count: number;
}

export interface Sum {
  readonly kind: 'sum';
  readonly terms: readonly SumTerm[];
}

export interface SumTerm {
  readonly sign: 1 | -1;
  readonly value: Expression;
  readonly label?: string;
}

/** A quotient is rounded down at once, unless it stands inside `floor`, `ceil` or `round`. */
export interface Product {
  readonly kind: 'product';
  readonly operator: '*' | '/';
  readonly left: Expression;
  readonly right: Expression;
}

export interface Call {
  readonly kind: 'call';
  readonly name: 'floor' | 'ceil' | 'round' | 'abs' | 'min' | 'max';
  readonly args: readonly Sum[];
}

/** A comparison, and each that may stand in for it. */
export function alternativesOf(when: Comparison | undefined): Comparison[] {
  return when ? [when, ...alternativesOf(when.or)] : [];
}

export function holds({ operator, value, or }: Comparison, face: number): boolean {
  if (or && holds(or, face)) return true;
  switch (operator) {
    case '=!':
      return face !== value;
    case '<':
      return face < value;
    case '<=':
      return face <= value;
    case '=':
      return face === value;
    case '>=':
      return face >= value;
    case '>':
      return face > value;
  }
}

export function pool(count: number, sides: number, more: Partial<Pool> = {}): Pool {
  return { kind: 'pool', count, sides, ...more };
}

export function constantTerm(value: number, label?: string): SumTerm {
  const constant: Constant = { kind: 'constant', value: Math.abs(value) };
  return { sign: value < 0 ? -1 : 1, value: constant, ...(label === undefined ? {} : { label }) };
}

export function sumOf(terms: readonly SumTerm[]): Sum {
  return { kind: 'sum', terms };
}
