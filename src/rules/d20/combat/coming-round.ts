// Someone who is stable below 0 hit points has one chance in ten, each hour, of coming round.
import { pool } from '../../../dice/expression';
import { printDuration, seconds, SECONDS_IN } from '../../../record/duration';
import { begin, count } from '../../../record/effect';
import { step } from '../../contract/action';
import { Refusal, type Consequence, type Outcome, type Plan, type Verb } from '../../contract/plan';
import type { TableEvent } from '../../contract/system';
import { STABLE } from './bleeding';

/** The detail of `stable` for one who has come round, and is disabled. */
export const CONSCIOUS = 'conscious';

const KEEP_LOWEST = { selections: [{ action: 'keep', end: 'lowest', count: 1 }] } as const;
/** By then all but 3 in 100,000 have. */
const MOST_HOURS = 100;

/** `waited` is for how many seconds they had been stable. A rest brings its own roll, once it has healed them. */
export function comingRound(event: TableEvent, waited: number): Consequence {
  if (event.kind !== 'time' || event.rests) return {};
  const hoursIn = (time: number): number => Math.floor(time / SECONDS_IN.hour);
  return chanceToComeRound(hoursIn(waited + event.seconds) - hoursIn(waited));
}

export function chanceToComeRound(hours: number): Consequence {
  const amount = Math.min(MOST_HOURS, hours);
  const time = amount > 1 && `for ${printDuration({ amount, unit: 'hour' })}`;
  return amount > 0 ? { follows: [step('come', 'round', time)] } : {};
}

export function comeRoundVerb(name: string, mayWake: boolean): Verb {
  return {
    pattern: 'come round|around|to [for <duration>] [untended]',
    plan(args): Plan {
      const time = args.duration('duration');
      const hours = time ? Math.min(MOST_HOURS, Math.floor(seconds(time) / SECONDS_IN.hour)) : 1;
      const isUntended = args.has('untended');
      if (hours < 1) throw new Refusal('The chance to come round comes once an hour.');
      if (isUntended && hours > 1)
        throw new Refusal('Each hour untended may cost a hit point, so roll one at a time.');
      const dice = pool(hours, 100, hours > 1 ? KEEP_LOWEST : {});
      return {
        title: 'Come round',
        sum: [{ amount: dice, reason: '10 or less, in any hour, brings them round' }],
        forbidden: mayWake ? undefined : `${name} is not lying stable below 0 hit points.`,
        settle: ({ total }): Outcome =>
          total <= 10
            ? { verdict: 'success', effects: [begin(STABLE, { detail: CONSCIOUS })] }
            : { verdict: 'failure', effects: isUntended ? [count('hp', -1)] : [] },
      };
    },
  };
}
