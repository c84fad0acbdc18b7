// The arithmetic of a record, done from its own text.
import type { Face, Operand, Term } from './record';

/** Keeps 0.1 × 30 from being rounded as if it were not 3. */
const snapped = (value: number): number => Math.round(value * 1e9) / 1e9;

/** Fractions are dropped at once, as in d20, unless a rounding function around them says how. */
export function addUp(terms: readonly Term[], exact = false): number {
  return terms.reduce((sum, { sign, operand }) => sum + sign * valueOf(operand, exact), 0);
}

function valueOf(operand: Operand, exact: boolean): number {
  switch (operand.kind) {
    case 'number':
      return operand.value;
    case 'faces':
      return operand.faces.reduce((sum, die) => sum + (die.dropped ? 0 : (die.as ?? die.face)), 0);
    case 'group':
      return addUp(operand.terms, exact);
    case 'product': {
      const [left, right] = [valueOf(operand.left, exact), valueOf(operand.right, exact)];
      const value = operand.operator === '*' ? left * right : left / right;
      if (exact || Number.isInteger(value)) return value;
      return Math.floor(Number.isInteger(left) && Number.isInteger(right) ? value : snapped(value));
    }
    case 'call': {
      const { name, args } = operand;
      if (name === 'min' || name === 'max') return Math[name](...args.map((a) => addUp(a, exact)));
      if (name === 'abs') return Math.abs(addUp(args[0] ?? [], exact));
      const value = addUp(args[0] ?? [], true);
      return Number.isInteger(value) ? value : Math[name](snapped(value));
    }
  }
}

/** Every die, in the order rolled. */
export function facesIn(terms: readonly Term[]): Face[] {
  return terms.flatMap(({ operand }) => facesOf(operand));
}

function facesOf(operand: Operand): Face[] {
  switch (operand.kind) {
    case 'number':
      return [];
    case 'faces':
      return [...(operand.count ? facesOf(operand.count) : []), ...operand.faces];
    case 'group':
      return facesIn(operand.terms);
    case 'product':
      return [...facesOf(operand.left), ...facesOf(operand.right)];
    case 'call':
      return operand.args.flatMap(facesIn);
  }
}

/** What the leading dice came to: the natural roll of a check or an attack. */
export function naturalOf(terms: readonly Term[]): number | undefined {
  const [first] = terms;
  return first?.operand.kind === 'faces' ? addUp([first]) : undefined;
}
