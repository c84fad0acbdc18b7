// The marks of those who delay, or have readied an action.
import { end, ownedBy, type Effect } from '../record/effect';
import type { Consequence } from '../rules/contract/plan';
import type { GameState } from '../state/game-state';
import { DELAYING } from './turns';

export const READIED = 'readied';

export function marksOf(game: GameState, name: string): Effect[] {
  return game
    .activeEffects(name)
    .flatMap((effect) => ([DELAYING, READIED].includes(effect.name) ? end(effect.name) : []));
}

/** Nobody is still waiting once the battle is over. */
export function delaysEnded(game: GameState): Consequence {
  return { effects: game.inPlay().flatMap((name) => ownedBy(name, marksOf(game, name))) };
}
