import { printDice } from '../dice/print';
import { addendsOf, meets, versus, type Plan, type Verb } from '../rules/plan';

export const plainDice: Verb = {
  pattern: '<dice> [<dc>]',
  plan(said): Plan {
    const [dice, target] = [said.dice('dice'), said.number('dc')];
    return {
      title: (dice ? printDice(dice) : '') + versus(target),
      topic: { kind: 'dice' },
      sum: addendsOf(dice),
      target,
      settle: ({ total }) => ({ verdict: meets(total, target) }),
    };
  },
};
