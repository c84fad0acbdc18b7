// Requests that anyone can make in any system, each played as one of that system's own.
import { INITIATIVE } from '../rules/common/initiative';
import {
  together,
  unlessRefused,
  type Outcome,
  type Plan,
  type Verb,
} from '../rules/contract/plan';
import type { Actor } from '../rules/contract/system';
import type { GameState } from '../state/game-state';

/** More than anyone can have lost. */
const ALL = 1_000_000;

export function calledInitiative(game: GameState, { name }: Actor): Verb {
  return {
    pattern: 'initiative|init <n>',
    when: () => true,
    plan: (args) => ({
      ...game.plan(name, INITIATIVE),
      sum: [{ amount: args.number('n') ?? 0, reason: 'As it was called' }],
    }),
  };
}

/** It stands before a system's own verbs, which would take `all` for a label. */
export function healingToFull(game: GameState, actor: Actor): Verb {
  return {
    pattern:
      'heal|heals|regain|regains|recover|recovers [to] [all] [full|fully] [hp|wounds|damage]',
    when: (args) => args.has('all') || args.has('full'),
    plan(): Plan {
      const healing = game.plan(actor.name, `regain ${ALL}`);
      // Wound points beside vitality mend by a request of their own.
      const wounds = Object.hasOwn(actor.values(), 'wp')
        ? unlessRefused(() => game.plan(actor.name, `regain ${ALL} wp`))
        : undefined;
      return {
        ...healing,
        title: 'Heal in full',
        sum: [],
        settle(roll): Outcome {
          const [usual, deeper] = [healing, wounds].map((each) =>
            each?.settle({ ...roll, total: ALL }),
          );
          return deeper?.effects?.length
            ? together(deeper, usual?.effects?.length ? usual : undefined)
            : { ...usual };
        },
      };
    },
  };
}
