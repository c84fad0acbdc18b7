// Someone dying loses a point each round, until they are stable or dead.
import { pool } from '../../../dice/expression';
import { printDuration, ROUND_UNITS, seconds, SECONDS_IN } from '../../../record/duration';
import { begin, count, type Effect } from '../../../record/effect';
import { step, type FollowUp } from '../../contract/action';
import type { Consequence, Outcome, Plan, Verb } from '../../contract/plan';
import type { TableEvent } from '../../contract/system';

export const DEATH = -10;

export const STABLE = 'stable';

/** The rounds of an event in which someone who is dying goes on bleeding. */
export function bleeding(event: TableEvent): Consequence {
  const rounds =
    event.kind === 'time'
      ? Math.floor(event.seconds / SECONDS_IN.round)
      : Number(event.kind === 'round');
  return rounds > 0 ? { follows: [stabilising(Math.min(rounds, -DEATH))] } : {};
}

function stabilising(rounds: number): FollowUp {
  return step('stabilise', rounds > 1 && `for ${printDuration({ amount: rounds, unit: 'round' })}`);
}

/** One chance in ten each round. `value` is what bleeds, and `left` how much of it there is. */
export function stabiliseVerb(
  name: string,
  value: string,
  left: () => number,
  isBleeding: boolean,
  owed: () => readonly Effect[] = () => [],
): Verb {
  return {
    pattern: 'stabilise|stabilize [for <duration>]',
    plan(args): Plan {
      const time = args.duration('duration');
      const rounds =
        time === undefined
          ? 1
          : ROUND_UNITS.includes(time.unit)
            ? time.amount
            : Math.floor(seconds(time) / SECONDS_IN.round);
      return {
        title: 'Stabilise',
        topic: { kind: 'stabilise' },
        sum: [{ amount: pool(1, 100), reason: '10 or less stops the bleeding' }],
        forbidden: isBleeding ? undefined : `${name} is not bleeding.`,
        settle({ total }): Outcome {
          if (total <= 10) return { verdict: 'success', effects: [begin(STABLE), ...owed()] };
          const goesOn = rounds > 1 && left() - 1 > DEATH;
          return {
            verdict: 'failure',
            effects: [count(value, -1), ...owed()],
            follows: goesOn ? [stabilising(rounds - 1)] : [],
          };
        },
      };
    },
  };
}
