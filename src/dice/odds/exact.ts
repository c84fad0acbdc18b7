import type { Call, Expression } from '../expression';
import { isRounding, rounded } from '../rounding';
import { certain, mapped, type Chances } from './chances';
import { combine, higher, negated } from './combine';
import { add } from './convolve';
import { poolChances } from './pool';
import type { Work } from './work';

/** Throws `OverBudget` when the work runs out. With `fractions`, quotients are not rounded down. */
export function exactChances(expression: Expression, work: Work, fractions = false): Chances {
  const of = (part: Expression): Chances => exactChances(part, work, fractions);
  switch (expression.kind) {
    case 'constant':
      return certain(expression.value);
    case 'pool': {
      const { count } = expression;
      return poolChances(
        expression,
        typeof count === 'number' ? certain(count) : exactChances(count, work),
        work,
      );
    }
    case 'sum':
      return expression.terms.reduce(
        (sum, { sign, value }) => add(sum, sign > 0 ? of(value) : negated(of(value)), work),
        certain(0),
      );
    case 'product':
      return combine(
        of(expression.left),
        of(expression.right),
        operation(expression.operator, fractions),
        work,
      );
    case 'call':
      return callChances(expression, work, fractions);
  }
}

export function operation(
  operator: '*' | '/',
  fractions: boolean,
): (x: number, y: number) => number {
  if (operator === '*') return (x, y) => x * y + 0;
  return fractions ? (x, y) => x / y : (x, y) => Math.floor(x / y) + 0;
}

function callChances({ name, args }: Call, work: Work, fractions: boolean): Chances {
  const all = args.map((arg) => exactChances(arg, work, fractions || isRounding(name)));
  if (name === 'max') return all.reduce((a, b) => higher(a, b, work));
  if (name === 'min') return negated(all.map(negated).reduce((a, b) => higher(a, b, work)));
  const [inner = certain(0)] = all;
  work.spendOnList(inner.totals.length);
  return mapped(inner, name === 'abs' ? Math.abs : (total) => rounded(name, total) + 0);
}
