// A power that is its user's own roll, as wild empathy is.
import { capitalised } from '../../../record/prose';
import { addendsOf } from '../../contract/addend';
import { meets, versus, type Args, type Plan } from '../../contract/plan';
import { termsOfFormula } from '../../language/formula';
import type { Scope } from '../../language/scope';
import { D20 } from '../character/checks';
import { partOf, remindersOf, type Use } from './use';

export function ownCheck(use: Use, scope: Scope, args: Args): Plan | undefined {
  const { holding } = use;
  const { name } = holding.definition;
  const formula = partOf(scope, holding, 'check')?.amount;
  if (formula === undefined) return undefined;
  const terms = termsOfFormula(formula, scope.valuesFor(holding)) ?? [];
  const target = args.number('dc');
  return {
    title: capitalised(name) + versus(target),
    topic: { kind: 'feature', name: name.toLowerCase(), deeds: ['act'] },
    sum: [
      D20,
      ...terms.map((term) => ({ ...term, label: name.toLowerCase(), reason: String(formula) })),
      ...addendsOf(args.dice('bonus'), 'A circumstance'),
    ],
    target,
    reasons: () => remindersOf(use, scope),
    settle: ({ total }) => ({ verdict: meets(total, target) }),
  };
}
