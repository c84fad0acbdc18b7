// Natural healing: vitality by the hour of rest, wounds by the week, and both by the day when down.
import { SECONDS_IN } from '../../../record/duration';
import { counted, type Effect } from '../../../record/effect';
import type { Plan } from '../../contract/plan';
import { STABLE } from '../../d20/combat/bleeding';
import { drainOf, MENDING, RESTED, type Pool, type Vitality } from './vitality';

const HOUR = 60;
const DAY = 24;
const WEEK = 7 * DAY;

export function woundsAWeek({ build }: Vitality): number {
  return Math.max(1, build.body.modifier('con'));
}

function restore({ build }: Vitality, pool: Pool, amount: number): Effect[] {
  const whole = Math.min(amount, pool.damage + pool.drain);
  const drain =
    build.rules.options['rest clears'] === 'drain first'
      ? Math.min(whole, pool.drain)
      : Math.max(0, whole - pool.damage);
  return [
    ...counted(drainOf(pool), -drain),
    ...counted(pool.name, whole - drain + (whole > 0 ? pool.excess : 0)),
  ];
}

/** Wounds mend as time passes, and vitality only at rest. */
export function recover(vitality: Vitality, seconds: number, rests: Plan['rests']): Effect[] {
  const { build, vp, wp } = vitality;
  const pace = rests?.care ? build.rules.options['care factor'] : 1;
  const before = Math.max(0, build.tally.count(MENDING));
  const hurt = wp.damage + wp.drain;
  // Wounds count the hours that strike on the clock, so that short waits add up.
  let hours = Math.floor(((build.game.clock % SECONDS_IN.hour) + seconds) / SECONDS_IN.hour);
  let minutes = rests ? Math.floor(seconds / SECONDS_IN.minute) : 0;
  const restedBefore = build.tally.count(RESTED);
  let rested = Math.max(0, restedBefore);
  let [served, wounds, vigour] = [before, 0, 0];

  if (vitality.isDown) {
    served = Math.min(served, DAY - 1);
    const needed = Math.min(hurt, 1 - wp.left);
    const spent =
      needed > -wp.left ? Math.min(hours, Math.ceil((needed * DAY - served) / pace)) : hours;
    vigour = Math.floor((served + spent) / DAY);
    wounds = Math.min(needed, Math.floor((served + spent * pace) / DAY));
    served = wounds === needed ? 0 : (served + spent * pace) % DAY;
    hours -= spent;
    minutes = Math.max(0, minutes - spent * HOUR);
  }
  const isUp = wp.left + wounds > 0;
  if (isUp) {
    vigour += Math.floor((rested + minutes) / HOUR) * build.level;
    rested = (rested + minutes) % HOUR;
    wounds += Math.floor((served + hours * pace) / WEEK) * woundsAWeek(vitality);
    served = (served + hours * pace) % WEEK;
  }
  return [
    ...restore(vitality, vp, vigour),
    ...restore(vitality, wp, wounds),
    ...counted(RESTED, (vigour >= vp.damage + vp.drain ? 0 : rested) - restedBefore),
    ...counted(MENDING, (wounds >= hurt ? 0 : served) - before),
    ...(vitality.isDown && isUp ? build.body.activeEffects.ending(STABLE) : []),
  ];
}
