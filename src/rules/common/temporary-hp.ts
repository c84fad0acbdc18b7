// Temporary hit points, and the effects that time them.
import { counted, end, type Effect } from '../../record/effect';
import type { ActiveEffect, Tally } from '../contract/tally';

export const TEMPORARY_HP = 'temporary hp';

/** Each timed grant has an effect of its own, whose detail is how many it gave. */
export function isTimer({ name }: ActiveEffect): boolean {
  return /^temporary hp(?: \d+)?$/.test(name);
}

export function nextTimer(tally: Tally): string {
  const taken = tally.activeEffects().map(({ name }) => name);
  let name = TEMPORARY_HP;
  for (let nth = 2; taken.includes(name); nth++) name = `${TEMPORARY_HP} ${nth}`;
  return name;
}

/** With the last of them go the timers, which would else take points that are gained later. */
export function spendTemporary(tally: Tally, amount: number): Effect[] {
  const isLast = amount > 0 && amount >= tally.count(TEMPORARY_HP);
  const timers = isLast ? tally.activeEffects().filter(isTimer) : [];
  return [...counted(TEMPORARY_HP, -amount), ...timers.map(({ name }) => end(name))];
}

/** What is left of one grant as it ends. Damage came off those that end soonest. */
export function expiryOf(tally: Tally, timer: ActiveEffect): Effect[] {
  const { until = 0, name } = timer;
  const later = tally
    .activeEffects()
    .filter(isTimer)
    .filter((each) => (each.until === until ? each.name > name : (each.until ?? 0) > until))
    .reduce((sum, { detail }) => sum + (Number(detail) || 0), 0);
  const left = Math.min(tally.count(TEMPORARY_HP) - later, Number(timer.detail) || 0);
  return counted(TEMPORARY_HP, -Math.max(0, left));
}
