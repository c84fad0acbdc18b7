// Formulas are the dice grammar, with names for a character's values.
import { boundsOf } from '../../dice/bounds';
import { constantTerm, sumOf, type Expression, type Sum } from '../../dice/expression';
import { parseDice } from '../../dice/parse';
import { addendsOf, bonusOf, type Addend } from '../contract/addend';
import type { Formula } from './rule';
import { Mistake } from './vocabulary';
import { remembering, type Values } from './worked-formulas';

export type { Values };

function isDice(expression: Expression): boolean {
  switch (expression.kind) {
    case 'constant':
      return false;
    case 'pool':
      return true;
    case 'sum':
      return expression.terms.some(({ value }) => isDice(value));
    case 'product':
      return isDice(expression.left) || isDice(expression.right);
    case 'call':
      return expression.args.some(isDice);
  }
}

const NAMED_SIDES = /(?<![\p{L}])d\(([^()]+)\)/giu;

/** `1d(hit die)` is `1d8`. A die whose sides are not known is left as it is, for the parser to refuse. */
export function withSides(formula: string, values: Values): string {
  return formula.replace(NAMED_SIDES, (whole, name: string) => {
    const sides = values(name.trim().toLowerCase());
    return sides === undefined ? whole : `d${sides}`;
  });
}

/** `(ceil(7 / 2))d6` is `4d6`. */
export function folded(expression: Expression): number | Expression {
  if (!isDice(expression)) return boundsOf(expression).min + 0;
  const inner = (part: Expression): Expression => {
    const value = folded(part);
    if (typeof value !== 'number') return value;
    return value < 0 ? sumOf([constantTerm(value)]) : { kind: 'constant', value };
  };
  const terms = ({ terms }: Sum): Sum =>
    sumOf(terms.map(({ sign, value }) => ({ sign, value: inner(value) })));
  if (expression.kind === 'sum') return terms(expression);
  if (expression.kind === 'call') return { ...expression, args: expression.args.map(terms) };
  if (expression.kind === 'product')
    return { ...expression, left: inner(expression.left), right: inner(expression.right) };
  if (expression.kind !== 'pool' || typeof expression.count === 'number') return expression;
  const count = folded(expression.count);
  if (typeof count !== 'number') return expression;
  return count > 0 ? { ...expression, count } : 0;
}

/** Its dice, and then its numbers as one. Nothing if a value is missing or it cannot be worked out. */
export function termsOfFormula(formula: Formula, values: Values): Addend[] | undefined {
  return typeof formula === 'number'
    ? [{ amount: formula }]
    : termsOfText(formula, values)?.slice();
}

const termsOfText = remembering((formula, values): readonly Addend[] | undefined => {
  const parsed = parseDice(withSides(formula, values), { values });
  if ('fault' in parsed) return undefined;
  const terms = parsed.sum.terms.flatMap(({ sign, value }): Addend[] => {
    const amount = folded(value);
    return typeof amount === 'number'
      ? [{ amount: sign * amount + 0 }]
      : addendsOf({ kind: 'sum', terms: [{ sign, value: amount }] });
  });
  const [dice, bonus] = [terms.filter(({ amount }) => typeof amount !== 'number'), bonusOf(terms)];
  return bonus !== 0 || dice.length === 0 ? [...dice, { amount: bonus }] : dice;
});

export function valueOfFormula(formula: Formula, values: Values): number | undefined {
  if (typeof formula === 'number') return formula;
  const terms = termsOfFormula(formula, values);
  return terms && bonusOf(terms);
}

interface ReadFormula {
  readonly amount: Formula;
  readonly label?: string;
  readonly names: readonly string[];
  readonly hasDice: boolean;
}

/** Any value stands as this while a formula is checked, so that `x - 1` is safe to divide by. */
const STAND_IN = 7;

/** `isValue` says which runs of words are one name. Any single word may be a counter's. */
export function readFormula(text: string, isValue: (name: string) => boolean): ReadFormula {
  const names = new Set<string>();
  const values: Values = (name) => {
    if (name.includes(' ') && !isValue(name)) return undefined;
    names.add(name);
    return STAND_IN;
  };
  const sided = withSides(text, values);
  const parsed = parseDice(sided, { values });
  if ('fault' in parsed) {
    const { message, start, end, fix } = parsed.fault;
    throw new Mistake(message, sided.slice(start, end), fix);
  }
  if (parsed.target !== undefined || parsed.critical)
    throw new Mistake(`"${text}" is more than an amount.`, text);
  // The parser labels a value with its own name, which is no label of the writer's.
  const labels = parsed.sum.terms.map(({ label }) => (names.has(label ?? '') ? undefined : label));
  const label = labels.at(-1);
  const stray = labels.slice(0, -1).find((each) => each !== undefined);
  if (stray !== undefined)
    throw new Mistake(`"${stray}" must stand last. Give each kind of amount its own rule.`, stray);
  const hasDice = isDice(parsed.sum);
  const bare = label === undefined ? text : text.slice(0, text.lastIndexOf(label));
  const amount =
    names.size === 0 && !hasDice ? boundsOf(parsed.sum).min + 0 : bare.replace(/[\s[(]+$/, '');
  return { amount, label, names: [...names], hasDice };
}
