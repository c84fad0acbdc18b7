// The requests about health that every system takes, each in its own way.
import { printDuration, seconds, type Duration } from '../../record/duration';
import type { Hit } from '../contract/crossing';
import {
  addendsOf,
  Refusal,
  type Addend,
  type Consequence,
  type Plan,
  type Args,
  type Verb,
} from '../contract/plan';
import type { Button } from '../contract/sheet';

export const HEALTH_BUTTONS: readonly Button[] = [
  { label: 'Damage', request: 'take # damage' },
  { label: 'Heal', request: 'regain #' },
  { label: 'Rest', request: 'rest 8 hours' },
];

export const TAKE = 'take <dice> [points of] [critical] damage|hp [critical]';

export const NONLETHAL = 'nonlethal';

export function isNonlethal(sum: readonly Addend[]): boolean {
  return sum.some(({ label = '' }) => /\b(?:non-?lethal|subdual)\b/i.test(label));
}

export function harmOf(args: Args, countsNonlethal = false): Addend[] {
  const sum = addendsOf(args.dice('dice'));
  if (!countsNonlethal && isNonlethal(sum)) {
    throw new Refusal(
      'These rules have no nonlethal damage. Keep it as a counter: "adjust nonlethal +5".',
    );
  }
  return sum;
}

/** Damage to the line's own actor. */
export function harmPlan(sum: readonly Addend[], hit: (total: number) => Consequence): Plan {
  return {
    title: 'Take damage',
    topic: { kind: 'harm' },
    sum,
    settle: ({ total }) => (total > 0 ? hit(total) : {}),
  };
}

export function takeVerb(hit: (hit: Hit) => Consequence, countsNonlethal = false): Verb {
  return {
    pattern: TAKE,
    plan(args): Plan {
      const sum = harmOf(args, countsNonlethal);
      const kind = { critical: args.has('critical'), nonlethal: isNonlethal(sum) };
      return harmPlan(sum, (amount) => hit({ amount, ...kind }));
    },
  };
}

export function regainVerb(
  heal: (amount: number, sum: readonly Addend[]) => Consequence,
  forbidden?: string,
): Verb {
  return {
    pattern: 'regain <dice> [hp|vp] [hit points]',
    plan(args): Plan {
      const sum = addendsOf(args.dice('dice'));
      return {
        title: 'Healing',
        topic: { kind: 'healing' },
        sum,
        forbidden,
        settle: ({ total }) => (total > 0 ? heal(total, sum) : {}),
      };
    },
  };
}

export interface Rest {
  readonly hours: number;
  readonly days: number;
  /** Whole days, and one more where eight hours are left over. */
  readonly nights: number;
  readonly care: boolean;
}

const NIGHT: Duration = { amount: 8, unit: 'hour' };

export function restVerb(
  recover: (rest: Rest) => Consequence & Pick<Plan, 'notes' | 'forbidden'>,
): Verb {
  return {
    pattern: 'rest [for] [<duration>] [with care]',
    plan(args): Plan {
      const takes = args.duration('duration') ?? NIGHT;
      const hours = Math.floor(seconds(takes) / 3_600);
      const days = Math.floor(hours / 24);
      const nights = days + Number(hours % 24 >= NIGHT.amount);
      const { notes, forbidden, ...consequence } = recover({
        hours,
        days,
        nights,
        care: args.has('care'),
      });
      return {
        title: `Rest ${printDuration(takes)}`,
        sum: [],
        takes,
        rests: { care: args.has('care') },
        notes,
        forbidden,
        settle: () => consequence,
      };
    },
  };
}
