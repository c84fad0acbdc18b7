import { change, ownedBy, TABLE } from '../record/effect';
import { Refusal, type Plan, type Verb } from '../rules/contract/plan';
import type { GameState } from '../state/game-state';

const LAST_SESSION = 99_999;

export function newSession(game: GameState): Verb {
  return {
    pattern: 'new session [<n>]',
    plan(args): Plan {
      const next = game.started ? game.session + 1 : 1;
      const session = args.number('n') ?? next;
      if (game.started && session < next) {
        throw new Refusal(`Session ${game.session} is already open, so the next one is ${next}.`);
      }
      if (session > LAST_SESSION) throw new Refusal(`Sessions are numbered up to ${LAST_SESSION}.`);
      return {
        title: `Start session ${session}`,
        notes: ['Everything that is counted by the session starts afresh.'],
        sum: [],
        opens: session,
        // With a number, nothing else would tell it from a campaign that comes to Rollbook late.
        settle: () =>
          game.started && args.number('n') !== undefined
            ? { effects: ownedBy(TABLE, [change('session', game.session, session)]) }
            : {},
      };
    },
  };
}
