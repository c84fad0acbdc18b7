import type { Expression } from './expression';

/** Notation that parses back to the same dice. */
export function printDice(expression: Expression): string {
  switch (expression.kind) {
    case 'constant':
      return String(expression.value);
    case 'pool': {
      const { count, sides, min, keep } = expression;
      const clamp = min === undefined ? '' : `min${min}`;
      return `${count}d${sides}${clamp}${keep ? `k${keep.end.charAt(0)}${keep.count}` : ''}`;
    }
    case 'sum':
      return expression.terms
        .map(({ sign, value }, index) => (sign < 0 ? '-' : index > 0 ? '+' : '') + inner(value))
        .join('');
    case 'product':
      return inner(expression.left) + expression.operator + inner(expression.right);
  }
}

function inner(expression: Expression): string {
  return expression.kind === 'sum' ? `(${printDice(expression)})` : printDice(expression);
}
