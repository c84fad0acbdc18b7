// From rolled dice to a record's working.
import { sumOf, type Expression, type Pool, type Sum as Dice } from '../dice/expression';
import { LIMITS } from '../dice/limits';
import { rollDice, type Die } from '../dice/roll';
import type { FaceSource } from '../dice/source';
import { numberTerm, type Operand, type Sum, type Term } from '../record/record';
import { addUp } from '../record/working';
import { diceOf, type Addend } from '../rules/contract/addend';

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
      return poolOperand(expression, pools);
    case 'call': {
      const args = expression.args.map((arg) => termsOf(arg, pools));
      return { kind: 'call', name: expression.name, args };
    }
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

function poolOperand({ count }: Pool, pools: Die[][]): Operand {
  const rolledCount = typeof count === 'number' ? {} : { count: countOperand(count, pools) };
  const faces = pools.pop() ?? [];
  const operand: Operand = { kind: 'faces', faces, ...rolledCount };
  if (faces.length <= LIMITS.recordedFaces) return operand;
  const subtotal = addUp([{ sign: 1, operand }]);
  return { kind: 'group', terms: [numberTerm(subtotal, `from ${faces.length} dice`)] };
}

/** `[2]` where the count is one pool, and in brackets where it is more. */
function countOperand(count: Expression, pools: Die[][]): Operand {
  const terms = termsOf(count.kind === 'sum' ? count : sumOf([{ sign: 1, value: count }]), pools);
  const only = terms.length === 1 ? terms[0] : undefined;
  const isBare =
    only?.sign === 1 &&
    only.label === undefined &&
    only.operand.kind === 'faces' &&
    !only.operand.count;
  return isBare ? only.operand : { kind: 'group', terms };
}
