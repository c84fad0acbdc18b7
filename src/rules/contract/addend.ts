// The terms of a sum, each with its label and its reason.
import {
  constantTerm,
  sumOf,
  type Expression,
  type Sum as Dice,
  type SumTerm,
} from '../../dice/expression';

import { printDice } from '../../dice/print';
import { signed } from '../../record/prose';
import type { Part } from './sheet';

export interface Addend {
  readonly amount: number | Expression;
  /** Written into the record, and so part of the file format. */
  readonly label?: string;
  /** For the hover and the sheet. */
  readonly reason?: string;
  /** What does not count beside it, and why. */
  readonly leftOut?: readonly string[];
  /** Of damage that is not a weapon's own: `fire`, `precision`. */
  readonly damageType?: string;
}

/** The sum of the fixed addends. */
export function bonusOf(addends: readonly Addend[]): number {
  return addends.reduce((sum, { amount }) => sum + (typeof amount === 'number' ? amount : 0), 0);
}

export function partsOf(addends: readonly Addend[]): Part[] {
  return addends.map(({ amount, label = '', reason = '', leftOut = [] }) => ({
    amount: typeof amount === 'number' ? signed(amount) : printDice(amount),
    label,
    reason: [reason, ...leftOut].join('; '),
  }));
}

/** Dice that a GM typed, one addend a term. */
export function addendsOf(dice: Dice | undefined, reason?: string): Addend[] {
  return (dice?.terms ?? []).map(({ sign, value, label }): Addend => {
    if (value.kind === 'constant') return { amount: sign * value.value + 0, label, reason };
    return { amount: sign > 0 ? value : { kind: 'sum', terms: [{ sign, value }] }, label, reason };
  });
}

export function diceOf(addends: readonly Addend[]): Dice {
  return sumOf(
    addends.map(({ amount, label }): SumTerm => {
      if (typeof amount === 'number') return constantTerm(amount, label);
      const only = amount.kind === 'sum' && amount.terms.length === 1 ? amount.terms[0] : undefined;
      const term = only ?? { sign: 1, value: amount };
      return label === undefined ? term : { ...term, label };
    }),
  );
}

export function isRolled(addends: readonly Addend[]): boolean {
  return addends.some(({ amount }) => typeof amount !== 'number');
}

/** A term that would add nothing is left out of the record. */
export function unlessZero(amount: number, label: string, reason: string): Addend[] {
  return amount === 0 ? [] : [{ amount, label, reason }];
}

/** `1d12+6`: the dice, then the fixed addends as one number. */
export function printAddends(addends: readonly Addend[]): string {
  const dice = addends.flatMap(({ amount }) =>
    typeof amount === 'number' ? [] : printDice(amount),
  );
  const bonus = bonusOf(addends);
  return dice.length === 0
    ? String(bonus)
    : dice.join('+').replaceAll('+-', '-') + (bonus === 0 ? '' : signed(bonus));
}
