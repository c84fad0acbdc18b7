// A spell that makes its own attacks has to overcome each foe's spell resistance only once.
import { inLargestUnit } from '../../../record/duration';
import { begin, ownedBy, type Effect } from '../../../record/effect';
import type { GameView } from '../../contract/system';
import { partsOfAction } from '../../language/roles';
import type { Bearer } from '../../language/scope';
import type { Use } from './use';

const markOf = ({ user, holding }: Use): string =>
  `open to ${user.name}'s ${holding.definition.name}`;

export function isOvercome(use: Use, target: Bearer): boolean {
  return target.activeEffects?.held.some(({ name }) => name === markOf(use)) ?? false;
}

/** The effect that remembers it, for as long as the spell has left. */
export function overcoming(game: GameView, use: Use, target: Bearer): Effect[] {
  const { definition } = use.holding;
  const until = use.user.activeEffects?.held.find(({ name }) => name === definition.name)?.until;
  return until === undefined || partsOfAction(definition, 'to hit').length === 0
    ? []
    : ownedBy(target.name, [begin(markOf(use), { duration: inLargestUnit(until - game.clock) })]);
}
