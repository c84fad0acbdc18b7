// A definition's rules as one casting or one bearer has them, for describing it: `+3 natural armour`, and not its formula.
import { printAddends } from '../contract/addend';
import { squash } from '../contract/fields';
import { termsOfFormula, type Values } from './formula';
import type { Holding } from './holding';
import { CHOSEN } from './read-test';
import { isLasting, isSustained, roleOf } from './roles';
import type { Definition, Formula, Rule, Test } from './rule';
import type { Scope } from './scope';

type Has = (tag: string) => boolean | undefined;

/** A test with what it asks of the choice settled, and of what the bearer is known to have or lack. */
function settled(test: Test, choice = 'none', has?: Has): Test | boolean {
  if (test.test === 'bearer') return has?.(test.tag) ?? test;
  if (test.test === 'choice') return squash(test.tag) === squash(choice);
  if (test.test === 'weapon' && test.tag === CHOSEN)
    return choice !== 'none' && { ...test, tag: choice };
  if (test.test === 'not') {
    const of = settled(test.of, choice, has);
    return typeof of === 'boolean' ? !of : { ...test, of };
  }
  if (!('of' in test)) return test;
  const parts = test.of.map((each) => settled(each, choice, has));
  const decisive = test.test === 'or';
  if (parts.includes(decisive)) return decisive;
  const of = parts.filter((each) => typeof each !== 'boolean');
  return of.length > 1 ? { ...test, of } : (of[0] ?? !decisive);
}

/** An item or a condition has only its amount to work out, which is 0 unless its name gives one. */
export function asCast(holding: Holding): Definition {
  const { definition, casterLevel, amount, dc } = holding;
  if (definition.section !== 'spells')
    return roleOf(definition) === 'standing'
      ? workedOut(holding, (name) => (name === 'amount' ? (amount ?? 0) : undefined))
      : definition;
  const known = new Map(Object.entries({ 'caster level': casterLevel, amount, dc }));
  return workedOut(holding, (name) => known.get(name));
}

/** A feat or a feature at its bearer's level, less the rules that wait for a feature which they lack. */
export function asHeld(holding: Holding, scope: Scope): Definition {
  const own = scope.valuesFor(holding);
  // The line gives an option's or a power's amount.
  const isAsked = holding.amount === undefined && roleOf(holding.definition) !== 'standing';
  return workedOut(
    holding,
    (name) => (name === 'amount' && isAsked ? undefined : own(name)),
    (tag) => {
      const feature = scope.bearer.rules.book.find(tag);
      const isFixed =
        feature &&
        ['feats', 'features'].includes(feature.section) &&
        roleOf(feature) === 'standing';
      return isFixed ? scope.is(tag) : undefined;
    },
  );
}

function workedOut({ definition, choice }: Holding, values: Values, has?: Has): Definition {
  const worked = (formula: Formula): Formula => {
    const terms = termsOfFormula(formula, values);
    const text = terms ? printAddends(terms) : formula;
    return Number.isNaN(Number(text)) ? text : Number(text);
  };
  const rules = definition.rules.flatMap((rule): Rule[] => {
    const when = rule.when ? settled(rule.when, choice, has) : true;
    if (when === false) return [];
    if (rule.kind === 'action' && rule.part === 'choices' && choice !== undefined) return [];
    return [
      {
        ...rule,
        ...('amount' in rule && rule.amount !== undefined && { amount: worked(rule.amount) }),
        ...(rule.kind === 'protection' && rule.against === CHOSEN && choice && { against: choice }),
        when: when === true ? undefined : when,
      },
    ];
  });
  return { ...definition, rules };
}

/** The same once it is in force, when how it got there no longer matters. */
export function asInForce(holding: Holding): Definition {
  const definition = asCast(holding);
  const answers = definition.rules.some(
    (rule) => rule.kind === 'action' && rule.part.endsWith(' hit'),
  );
  const matters = (rule: Rule): boolean =>
    isLasting(rule) || (rule.kind === 'action' && rule.part === 'wears out after');
  return definition.section !== 'spells' || isSustained(definition) || answers
    ? definition
    : { ...definition, rules: definition.rules.filter(matters) };
}
