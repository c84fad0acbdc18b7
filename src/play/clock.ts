// What happens as time passes: effects end, and each creature's turn comes and goes.
import { seconds, SECONDS_IN } from '../record/duration';
import { begin, count, end, ownedBy, TABLE, type Effect } from '../record/effect';
import { isHitCount } from '../rules/common/effects/active-effects';
import { sameName } from '../record/names';
import { happeningTo } from '../rules/contract/crossing';
import { also, together, unlessRefused, type Consequence, type Plan } from '../rules/contract/plan';
import type { TableEvent } from '../rules/contract/system';
import type { ActiveEffect } from '../rules/contract/tally';
import type { GameState } from '../state/game-state';
import { TURN } from '../state/ledger';
import { DELAYING, whoseTurn, type Place } from './turns';
import { delaysEnded } from './waiting';

/** No battle outlasts a night's rest, so one whose end was forgotten ends with it. */
const LONGEST_LULL = 8 * SECONDS_IN.hour;

const [TURN_END, ROUND] = [{ kind: 'turn end', times: 1 }, { kind: 'round' }] as const;

function onTable(effect: Effect): Consequence {
  return { effects: ownedBy(TABLE, [effect]) };
}

/** As much of the game as the passing of turns reads. */
export interface TurnState extends Pick<
  GameState,
  'clock' | 'inBattle' | 'round' | 'roundUnit' | 'turn' | 'takesTurns' | 'present' | 'activeEffects'
> {
  actor(name: string): {
    at?(event: TableEvent): Consequence | undefined;
    ended?(effect: ActiveEffect, ago: number): Consequence | undefined;
  };
}

/** What an event brings everyone present for whom there is one. */
function tell(game: TurnState, eventFor: (name: string) => TableEvent | undefined): Consequence {
  let all: Consequence = {};
  for (const name of game.present()) {
    const event = eventFor(name);
    const own = event && game.actor(name).at?.(event);
    if (own && (own.text || own.effects?.length || own.follows?.length))
      all = together(all, happeningTo(name, own));
  }
  return all;
}

interface Ending {
  readonly name: string;
  readonly effect: ActiveEffect;
}

/** The effects that are over at a time. One that waits for a turn is over once that `hasCome`. */
function endingBy(game: TurnState, then: number, hasCome: (turn: string) => boolean): Ending[] {
  const endings: Ending[] = [];
  for (const name of game.present())
    for (const effect of game.activeEffects(name)) {
      const { until = Infinity, turn } = effect;
      if (until < then || (until === then && (turn === undefined || hasCome(turn))))
        endings.push({ name, effect });
    }
  return endings;
}

function ended(game: TurnState, endings: readonly Ending[], then: number): Consequence {
  return together(
    ...endings.map(({ name, effect }) => {
      const { until = then, turn } = effect;
      // The clock alone would leave it in force until the next round.
      const effects = turn !== undefined && until === then ? [end(effect.name)] : [];
      return happeningTo(
        name,
        together(
          { text: isHitCount(effect) ? undefined : `${effect.name} ends`, effects },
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

/** A second `battle` may be another fight, whose end would make this one's monsters whole. */
export function pausedBattle(game: GameState): string | undefined {
  const party = game.party();
  const wounds = (name: string): number => {
    const {
      tally,
      actor: { harm },
    } = game.loaded(name);
    return harm?.sign === 1 ? tally.count(harm.name) : tally.missing(harm?.name ?? 'hp');
  };
  const isHurt = (name: string): boolean =>
    !party.includes(name) && (unlessRefused(() => wounds(name)) ?? 0) > 0;
  const hurt = game.inBattle && !game.isTrial ? game.inPlay().find(isHurt) : undefined;
  return (
    hurt &&
    `A battle is under way, and ${hurt} is hurt in it. Play "end battle" first, or try another fight in a block that opens with "roll trial".`
  );
}

export function battleOpening(game: TurnState): Consequence {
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
export function advance(
  game: TurnState,
  order: readonly Place[],
  next?: Place,
  isPutOff = false,
): Consequence {
  const placeOf = (name: string | undefined): number =>
    order.findIndex((each) => each.name === name);
  const [now, coming] = [placeOf(whoseTurn(game, order)?.name), placeOf(next?.name)];
  const isNewRound = !next || now < 0 || coming <= now;
  const then = game.clock + (isNewRound ? SECONDS_IN[game.roundUnit] : 0);
  const endings = endingBy(
    game,
    then,
    (turn) => order.findIndex(({ name }) => sameName(name, turn)) <= Math.max(0, coming),
  );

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
        ? endings.filter((each) => each.name === name).map(({ effect }) => effect.name)
        : [],
  });
  return together(
    isNewRound ? battleOpening(game) : undefined,
    tell(game, (name) => (endsTurn(name) ? TURN_END : undefined)),
    isNewRound ? onTable(count(`${game.roundUnit}s`, 1)) : undefined,
    isNewRound ? tell(game, () => ROUND) : undefined,
    next
      ? onTable(begin(TURN, { detail: next.name }))
      : game.turn === undefined
        ? undefined
        : onTable(end(TURN)),
    resumes ? { effects: ownedBy(next.name, [end(DELAYING)]) } : undefined,
    endings.length > 0 ? ended(game, endings, then) : undefined,
    tell(game, (name) => (startsTurn(name) ? turnStart(name) : undefined)),
  );
}
