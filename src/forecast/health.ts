// How much someone can still take, in a measure that holds for every system.
import { HARM } from '../play/blows/net-change';
import type { Effect } from '../record/effect';
import { TEMPORARY_HP } from '../rules/common/temporary-hp';
import type { Actor } from '../rules/contract/system';
import type { Tally } from '../rules/contract/tally';
import { NONLETHAL } from '../rules/language/damage-types';

/** The share of their health bars that is left, less any nonlethal damage. */
export function healthOf(actor: Actor, tally: Tally): number {
  let [left, max] = [-Math.max(0, tally.count(NONLETHAL)), 0];
  for (const { gauge } of actor.health())
    [left, max] = [left + (gauge?.left ?? 0), max + (gauge?.max ?? 0)];
  return max > 0 ? Math.min(1, left / max) : 1;
}

/** The counters that say how someone's health stands. */
export function healthCounters({ harm, mending }: Actor): ReadonlySet<string | undefined> {
  return new Set([TEMPORARY_HP, ...HARM.map(([counter]) => counter), harm?.name, mending]);
}

/** How much an effect takes from a counter other than health: a slot, a use, a re-roll. */
export function spentBy(effect: Effect, health: ReadonlySet<string | undefined>): number {
  return effect.kind === 'count' && effect.by < 0 && !health.has(effect.name) ? -effect.by : 0;
}
