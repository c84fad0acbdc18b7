import type { Effect } from './effect';
import type { Stamp } from './stamp';

/** One die as it fell. */
export interface Face {
  readonly face: number;
  /** What it counts for, where that is not its face: `2 as 10`. */
  readonly as?: number;
  /** It counts for nothing: `~1`. */
  readonly dropped?: true;
  /** It earned the die after it: `6!`. */
  readonly exploded?: true;
}

export const FUNCTIONS = ['floor', 'ceil', 'round', 'abs', 'min', 'max'] as const;

export type Operand =
  | { readonly kind: 'number'; readonly value: number }
  /** `count` is the roll that said how many dice to take: `[2]d[3, 4]`. */
  | { readonly kind: 'faces'; readonly faces: readonly Face[]; readonly count?: Operand }
  | { readonly kind: 'group'; readonly terms: readonly Term[] }
  | {
      readonly kind: 'product';
      readonly operator: '*' | '/';
      readonly left: Operand;
      readonly right: Operand;
    }
  | {
      readonly kind: 'call';
      readonly name: (typeof FUNCTIONS)[number];
      readonly args: readonly (readonly Term[])[];
    };

export interface Term {
  readonly sign: 1 | -1;
  readonly operand: Operand;
  readonly label?: string;
}

/** A total and its working. A total that was called out, or was never rolled, has no terms. */
export interface Sum {
  readonly terms: readonly Term[];
  readonly total: number;
}

export const VERDICTS = ['success', 'failure', 'hit', 'miss'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** What happened on one line: all that stands after `=>` but the stamp. */
export interface Step {
  readonly sum?: Sum;
  /** The opponent's roll in an opposed check. */
  readonly against?: Sum;
  /** The result that stands, on a step that amends the line above it. */
  readonly kept?: Sum;
  readonly verdict?: Verdict;
  readonly text?: string;
  readonly effects: readonly Effect[];
}

export interface StampedStep extends Step {
  readonly stamp: Stamp;
}

export function numberTerm(value: number, label?: string): Term {
  const operand: Operand = { kind: 'number', value: Math.abs(value) };
  return { sign: value < 0 ? -1 : 1, operand, ...(label === undefined ? {} : { label }) };
}

export function passed(verdict: Verdict | undefined): boolean {
  return verdict === 'success' || verdict === 'hit';
}

/** The total that stands after this step. */
export function standingTotal(step: Step): number | undefined {
  return (step.kept ?? step.sum)?.total;
}
