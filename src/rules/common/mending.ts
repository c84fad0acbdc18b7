// Healing that comes by itself each turn.
import { SECONDS_IN } from '../../record/duration';
import type { GameView, TableEvent } from '../contract/system';
import { greatest, protectionsIn } from '../language/protections';
import type { Protection } from '../language/rule';
import type { Scope } from '../language/scope';

/** What regeneration and fast healing give over some turns. */
export interface Mending {
  /** It mends only nonlethal damage. */
  readonly regenerated: number;
  readonly healed: number;
}

export function mendingAt(scope: Scope, event: TableEvent, { roundUnit }: GameView): Mending {
  const turns =
    event.kind === 'turn start'
      ? event.times
      : event.kind === 'time'
        ? Math.floor(event.seconds / SECONDS_IN[roundUnit])
        : 0;
  const all = turns > 0 ? protectionsIn(scope) : [];
  const over = (kind: Protection['protection']): number =>
    turns * (greatest(all, kind)?.amount ?? 0);
  return { regenerated: over('regeneration'), healed: over('fast healing') };
}
