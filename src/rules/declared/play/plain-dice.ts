// Plain dice in a situation: `d20 + 5 with advantage`.
import { printDice } from '../../../dice/print';

import { addendsOf, diceOf } from '../../contract/addend';
import { meets, versus, type Plan, type Verb } from '../../contract/plan';
import type { RuleBook } from '../../language/rule-book';
import { RuleSet } from '../../language/rule-set';
import { Scope } from '../../language/scope';
import { situationsNamed, spellingsOf, withDiceChanged } from './situations';

/** Only a situation that changes dice, and costs nothing, means anything without a character. */
export function plainDiceWith(book: RuleBook): Verb[] {
  const situation = spellingsOf(
    book
      .all(['situations'])
      .filter(
        ({ rules }) =>
          rules.length > 0 &&
          rules.every((rule) => rule.kind === 'roll change' && rule.change === 'dice'),
      ),
  );
  const plan: Verb['plan'] = (args): Plan => {
    const said = situationsNamed(book, args.list('situation'));
    const scope = new Scope({ name: '', rules: new RuleSet(book, said), value: () => undefined });
    const [{ sum, notes }, target] = [
      withDiceChanged(addendsOf(args.dice('dice')), scope, said),
      args.number('dc'),
    ];

    return {
      title: printDice(diceOf(sum)) + versus(target),
      topic: { kind: 'dice' },
      sum,
      target,
      notes,
      settle: ({ total }) => ({ verdict: meets(total, target) }),
    };
  };
  return situation.length === 0
    ? []
    : [
        {
          pattern: '<dice> [<dc>] with <situation...> [<dc>]',
          words: { situation },
          when: () => true,
          plan,
        },
      ];
}
