// The requests that have no name before them, and reach everyone.
import { printDuration, seconds, type Duration } from '../record/duration';
import { begin, count, end, ownedBy, TABLE, type Effect } from '../record/effect';
import { befalling } from '../rules/contract/crossing';
import { also, together, type Consequence, type Plan, type Verb } from '../rules/contract/plan';
import type { TableEvent } from '../rules/contract/system';
import { TURN, type GameState } from '../state/game-state';
import { newSession } from './new-session';
import { orderOf, whoseTurn } from './turns';

export function tableEvents(stage: GameState): Verb[] {
  const event = (title: string, note: string, settle: () => Consequence): Plan => ({
    title,
    notes: [note],
    sum: [],
    settle,
  });
  const opening = (): Consequence =>
    stage.inBattle
      ? {}
      : together(
          onTable(begin('battle')),
          tell(stage, () => ({ kind: 'battle' })),
        );
  const round = (): Consequence =>
    together(
      opening(),
      passing(stage, { amount: 1, unit: stage.roundUnit }, () => ({ kind: 'round' })),
    );
  return [
    newSession(stage),
    {
      pattern: '[start|begin] battle|combat',
      plan: () =>
        event('Start a battle', 'It lasts until "end battle", across sessions if need be.', () =>
          stage.inBattle ? { text: 'already under way' } : opening(),
        ),
    },
    {
      pattern: '[next] round|burst [<n>]',
      plan(said): Plan {
        const next = stage.round + 1;
        const asked = said.number('n') ?? next;
        const skip = { amount: asked - next, unit: stage.roundUnit };
        const mend =
          asked > next && stage.inBattle
            ? `play "wait ${printDuration(skip)}" first`
            : `write ${next}`;
        return {
          ...event(
            `Round ${next}`,
            'The clock moves on, and a battle starts if none is open.',
            () => together(round(), stage.turn === undefined ? {} : onTable(end(TURN))),
          ),
          forbidden:
            asked === next
              ? undefined
              : `The next ${stage.roundUnit} is ${next}, not ${asked}. Leave out the number, or ${mend}.`,
        };
      },
    },
    {
      pattern: 'next [turn]',
      plan(): Plan {
        const order = orderOf(stage);
        const now = whoseTurn(stage, order);
        const later = now && order.slice(order.indexOf(now) + 1).find(({ isOut }) => !isOut);
        const next = later ?? order.find(({ isOut }) => !isOut);
        if (!next)
          return {
            ...event('Next round', 'With nobody in the order, a turn is a round.', round),
            forbidden: 'Nobody has a place in the fight yet. Play "initiative" first.',
          };
        const title = `${later ? '' : `Round ${stage.round + 1}: `}${next.name}'s turn`;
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
            tell(stage, () => ({ kind: 'end battle' })),
            onTable(end('battle')),
          ),
        ),
    },
    {
      pattern: 'wait [for] <duration>',
      plan(said): Plan {
        const takes = said.duration('duration');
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
export function onTheClock(plan: Plan, stage: GameState, doers: readonly string[]): Plan {
  const { takes, rests } = plan;
  if (!takes || takes.amount === 0) return plan;
  const eventFor = (name: string): TableEvent => ({
    kind: 'time',
    seconds: seconds(takes),
    rests: doers.includes(name) ? rests : undefined,
  });
  let passed: Consequence | undefined;
  return also(plan, () => (passed ??= passing(stage, takes, eventFor)));
}

function onTable(effect: Effect): Consequence {
  return { effects: ownedBy(TABLE, [effect]) };
}

function tell(stage: GameState, eventFor: (name: string) => TableEvent): Consequence {
  return together(
    ...stage.present().map((name) => befalling(name, stage.actor(name).at?.(eventFor(name)) ?? {})),
  );
}

function passing(
  stage: GameState,
  duration: Duration,
  eventFor: (name: string) => TableEvent,
): Consequence {
  const then = stage.clock + seconds(duration);
  const ending = stage.present().flatMap((name) =>
    stage
      .things(name)
      .filter(({ until = Infinity }) => until <= then)
      .map((thing) => ({ text: `${name}: ${thing.name} ends` })),
  );
  return together(
    onTable(count(`${duration.unit}s`, duration.amount)),
    tell(stage, eventFor),
    ...ending,
  );
}
