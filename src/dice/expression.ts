/** Dice and arithmetic, as a tree. Brackets leave a `Sum` inside another expression. */
export type Expression = Constant | Pool | Sum | Product;

export interface Constant {
  readonly kind: 'constant';
  /** Never negative: the sign belongs to the term. */
  readonly value: number;
}

/** Like dice rolled together. Each is clamped, then some are dropped, then the rest are added. */
export interface Pool {
  readonly kind: 'pool';
  readonly count: number;
  readonly sides: number;
  readonly min?: number;
  readonly keep?: { readonly end: 'highest' | 'lowest'; readonly count: number };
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

/** A quotient is rounded down. */
export interface Product {
  readonly kind: 'product';
  readonly operator: '*' | '/';
  readonly left: Expression;
  readonly right: Expression;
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
