// The order of a fight, and whose turn it is.
import type { Begin, Effect } from '../record/effect';
import { sameName } from '../record/names';
import { INITIATIVE } from '../rules/common/initiative';
import { bonusOf } from '../rules/contract/addend';
import { unlessRefused } from '../rules/contract/plan';

import type { ActiveEffect } from '../rules/contract/tally';
import { GameState } from '../state/game-state';
import { Kept } from '../state/kept';
import { Ledger } from '../state/ledger';

/** Held by someone whose turn has begun, and is put off. */
export const DELAYING = 'delaying';

export interface Place {
  readonly name: string;
  readonly count: number;
  /** The dead take no turn, and nor does a stock creature that has fallen and is not mending. */
  readonly isOut: boolean;
}

export function isOut(game: GameState, name: string): boolean {
  const fall = game.fallOf(name);
  if (fall === undefined || fall === 'down') return false;
  if (fall === 'dead' || fall === 'destroyed') return true;
  if (!game.isStock(name)) return false;
  const { effects = [], follows = [] } =
    game.actor(name).at?.({ kind: 'turn start', times: 1 }) ?? {};
  return effects.length + follows.length === 0;
}

let collator: Intl.Collator | undefined;
/** Making a collator is slow, so it waits for the first tie. */
const byName = (a: string, b: string): number =>
  (collator ??= new Intl.Collator('en', { numeric: true })).compare(a, b);
const bonuses = new WeakMap<object, number>();

/** By the block alone, so that nothing that befalls someone in a fight can change its order. */
export function initiativeBonus(game: GameState, name: string): number {
  const { compilation } = game.loaded(name);
  let bonus = bonuses.get(compilation);
  if (bonus === undefined) {
    const { roster, settings, planner } = game.parts;
    const unplayed = new GameState(roster, settings, new Ledger(), planner);
    bonus = bonusOf(unlessRefused(() => unplayed.plan(name, INITIATIVE).sum) ?? []);
    bonuses.set(compilation, bonus);
  }
  return bonus;
}

/** Nothing for someone who has no place. */
export function countIn(effects: readonly ActiveEffect[]): number | undefined {
  const detail = effects.find((effect) => effect.name === INITIATIVE)?.detail;
  return detail === undefined ? undefined : Number(detail) || 0;
}

/** A tie goes to the higher bonus. */
export function inOrder<P extends Place>(places: P[], bonus: (place: P) => number): P[] {
  return places.sort((a, b) => b.count - a.count || bonus(b) - bonus(a) || byName(a.name, b.name));
}

const orders = new Kept<readonly Place[]>();

export function orderOf(game: GameState): readonly Place[] {
  return orders.on(game, () => {
    const places = game.given(INITIATIVE).flatMap((name) => {
      const count = countIn(game.activeEffects(name));
      return count === undefined ? [] : { name, count, isOut: isOut(game, name) };
    });
    return inOrder(places, ({ name }) => initiativeBonus(game, name));
  });
}

type Turn = Pick<GameState, 'round' | 'turn'>;

/** Nobody's before the first round. In a round that `round` began, it is the first in the order. */
export function whoseTurn<P extends Place>(
  { round, turn = '' }: Turn,
  order: readonly P[],
): P | undefined {
  if (round === 0) return undefined;
  for (const place of order) if (place.name === turn) return place;
  return order.find(({ name }) => sameName(name, turn)) ?? order.find(({ isOut }) => !isOut);
}

/** Whose turn comes next, unless nobody has a place. */
export function nextPlace<P extends Place>(game: Turn, order: readonly P[]): P | undefined {
  const now = whoseTurn(game, order);
  const first = now ? order.indexOf(now) + 1 : 0;
  for (let at = first; at < first + order.length; at++) {
    const place = order[at % order.length];
    if (!place?.isOut) return place;
  }
  return undefined;
}

export function isTimed(effect: Effect): effect is Begin {
  return effect.kind === 'begin' && effect.duration !== undefined;
}

/** What begins part-way through a round lasts until the same point of its last round. */
export function fromThisTurn(
  effects: readonly Effect[],
  { turn }: Turn,
  order: () => readonly Place[],
): readonly Effect[] {
  if (turn === undefined || !effects.some(isTimed) || sameName(turn, order()[0]?.name ?? turn))
    return effects;
  return effects.map((effect) => (isTimed(effect) ? { ...effect, turn } : effect));
}
