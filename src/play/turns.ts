// The order of a fight, and whose turn it is.
import type { Begin, Effect } from '../record/effect';
import { sameName } from '../record/names';
import { INITIATIVE } from '../rules/common/initiative';
import { bonusOf } from '../rules/contract/addend';
import { unlessRefused } from '../rules/contract/plan';
import type { GameState } from '../state/game-state';

/** Held by someone whose turn has begun, and is put off. */
export const DELAYING = 'delaying';

export interface Place {
  readonly name: string;
  readonly count: number;
  /** The dead take no turn, and nor does a stock creature that has fallen and is not mending. */
  readonly isOut: boolean;
}

function isOut(game: GameState, name: string): boolean {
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

function initiativeBonus(game: GameState, name: string): number {
  const { derived } = game.loaded(name);
  const bonus =
    bonuses.get(derived) ?? bonusOf(unlessRefused(() => game.plan(name, INITIATIVE).sum) ?? []);
  bonuses.set(derived, bonus);
  return bonus;
}

const orders = new WeakMap<GameState, readonly Place[]>();

/** A tie goes to the higher bonus. */
export function orderOf(game: GameState): readonly Place[] {
  const known = orders.get(game);
  if (known) return known;
  const places = game.inPlay().flatMap((name) => {
    const detail = game.activeEffects(name).find((effect) => effect.name === INITIATIVE)?.detail;
    return detail === undefined
      ? []
      : { name, count: Number(detail) || 0, isOut: isOut(game, name) };
  });
  const bonus = (name: string): number => initiativeBonus(game, name);
  places.sort(
    (a, b) => b.count - a.count || bonus(b.name) - bonus(a.name) || byName(a.name, b.name),
  );
  orders.set(game, places);
  return places;
}

/** Nobody's before the first round. In a round that `round` began, it is the first in the order. */
export function whoseTurn(game: GameState, order: readonly Place[]): Place | undefined {
  if (game.round === 0) return undefined;
  return (
    order.find(({ name }) => sameName(name, game.turn ?? '')) ?? order.find(({ isOut }) => !isOut)
  );
}

/** What begins part-way through a round lasts until the same point of its last round. */
export function fromThisTurn(effects: readonly Effect[], game: GameState): readonly Effect[] {
  const isTimed = (effect: Effect): effect is Begin =>
    effect.kind === 'begin' && effect.duration !== undefined;
  const { turn } = effects.some(isTimed) ? game : { turn: undefined };
  if (turn === undefined || sameName(turn, orderOf(game)[0]?.name ?? turn)) return effects;
  return effects.map((effect) => (isTimed(effect) ? { ...effect, turn } : effect));
}
