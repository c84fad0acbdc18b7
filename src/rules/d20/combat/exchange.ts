// What follows an attack roll, whoever threw the die: the threat, its confirmation and the damage.
import { keyOf } from '../../../record/names';
import type { Verdict } from '../../../record/record';
import { isNonlethal } from '../../common/health';
import type { Hit, Weapon } from '../../contract/crossing';
import {
  addendsOf,
  together,
  type Addend,
  type Consequence,
  type Outcome,
  type Plan,
  type Result,
  type Roll,
  type Verb,
} from '../../contract/plan';

export interface Exchange {
  readonly weapon: Weapon;
  /** Damage that the request adds: `damage +1d6 sneak`. */
  readonly added: readonly Addend[];
  readonly multiplies: boolean;
  /** Absent when there is no target to judge by. */
  judge(roll: Roll): Verdict | undefined;
  /** The verdict with which the blow does not land. */
  readonly foiled: Verdict;
  threatens(natural: number): boolean;
  land(hit: Hit): Consequence;
}

type Base = Omit<Plan, 'settle' | 'steps'>;

const isDamage = ({ phrase }: Result['later'][number]): boolean =>
  /^(?:crit\w* )?damage/.test(keyOf(phrase));

/** `afterwards` are the requests that come next whatever happens, such as a second attack. */
export function exchangePlan(
  base: Base,
  exchange: Exchange,
  afterwards: readonly string[] = [],
): Plan {
  const isThreat = ({ natural }: Roll): boolean =>
    natural !== undefined && exchange.threatens(natural);
  return {
    ...base,
    settle(roll): Outcome {
      const verdict = exchange.judge(roll);
      const next =
        verdict === exchange.foiled || !dealsDamage(exchange)
          ? []
          : [isThreat(roll) ? 'confirm' : 'damage'];
      return { verdict, follows: [...next, ...afterwards] };
    },
    steps(result): Verb[] {
      const missed = result.verdict === exchange.foiled ? 'The blow did not land.' : undefined;
      const noThreat =
        result.natural !== undefined && !isThreat(result)
          ? `A natural ${result.natural} is no threat here.`
          : undefined;
      return [
        {
          pattern: 'confirm [<bonus>]',
          plan: (args) =>
            confirmPlan(
              {
                ...base,
                sum: [...base.sum, ...addendsOf(args.dice('bonus'), 'A circumstance')],
                forbidden: missed ?? noThreat,
              },
              exchange,
              result,
            ),
        },
        ...damageVerbs(exchange, false, result, missed),
      ];
    },
  };
}

function confirmPlan(base: Base, exchange: Exchange, attack: Result): Plan {
  const confirmed = (verdict: Verdict | undefined): boolean =>
    verdict !== undefined && verdict !== exchange.foiled;
  return {
    ...base,
    title: `Confirm the threat: ${base.title}`,
    topic: { ...base.topic, kind: 'confirm' },
    settle(roll): Outcome {
      const verdict = exchange.judge(roll);
      if (!attack.later.some(isDamage)) return { verdict, follows: ['damage'] };
      return {
        verdict,
        follows: confirmed(verdict) ? ['critical damage'] : [],
      };
    },
    steps: (result) => damageVerbs(exchange, confirmed(result.verdict), attack),
  };
}

function damageVerbs(
  exchange: Exchange,
  critical: boolean,
  attack: Result,
  forbidden?: string,
): Verb[] {
  const times = exchange.multiplies ? exchange.weapon.multiplier : 1;
  return [
    {
      pattern: 'damage [<bonus>]',
      plan: (args) => ({
        ...damagePlan(
          exchange,
          addendsOf(args.dice('bonus')),
          critical ? times : 1,
          critical,
          true,
        ),
        forbidden,
      }),
    },
    {
      pattern: 'critical|crit damage [<bonus>]',
      plan(args): Plan {
        // Where plain damage has been dealt already, only the rest is owed.
        const isWhole = !attack.later.some(({ phrase }) => keyOf(phrase).startsWith('damage'));
        if (!isWhole && times === 1)
          return {
            title: 'A critical hit',
            sum: [],
            forbidden,
            settle: () => exchange.land({ amount: 0, critical: true }),
          };
        return {
          ...damagePlan(
            exchange,
            addendsOf(args.dice('bonus')),
            isWhole ? times : times - 1,
            true,
            isWhole,
          ),
          forbidden,
        };
      },
    },
  ];
}

/** A critical hit rolls the dice again; it does not double what they show. */
function repeated(addend: Addend, times: number): Addend[] {
  const { amount } = addend;
  if (typeof amount === 'number') return [{ ...addend, amount: amount * times }];
  const isPlain = amount.kind === 'pool' && !amount.selections && typeof amount.count === 'number';
  return isPlain
    ? [{ ...addend, amount: { ...amount, count: Number(amount.count) * times } }]
    : Array.from({ length: times }, () => addend);
}

function damagePlan(
  exchange: Exchange,
  typed: readonly Addend[],
  times: number,
  critical: boolean,
  withExtra: boolean,
): Plan {
  const { weapon } = exchange;
  const added = [...exchange.added, ...typed];
  const nonlethal =
    weapon.subdues === 'always' || isNonlethal([...weapon.damage, ...weapon.extra, ...added]);
  const fixed = added.filter(({ amount }) => typeof amount === 'number');
  const extra = withExtra
    ? [...weapon.extra, ...added.filter((addend) => !fixed.includes(addend))]
    : [];
  return {
    title: `${critical ? 'Critical damage' : 'Damage'}: ${weapon.name}`,
    topic: { kind: 'damage', name: weapon.name },
    sum: [...[...weapon.damage, ...fixed].flatMap((addend) => repeated(addend, times)), ...extra],
    notes: times > 1 && extra.length > 0 ? ['Extra dice are not multiplied.'] : [],
    settle: ({ total }) =>
      together(
        total < 1 ? { text: 'a hit deals at least 1' } : {},
        exchange.land({ amount: Math.max(1, total), critical, isRest: !withExtra, nonlethal }),
      ),
  };
}

/** A touch that only paralyses has no damage to roll. */
function dealsDamage({ weapon, added }: Exchange): boolean {
  return [...weapon.damage.slice(0, 1), ...weapon.extra, ...added].some(
    ({ amount }) => amount !== 0,
  );
}
