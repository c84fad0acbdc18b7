// A declared formula as the labelled terms of a sum.
import { boundsOf } from '../../../dice/bounds';
import type { Expression } from '../../../dice/expression';
import { parseDice } from '../../../dice/parse';
import { addendsOf, bonusOf, type Addend } from '../../contract/addend';
import { Refusal } from '../../contract/plan';
import type { Case, Cases } from '../../language/declaration';
import { folded, withSides, type Values } from '../../language/formula';
import type { Holding } from '../../language/holding';
import type { Formula, Test } from '../../language/rule';
import type { Scope } from '../../language/scope';

/** The names that stand for something of one roll: `stat`, `weapon`. */
export type Locals = Readonly<Record<string, readonly Addend[]>>;

/** Holds a system's own formulas, which belong to no definition. */
export const THE_SYSTEM: Holding = { definition: { name: '', section: 'everyone', rules: [] } };

/** A formula names something that its character lacks, or that cannot be worked out. */
export class MissingValue extends Refusal {
  constructor(
    owner: string,
    readonly value: string,
  ) {
    super(`${owner} has no "${value}".`);
  }
}

export function holdsIn(scope: Scope, test: Test | undefined): boolean {
  return !test || scope.passes(test, THE_SYSTEM);
}

export function caseIn(scope: Scope, cases: Cases | undefined): Case | undefined {
  return cases?.find(({ when }) => holdsIn(scope, when));
}

/** The value that a term rests on: `proficiency` for `proficiency * rank`, and the greater in a `max`. */
function labelIn(expression: Expression): string | undefined {
  switch (expression.kind) {
    case 'sum':
      return expression.terms.map(({ label, value }) => label ?? labelIn(value)).find(Boolean);
    case 'product':
      return labelIn(expression.left) ?? labelIn(expression.right);
    case 'call': {
      const chosen = expression.args.find((arg) => boundsOf(arg).min === boundsOf(expression).min);
      return (chosen && labelIn(chosen)) ?? expression.args.map(labelIn).find(Boolean);
    }
    default:
      return undefined;
  }
}

/** Terms of 0 are left out. Throws a `Refusal`. */
export function termsIn(scope: Scope, formula: Formula, locals: Locals = {}): Addend[] {
  const { name } = scope.bearer;
  if (typeof formula === 'number') return formula === 0 ? [] : [{ amount: formula }];
  const own = scope.valuesFor(THE_SYSTEM);
  const local = (key: string | undefined): readonly Addend[] | undefined =>
    key !== undefined && Object.hasOwn(locals, key) ? locals[key] : undefined;
  const values: Values = (key) => (local(key) ? bonusOf(local(key) ?? []) : own(key));
  const text = withSides(formula, values);
  const parsed = parseDice(text, { values });
  if ('fault' in parsed) {
    const { message, start } = parsed.fault;
    const word = /^\p{L}[\p{L}\p{M}\p{N} ]*/u.exec(text.slice(start))?.[0].trim();
    if (word !== undefined && message.includes('is not dice'))
      throw new MissingValue(name, word.toLowerCase());
    throw new Refusal(`"${formula}" cannot be worked out for ${name}. ${message}`);
  }
  return parsed.sum.terms.flatMap(({ sign, value, label: written }): readonly Addend[] => {
    const spread = value.kind === 'constant' ? local(written) : undefined;
    if (spread && sign * boundsOf(value).min === bonusOf(spread)) return spread;
    const amount = folded(value);
    if (typeof amount !== 'number')
      return addendsOf(
        { kind: 'sum', terms: [{ sign, value: amount, label: written }] },
        'The dice',
      );
    const found = written ?? labelIn(value);
    const label = local(found)?.[0]?.label ?? found;
    return amount === 0
      ? []
      : [
          {
            amount: sign * amount,
            label,
            reason: label && own(label) !== undefined ? `${name}'s ${label}` : undefined,
          },
        ];
  });
}
