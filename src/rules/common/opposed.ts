// A check against someone else's.
import { step } from '../contract/action';
import { bonusOf, isRolled, type Addend } from '../contract/addend';
import { happeningTo } from '../contract/crossing';
import {
  Refusal,
  together,
  type Args,
  type Consequence,
  type Outcome,
  type Plan,
  type Roll,
} from '../contract/plan';
import type { GameView } from '../contract/system';

export const RIVAL = '[vs|versus|against <who> [<their>]]';

/** The check as it is, unless the request names a rival. `phrase` is what they roll. */
export function againstRival(
  game: GameView,
  check: Plan,
  args: Args,
  phrase = args.text('their'),
): Plan {
  const rival = args.text('who');
  if (rival === undefined) return check;
  if (args.has('dc')) throw new Refusal('This roll has two targets. Leave one of them out.');
  if (phrase === undefined)
    throw new Refusal(`What does ${rival} roll? Write it as "vs ${rival}: Spot".`);
  const theirs = game.plan(rival, phrase);
  if (theirs.sum.length === 0 || theirs.target !== undefined || theirs.against) {
    throw new Refusal(
      `${rival}'s side must be one roll with no target of its own, such as "${rival}: Spot".`,
    );
  }
  return opposed(check, rival, theirs);
}

/** A tie goes to the higher modifier, and failing that is rolled again. `then` is what the result brings. */
export function opposed(
  check: Plan,
  rival: string,
  theirs: Plan,
  then?: (isWon: boolean, roll: Roll) => Consequence,
): Plan {
  const modifierOf = (sum: readonly Addend[]): number =>
    bonusOf(sum.filter(({ label }) => label !== 'taken'));
  const edge = modifierOf(check.sum) - modifierOf(theirs.sum);
  const canDiffer = isRolled(check.sum) || isRolled(theirs.sum);
  const plan: Plan = {
    ...check,
    title: `${check.title} vs ${rival}: ${theirs.title}`,
    against: theirs.sum,
    forbidden: check.forbidden ?? theirs.forbidden,
    notes: [
      ...(check.notes ?? []),
      edge === 0
        ? 'A tie is rolled again.'
        : `A tie goes to the higher modifier, ${edge > 0 ? 'this' : `${rival}'s`} one.`,
    ],
    settle(roll): Outcome {
      const { total, against = 0 } = roll;
      const margin = check.doomed ? -1 : theirs.doomed ? 1 : total - against || edge;
      if (margin === 0 && canDiffer)
        return { text: 'a tie', tied: true, follows: [step('tiebreak')] };
      // Each side pays, or earns, whatever its own system makes of the attempt.
      const { effects } = together(
        check.settle(roll),
        happeningTo(rival, theirs.settle({ total: against, against: total })),
      );
      return {
        verdict: margin >= 0 ? 'success' : 'failure',
        ...together({ text: check.doomed ?? theirs.doomed, effects }, then?.(margin >= 0, roll)),
      };
    },
    steps: (result) =>
      result.verdict === undefined
        ? [{ pattern: 'tiebreak', plan: () => plan }]
        : (check.steps?.(result) ?? []),
  };
  return plan;
}
