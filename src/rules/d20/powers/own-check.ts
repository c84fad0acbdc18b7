// A power that is its user's own roll, as wild empathy and a demon's summoning are.
import { pool } from '../../../dice/expression';
import { capitalised } from '../../../record/prose';
import { asTyped } from '../../contract/action';
import { addendsOf } from '../../contract/addend';
import { meets, versus, type Args, type Plan } from '../../contract/plan';
import { termsOfFormula } from '../../language/formula';
import type { Scope } from '../../language/scope';
import { D20 } from '../character/checks';
import { amountOfPart, partOf, remindersOf, type Use } from './use';

/** `called` is such as `4d10 dretches`. Their number is rolled as a step. */
function summoning(use: Use, scope: Scope, called: string): Plan {
  const chance = amountOfPart(scope, use.holding, 'chance');
  const come = /^\d*d\d/.test(called)
    ? { follows: [asTyped(called)] }
    : { text: `summons ${called}` };
  return {
    title: `Summon ${called}`,
    sum:
      chance === undefined ? [] : [{ amount: pool(1, 100), reason: `${chance} or less succeeds` }],
    reasons: () => remindersOf(use, scope),
    settle: ({ total }) =>
      chance === undefined
        ? come
        : total <= chance
          ? { verdict: 'success', ...come }
          : { verdict: 'failure' },
  };
}

export function ownCheck(use: Use, scope: Scope, args: Args): Plan | undefined {
  const { holding } = use;
  const { name } = holding.definition;
  const called = partOf(scope, holding, 'summons')?.word;
  if (called !== undefined) return summoning(use, scope, called);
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
