import { happeningTo, type Hit } from '../contract/crossing';
import type { Consequence } from '../contract/plan';
import type { GameView } from '../contract/system';

export function strike(game: GameView, name: string | undefined, hit: Hit): Consequence {
  if (name === undefined) return {};
  const target = game.actor(name);
  return hit.amount > 0 || target.defence({}).plainCriticals
    ? happeningTo(name, target.hit(hit))
    : {};
}
