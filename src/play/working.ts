// From a plan's addends to dice, and from rolled dice to a record's working.
import {
  constantTerm,
  sumOf,
  type Expression,
  type Sum as Dice,
  type SumTerm,
} from '../dice/expression';
import { rollDice, type Die } from '../dice/roll';
import type { FaceSource } from '../dice/source';
import type { Operand, Sum, Term } from '../record/record';
import type { Addend } from '../rules/plan';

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

export function rollSum(addends: readonly Addend[], source: FaceSource): Sum {
  const dice = diceOf(addends);
  const { total, pools } = rollDice(dice, source);
  const terms = termsOf(dice, pools.toReversed());
  const [first] = terms;
  const isBare =
    terms.length === 1 && first?.operand.kind === 'number' && first.label === undefined;
  return { terms: isBare ? [] : terms, total };
}

/** `pools` holds the dice still to be placed, last first. */
function termsOf(dice: Dice, pools: Die[][]): Term[] {
  return dice.terms.map(({ sign, value, label }) => ({
    sign,
    operand: operandOf(value, pools),
    ...(label === undefined ? {} : { label }),
  }));
}

function operandOf(expression: Expression, pools: Die[][]): Operand {
  switch (expression.kind) {
    case 'constant':
      return { kind: 'number', value: expression.value };
    case 'pool':
      return { kind: 'faces', faces: pools.pop() ?? [] };
    case 'sum':
      return { kind: 'group', terms: termsOf(expression, pools) };
    case 'product': {
      const left = operandOf(expression.left, pools);
      return {
        kind: 'product',
        operator: expression.operator,
        left,
        right: operandOf(expression.right, pools),
      };
    }
  }
}
