// Dice where a verb takes a number: `wait 1d4 hours`, `award 2d6 xp`.
import { boundsOf } from '../dice/bounds';
import { parseDice } from '../dice/parse';
import { asTyped } from '../rules/contract/action';
import { addendsOf } from '../rules/contract/addend';
import type { Outcome, Plan } from '../rules/contract/plan';

const DICE = /(?<![\p{L}\d])\d*d(?:\d+|%)(?: ?[-+*x×] ?(?:\d*d)?\d+(?:,\d{3})*)*(?![\p{L}\d])/giu;

/** The first dice in a phrase that could be a number. `planOf` reads the phrase with one in their place. */
export function withRolledAmount(
  phrase: string,
  who: string | undefined,
  planOf: (phrase: string) => Plan | undefined,
): Plan | undefined {
  for (const { 0: typed, index } of phrase.matchAll(DICE)) {
    const dice = parseDice(typed);
    if ('fault' in dice) continue;
    const asking = (amount: number): string =>
      phrase.slice(0, index) + Math.max(0, amount) + phrase.slice(index + typed.length);
    const least = planOf(asking(Math.max(1, boundsOf(dice.sum).min)));
    if (!least) continue;
    return {
      title: phrase,
      sum: addendsOf(dice.sum),
      forbidden: least.forbidden,
      settle({ total }): Outcome {
        const plan = planOf(asking(total));
        // What has dice of its own, or cannot be done with this amount, gets a line of its own.
        return plan?.sum.length === 0 && !plan.steps && plan.forbidden === least.forbidden
          ? plan.settle({ total: 0 })
          : { follows: [{ ...asTyped(asking(total)), actor: who }] };
      },
    };
  }
  return undefined;
}
