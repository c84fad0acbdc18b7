// The requests that have no name before them, and reach everyone.
import { printDuration, seconds, type Duration } from '../record/duration';
import { begin, count, end, ownedBy, TABLE, type Effect } from '../record/effect';
import { happeningTo } from '../rules/contract/crossing';
import { also, together, type Consequence, type Plan, type Verb } from '../rules/contract/plan';
import type { TableEvent } from '../rules/contract/system';
import { TURN, type GameState } from '../state/game-state';
import { newSession } from './new-session';
import { orderOf, whoseTurn } from './turns';

export function tableEvents(game: GameState): Verb[] {
  const event = (title: string, note: string, settle: () => Consequence): Plan => ({
    title,
    notes: [note],
    sum: [],
    settle,
  });
  const opening = (): Consequence =>
    game.inBattle
      ? {}
      : together(
          onTable(begin('battle')),
          tell(game, () => ({ kind: 'battle' })),
        );
  const round = (): Consequence =>
    together(
      opening(),
      passing(game, { amount: 1, unit: game.roundUnit }, () => ({ kind: 'round' })),
    );
  return [
    newSession(game),
    {
      pattern: '[start|begin] battle|combat',
      plan: () =>
        event('Start a battle', 'It lasts until "end battle", across sessions if need be.', () =>
          game.inBattle ? { text: 'already under way' } : opening(),
        ),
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
            () => together(round(), game.turn === undefined ? {} : onTable(end(TURN))),
          ),
          forbidden:
            asked === next
              ? undefined
              : `The next ${game.roundUnit} is ${next}, not ${asked}. Leave out the number, or ${mend}.`,
        };
      },
    },
    {
      pattern: 'next [turn]',
      plan(): Plan {
        const order = orderOf(game);
        const now = whoseTurn(game, order);
        const later = now && order.slice(order.indexOf(now) + 1).find(({ isOut }) => !isOut);
        const next = later ?? order.find(({ isOut }) => !isOut);
        if (!next)
          return {
            ...event('Next round', 'With nobody in the order, a turn is a round.', round),
            forbidden: 'Nobody has a place in the fight yet. Play "initiative" first.',
          };
        const title = `${later ? '' : `Round ${game.round + 1}: `}${next.name}'s turn`;
        return event(title, 'After the last in the order, a new round begins.', () =>
          together(later ? {} : round(), onTable(begin(TURN, { detail: next.name }))),
        );
      },
    },
    {
      pattern: 'end [of] battle|combat',
      plan: () =>
        event('End the battle', 'Monsters that are not unique are whole again.', () =>
          together(
            tell(game, () => ({ kind: 'end battle' })),
            onTable(end('battle')),
          ),
        ),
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

/** The plan, with the time that it takes put on the clock. */
export function onTheClock(plan: Plan, game: GameState, doers: readonly string[]): Plan {
  const { takes, rests } = plan;
  if (!takes || takes.amount === 0) return plan;
  const eventFor = (name: string): TableEvent => ({
    kind: 'time',
    seconds: seconds(takes),
    rests: doers.includes(name) ? rests : undefined,
  });
  let passed: Consequence | undefined;
  return also(plan, () => (passed ??= passing(game, takes, eventFor)));
}

function onTable(effect: Effect): Consequence {
  return { effects: ownedBy(TABLE, [effect]) };
}

function tell(game: GameState, eventFor: (name: string) => TableEvent): Consequence {
  return together(
    ...game.present().map((name) => happeningTo(name, game.actor(name).at?.(eventFor(name)) ?? {})),
  );
}

function passing(
  game: GameState,
  duration: Duration,
  eventFor: (name: string) => TableEvent,
): Consequence {
  const then = game.clock + seconds(duration);
  const ending = game.present().flatMap((name) =>
    game
      .activeEffects(name)
      .filter(({ until = Infinity }) => until <= then)
      .map((thing) => ({ text: `${name}: ${thing.name} ends` })),
  );
  return together(
    onTable(count(`${duration.unit}s`, duration.amount)),
    tell(game, eventFor),
    ...ending,
  );
}
