// Requests that anyone can make in any system, each played as one of that system's own.
import { INITIATIVE } from '../rules/common/initiative';
import { asTyped, stepFor } from '../rules/contract/action';
import { isRolled } from '../rules/contract/addend';
import { also, Refusal, type Args, type Plan, type Verb } from '../rules/contract/plan';
import type { Actor } from '../rules/contract/system';
import type { GameState } from '../state/game-state';

/** More than anyone can have lost. */
const ALL = 1_000_000;

function givePlan(game: GameState, giver: string, args: Args): Plan {
  const [taker = '', count] = [args.text('who'), args.number('n')];
  const what = [count, args.text('what')].filter((each) => each !== undefined).join(' ');
  if (taker === giver) throw new Refusal(`${giver} cannot be the one who is given it.`);
  const loss = game.plan(giver, `lose ${what}`);
  if (isRolled(loss.sum)) throw new Refusal('Roll the amount first, and then give it.');
  const handing = also(loss, () => ({ follows: [stepFor(taker, asTyped(`gain ${what}`))] }));
  return { ...handing, title: `Give ${what} to ${taker}` };
}

export function everydayVerbs(game: GameState, { name }: Actor): Verb[] {
  const give = (args: Args): Plan => givePlan(game, name, args);
  return [
    { pattern: 'give|hand [<n>] <what:text> to <who>', plan: give },
    { pattern: 'give|hand <who> [<n>] <what:text>', when: () => true, plan: give },
    {
      pattern: 'initiative|init <n>',
      when: () => true,
      plan: (args) => ({
        ...game.plan(name, INITIATIVE),
        sum: [{ amount: args.number('n') ?? 0, reason: 'As it was called' }],
      }),
    },
  ];
}

/** It stands before a system's own verbs, which would take `all` for a label. */
export function healingToFull(game: GameState, { name }: Actor): Verb {
  return {
    pattern:
      'heal|heals|regain|regains|recover|recovers [to] [all] [full|fully] [hp|wounds|damage]',
    when: (args) => args.has('all') || args.has('full'),
    plan(): Plan {
      const healing = game.plan(name, `regain ${ALL}`);
      return {
        ...healing,
        title: 'Heal in full',
        sum: [],
        settle: (roll) => healing.settle({ ...roll, total: ALL }),
      };
    },
  };
}
