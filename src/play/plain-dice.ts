import { describeDice } from '../dice/describe';
import { sumOf } from '../dice/expression';
import { printDice } from '../dice/print';
import { addendsOf } from '../rules/contract/addend';
import { meets, Refusal, versus, type Plan, type Verb } from '../rules/contract/plan';
import type { TypedDice } from './dice-slot';

export const plainDice: Verb = {
  pattern: '<dice:roll> [<dc>]',
  plan(args): Plan {
    const dice: TypedDice = args.dice('dice') ?? sumOf([]);
    if (dice.target !== undefined && args.has('dc')) {
      throw new Refusal('This roll has two targets. Leave one of them out.');
    }
    const target = dice.target ?? args.number('dc');
    return {
      title: printDice(dice) + versus(target),
      topic: { kind: 'dice' },
      sum: addendsOf(dice),
      target,
      notes: [describeDice({ sum: dice, target, critical: dice.critical, tool: dice.tool })],
      settle: ({ total }) => ({ verdict: meets(total, target) }),
    };
  },
};
