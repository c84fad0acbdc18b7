// The requests about health that every system takes, each in its own way.
import { printDuration, seconds, type Duration } from '../../record/duration';
import { step } from '../contract/action';
import { addendsOf, type Addend } from '../contract/addend';
import {
  Refusal,
  type Args,
  type Consequence,
  type Outcome,
  type Plan,
  type Verb,
} from '../contract/plan';
import { amountButton, button, type Button } from '../contract/sheet';
import type { Actor } from '../contract/system';
import { NONLETHAL } from '../language/damage-types';
import { againstProtections, misspeltType, partsRolled, tagsIn, withDamageTypes } from './damage';

export const HEALTH_BUTTONS: readonly Button[] = [
  amountButton('Damage', 'take ', ' damage', 'harm'),
  amountButton('Heal', 'regain ', '', 'heal'),
  button('Rest', step('rest', '8 hours'), 'rest'),
];

export const TAKE = 'take <dice> [points of] [critical] damage|hp [critical]';

function isNonlethal(sum: readonly Addend[]): boolean {
  return tagsIn(sum).includes(NONLETHAL);
}

export function harmOf(args: Args, countsNonlethal = false, victim?: Victim): Addend[] {
  const sum = withDamageTypes(addendsOf(args.dice('dice')), victim?.bearer);
  if (!countsNonlethal && isNonlethal(sum)) {
    throw new Refusal(
      'These rules have no nonlethal damage. Keep it as a counter: "adjust nonlethal +5".',
    );
  }
  return sum;
}

/** Damage to the line's own actor that nothing lessens. */
export function harmPlan(sum: readonly Addend[], hit: (total: number) => Consequence): Plan {
  return {
    title: 'Take damage',
    topic: { kind: 'harm' },
    sum,
    settle: ({ total }) => (total > 0 ? hit(total) : {}),
  };
}

/** Whoever takes a hit: their rules, if they have any, and what their system makes of it. */
export type Victim = Pick<Actor, 'bearer' | 'hit'>;

/** Typed damage to the line's own actor, which meets their protections. */
export function hitPlan({ bearer, hit }: Victim, sum: readonly Addend[], critical = false): Plan {
  const tags = tagsIn(sum);
  return {
    title: 'Take damage',
    topic: { kind: 'harm' },
    sum,
    ...againstProtections(bearer, sum, tags),
    ...misspeltType(bearer, sum),
    settle: (roll) =>
      roll.total > 0 ? hit({ parts: partsRolled(sum, roll), tags, critical }) : {},
  };
}

export function takeVerb(victim: Victim, countsNonlethal = false): Verb {
  return {
    pattern: TAKE,
    plan: (args) => hitPlan(victim, harmOf(args, countsNonlethal, victim), args.has('critical')),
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
        settle({ total }): Outcome {
          if (total <= 0) return {};
          const healed = heal(total, sum);
          return healed.effects?.length === 0 ? { text: 'nothing to heal', ...healed } : healed;
        },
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
