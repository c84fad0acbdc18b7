// What a record keeps of the blocks that it was played on, so that a later edit to one can be understood.
import { DIED_AS, printBasis, RAISED } from '../record/details';
import { TABLE, type Effect } from '../record/effect';
import type { Fall } from '../rules/contract/system';
import type { GameState } from '../state/game-state';

/**
 * Each count says what its counter started at, where no record has yet. The GM's own `adjust` or `award`
 * always does, so that taking an earlier one back loses nothing.
 */
export function withStarts(
  effects: readonly Effect[],
  actor: string | undefined,
  game: GameState,
  isRoll: boolean,
): readonly Effect[] {
  return effects.map((effect, at) => {
    const { kind, name, detail, owner = actor ?? TABLE } = effect;
    if (kind !== 'count' || detail !== undefined || owner === TABLE) return effect;
    const basis = game.sound(owner)?.basisToRecord(name, !isRoll && effects.length === 1);
    const isFirst = (): boolean =>
      effects.findIndex((other) => other.name === name && other.owner === effect.owner) === at;
    return basis && isFirst() ? { ...effect, detail: printBasis(basis) } : effect;
  });
}

const isGone = (fall: Fall | undefined): boolean => fall === 'dead' || fall === 'destroyed';

/** A death says who died, since the block may later be given to someone new. */
export function withDeaths(
  effects: readonly Effect[],
  actor: string | undefined,
  before: GameState,
  after: GameState,
): readonly Effect[] {
  const told = new Set([TABLE]);
  return effects.map((effect) => {
    const { kind, detail, owner = actor ?? TABLE } = effect;
    if (kind === 'change' || detail !== undefined || told.has(owner)) return effect;
    told.add(owner);
    const loaded = before.sound(owner);
    if (loaded?.compilation.lasts('hp') !== 'ever') return effect;
    const dies = isGone(after.fallOf(owner));
    if (dies === isGone(loaded.fall)) return effect;
    return { ...effect, detail: dies ? DIED_AS + loaded.likeness : RAISED };
  });
}
