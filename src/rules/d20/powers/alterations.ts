// What metamagic does to a spell's dice and to its time.
import { boundsOf } from '../../../dice/bounds';
import { parseDice } from '../../../dice/parse';
import { addendsOf, diceOf, isRolled, printAddends, type Addend } from '../../contract/addend';
import { termsOfFormula, type Values } from '../../language/formula';
import type { Lasting, RuleOf } from '../../language/rule';

/** The words that carry it from line to line, by the tag that a feat gives for each. */
export const ALTERATIONS = {
  empowering: 'empowered',
  maximizing: 'maximized',
  extending: 'extended',
} as const;

export type Alteration = (typeof ALTERATIONS)[keyof typeof ALTERATIONS];

function parsed(text: string): Addend[] {
  const dice = parseDice(text);
  return 'sum' in dice ? addendsOf(dice.sum) : [];
}

/** With both, the half that is added is rolled. `keepsDice` is for healing, which some systems count by the die. */
export function alteredDice(
  terms: readonly Addend[],
  alterations: readonly Alteration[] = [],
  keepsDice = false,
): readonly Addend[] {
  const [isEmpowered, isMaximized] = [
    alterations.includes('empowered'),
    alterations.includes('maximized'),
  ];
  if (!isRolled(terms) || (!isEmpowered && !isMaximized)) return terms;
  const dice = printAddends(terms);
  if (!isMaximized) return parsed(`floor((${dice})*3/2)`);
  const most = keepsDice
    ? parsed(dice.replace(/d(\d+)(?=$|[-+])/g, 'd$1min$1'))
    : [{ amount: boundsOf(diceOf(terms)).max }];
  return isEmpowered ? [...most, ...parsed(`floor((${dice})/2)`)] : most;
}

export function alteredTime(lasts: Lasting, alterations: readonly Alteration[] = []): Lasting {
  return alterations.includes('extended') ? { ...lasts, amount: `(${lasts.amount}) * 2` } : lasts;
}

export function alteredOutcome(
  rule: RuleOf<'trigger'>,
  values: Values,
  alterations: readonly Alteration[] = [],
): RuleOf<'trigger'> {
  if (alterations.length === 0) return rule;
  const terms = rule.amount === undefined ? undefined : termsOfFormula(rule.amount, values);
  return {
    ...rule,
    amount: terms
      ? printAddends(alteredDice(terms, alterations, rule.action === 'regain'))
      : rule.amount,
    duration: rule.duration && alteredTime(rule.duration, alterations),
  };
}
