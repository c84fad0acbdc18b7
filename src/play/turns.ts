// The order of a fight, and whose turn it is.
import { sameName } from '../record/names';
import { INITIATIVE } from '../rules/common/initiative';
import { bonusOf, unlessRefused } from '../rules/contract/plan';
import type { GameState } from '../state/game-state';

export interface Place {
  readonly name: string;
  readonly count: number;
  /** The dead take no turn, and nor does a stock creature that has fallen. */
  readonly isOut: boolean;
}

/** A tie goes to the higher bonus. */
export function orderOf(game: GameState): Place[] {
  const places = game.inPlay().flatMap((name) => {
    const detail = game.activeEffects(name).find((thing) => thing.name === INITIATIVE)?.detail;
    const fallen = game.isStock(name) ? ['dead', 'dying', 'unconscious'] : ['dead'];
    return detail === undefined
      ? []
      : {
          name,
          count: Number(detail) || 0,
          isOut: game
            .actor(name)
            .conditions()
            .some((each) => fallen.includes(each)),
        };
  });
  const bonus = (name: string): number =>
    bonusOf(unlessRefused(() => game.plan(name, INITIATIVE).sum) ?? []);
  return places.sort(
    (a, b) =>
      b.count - a.count ||
      bonus(b.name) - bonus(a.name) ||
      a.name.localeCompare(b.name, 'en', { numeric: true }),
  );
}

/** Nobody's before the first round. In a round that `round` began, it is the first in the order. */
export function whoseTurn(game: GameState, order: readonly Place[]): Place | undefined {
  if (game.round === 0) return undefined;
  return (
    order.find(({ name }) => sameName(name, game.turn ?? '')) ?? order.find(({ isOut }) => !isOut)
  );
}
