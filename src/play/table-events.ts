// The requests that have no name before them, and reach everyone.
import { printDuration } from '../record/duration';
import { Refusal, type Consequence, type Plan, type Verb } from '../rules/contract/plan';
import type { GameState } from '../state/game-state';
import { advance, battleEnding, battleOpening, oldBattle, pausedBattle } from './clock';
import { newSession } from './new-session';
import { nextPlace, orderOf, whoseTurn } from './turns';

export function tableEvents(game: GameState): Verb[] {
  const event = (title: string, note: string, settle: () => Consequence): Plan => ({
    title,
    notes: [note],
    sum: [],
    settle,
  });
  const round = (): Consequence => advance(game, orderOf(game));

  return [
    newSession(game),
    {
      pattern: '[start|begin] battle|combat',
      plan: () => ({
        ...event(
          'Start a battle',
          'It lasts until "end battle", across sessions if need be.',
          () => (game.inBattle ? { text: 'already under way' } : battleOpening(game)),
        ),
        forbidden: oldBattle(game, true) ?? pausedBattle(game),
      }),
    },
    {
      pattern: '[next] round|burst [<n>]',
      plan(args): Plan {
        const next = game.round + 1;
        const asked = args.number('n') ?? next;
        const skip = { amount: asked - next, unit: game.roundUnit };
        const mend =
          asked > next && game.inBattle
            ? `play "wait ${printDuration(skip)}" first`
            : `write ${next}`;
        return {
          ...event(
            `Round ${next}`,
            'The clock moves on, and a battle starts if none is open.',
            round,
          ),
          forbidden:
            asked === next
              ? oldBattle(game, false)
              : `The next ${game.roundUnit} is ${next}, not ${asked}. Leave out the number, or ${mend}.`,
        };
      },
    },
    {
      pattern: 'next [turn]',
      plan(): Plan {
        const order = orderOf(game);
        const [now, next] = [whoseTurn(game, order), nextPlace(game, order)];
        if (!next)
          return {
            ...event('Next round', 'With nobody in the order, a turn is a round.', round),
            forbidden: 'Nobody has a place in the fight yet. Play "initiative" first.',
          };
        const later = now && order.indexOf(next) > order.indexOf(now);
        const title = `${later ? '' : `Round ${game.round + 1}: `}${next.name}'s turn`;
        return {
          ...event(title, 'After the last in the order, a new round begins.', () =>
            advance(game, order, next),
          ),
          forbidden: oldBattle(game, false),
        };
      },
    },
    {
      pattern: 'end [of] battle|combat',
      plan: () =>
        event('End the battle', 'Monsters that are not unique are whole again.', () =>
          battleEnding(game),
        ),
    },
    {
      pattern: 'end [of] [the] session',
      when: () => true,
      plan(): never {
        throw new Refusal(
          'A session needs no ending. It lasts until you play "new session", in the next one\'s note.',
        );
      },
    },
    {
      pattern: 'wait [for] <duration>',
      plan(args): Plan {
        const takes = args.duration('duration');
        return {
          title: `Wait ${takes ? printDuration(takes) : ''}`,
          sum: [],
          takes,
          settle: () => ({}),
        };
      },
    },
  ];
}
