// What happens as time passes: effects end, and each creature's turn comes and goes.
import { seconds, SECONDS_IN } from '../record/duration';
import { begin, count, end, ownedBy, TABLE, type Effect } from '../record/effect';
import { sameName } from '../record/names';
import { happeningTo } from '../rules/contract/crossing';
import { also, together, type Consequence, type Plan } from '../rules/contract/plan';
import type { TableEvent } from '../rules/contract/system';
import type { ActiveEffect } from '../rules/contract/tally';
import type { GameState } from '../state/game-state';
import { TURN } from '../state/ledger';
import { DELAYING, orderOf, whoseTurn, type Place } from './turns';
import { delaysEnded } from './waiting';

/** No battle outlasts a night's rest, so one whose end was forgotten ends with it. */
const LONGEST_LULL = 8 * SECONDS_IN.hour;

export function onTable(effect: Effect): Consequence {
  return { effects: ownedBy(TABLE, [effect]) };
}

/** What an event brings each of these, or else everyone present. */
export function tell(
  game: GameState,
  eventFor: (name: string) => TableEvent,
  names = game.present(),
): Consequence {
  return together(
    ...names.map((name) => happeningTo(name, game.actor(name).at?.(eventFor(name)) ?? {})),
  );
}

interface Ending {
  readonly name: string;
  readonly effect: ActiveEffect;
}

/** The effects that are over at a time. One that waits for a turn is over once that `hasCome`. */
function endingBy(game: GameState, then: number, hasCome: (turn: string) => boolean): Ending[] {
  return game.present().flatMap((name) =>
    game
      .activeEffects(name)
      .filter(
        ({ until = Infinity, turn }) =>
          until < then || (until === then && (turn === undefined || hasCome(turn))),
      )
      .map((effect) => ({ name, effect })),
  );
}

function ended(game: GameState, endings: readonly Ending[], then: number): Consequence {
  return together(
    ...endings.map(({ name, effect }) => {
      const { until = then, turn } = effect;
      // The clock alone would leave it in force until the next round.
      const effects = turn !== undefined && until === then ? [end(effect.name)] : [];
      return happeningTo(
        name,
        together(
          { text: `${effect.name} ends`, effects },
          game.actor(name).ended?.(effect, then - until),
        ),
      );
    }),
  );
}

/** The plan, with the time that it takes put on the clock. */
export function onTheClock(plan: Plan, game: GameState, doers: readonly string[]): Plan {
  const { takes, rests } = plan;
  if (!takes || takes.amount === 0) return plan;
  const [resting, then] = [new Set(doers), game.clock + seconds(takes)];
  let passed: Consequence | undefined;
  return also(
    plan,
    () =>
      (passed ??= together(
        onTable(count(`${takes.unit}s`, takes.amount)),
        ended(
          game,
          endingBy(game, then, () => true),
          then,
        ),
        tell(game, (name) => ({
          kind: 'time',
          seconds: seconds(takes),
          rests: resting.has(name) ? rests : undefined,
        })),
        game.inBattle && seconds(takes) >= LONGEST_LULL
          ? together({ text: 'the battle is over' }, battleEnding(game))
          : {},
      )),
  );
}

export function battleEnding(game: GameState): Consequence {
  return together(
    tell(game, () => ({ kind: 'end battle' })),
    delaysEnded(game),
    onTable(end('battle')),
  );
}

/** Why the open battle is unlikely to be the one that a request means, if it is. */
export function oldBattle(
  { inBattle, fought, session, clock }: GameState,
  isOpening: boolean,
): string | undefined {
  const isOld = clock - fought.clock >= SECONDS_IN.hour || (isOpening && fought.session < session);
  if (!inBattle || !isOld) return undefined;
  return `A battle of session ${fought.session} was never ended, and its monsters keep their wounds. Play "end battle" first, unless this is the same one.`;
}

export function battleOpening(game: GameState): Consequence {
  return game.inBattle
    ? {}
    : together(
        onTable(begin('battle')),
        tell(game, () => ({ kind: 'battle' })),
      );
}

/**
 * Moves on to someone's turn, or with nobody named to the next round as a whole. Those whose turns are
 * not played one by one have them as a round begins: everyone after `round`, and else those with no place.
 * A turn that `isPutOff` does not end now, and does not start again when it is taken.
 */
export function advance(game: GameState, next?: Place, isPutOff = false): Consequence {
  const order = orderOf(game).map(({ name }) => name);
  const placeOf = (name: string | undefined): number =>
    order.findIndex((each) => sameName(each, name ?? ''));
  const now = placeOf(whoseTurn(game, orderOf(game))?.name);
  const isNewRound = !next || now < 0 || placeOf(next.name) <= now;
  const then = game.clock + (isNewRound ? SECONDS_IN[game.roundUnit] : 0);
  const endings = endingBy(game, then, (turn) => placeOf(turn) <= Math.max(0, placeOf(next?.name)));

  const { takesTurns, round } = game;
  const isSkipped = (name: string): boolean => takesTurns && !next && placeOf(name) > now;
  const endsTurn = (name: string): boolean =>
    takesTurns && placeOf(name) >= 0
      ? (placeOf(name) === now && !isPutOff) || isSkipped(name)
      : isNewRound && round > 0;
  const resumes =
    next &&
    !isNewRound &&
    game.activeEffects(next.name).some(({ name, until = 0 }) => name === DELAYING && until > then);
  const startsTurn = (name: string): boolean =>
    isNewRound
      ? !next || name === next.name || placeOf(name) < 0
      : takesTurns && name === next.name && !resumes;
  const turnStart = (name: string): TableEvent => ({
    kind: 'turn start',
    times: 1 + Number(isSkipped(name)),
    without:
      name === next?.name
        ? endings.flatMap((each) => (each.name === name ? each.effect.name : []))
        : [],
  });
  const present = game.present();
  return together(
    isNewRound ? battleOpening(game) : {},
    tell(game, () => ({ kind: 'turn end', times: 1 }), present.filter(endsTurn)),
    isNewRound
      ? together(
          onTable(count(`${game.roundUnit}s`, 1)),
          tell(game, () => ({ kind: 'round' })),
        )
      : {},
    next
      ? onTable(begin(TURN, { detail: next.name }))
      : game.turn === undefined
        ? {}
        : onTable(end(TURN)),
    resumes ? { effects: ownedBy(next.name, [end(DELAYING)]) } : {},
    ended(game, endings, then),
    tell(game, turnStart, present.filter(startsTurn)),
  );
}
