// What follows an attack roll, whoever threw the die: a miss chance, the threat and the damage.
import { extended } from '../../../record/extended';
import { keyOf } from '../../../record/names';
import type { Verdict } from '../../../record/record';
import { partsRolled, protectionNotes } from '../../common/damage';
import { missChanceVerb } from '../../common/miss-chance';
import { step, type FollowUp } from '../../contract/action';
import { addendsOf, type Addend } from '../../contract/addend';
import {
  rollOf,
  type Outcome,
  type Plan,
  type Result,
  type Roll,
  type Verb,
} from '../../contract/plan';
import { describeProtection } from '../../language/describe';
import { missChanceIn, namedProtection } from '../../language/protections';
import { remindersOn } from '../../language/reminders';
import { OWN_QUALITIES } from '../../language/rule';
import {
  criticalImmunity,
  damagePlan,
  dealsDamage,
  diceOfBlow,
  tagsOfBlow,
  type Blow,
} from './blow';

interface Exchange extends Blow {
  /** Absent when there is no target to judge by. */
  judge(roll: Roll): Verdict | undefined;
  /** The verdict with which the blow does not land. */
  readonly foiled: Verdict;
  threatens(natural: number): boolean;
  wouldHitImage?(roll: Roll): boolean;
}

type Base = Omit<Plan, 'settle' | 'steps'>;

const [CONFIRM, DAMAGE, MISS_CHANCE] = [step('confirm'), step('damage'), step('miss', 'chance')];

const isDamage = ({ phrase }: Result['later'][number]): boolean =>
  /^(?:crit\w* )?damage/.test(keyOf(phrase));

/** All that the target's rules do about this attack, in sentences. */
function reasonsFor(exchange: Exchange): string[] {
  const { weapon } = exchange;
  const { scope } = weapon.guard;
  if (!scope) return [];
  const { name } = scope.bearer;
  const [missing, immunity] = [missChanceIn(scope), criticalImmunity(weapon)];
  const sum = diceOfBlow(exchange, [], 1, true);
  return [
    ...(missing?.protection === 'images'
      ? [`${name}: ${namedProtection(missing)}.`]
      : missing
        ? [
            `A hit still has a ${describeProtection(missing)}${missing.from === OWN_QUALITIES ? '' : ` (${missing.from})`}.`,
          ]
        : []),
    ...protectionNotes(scope.bearer, sum, tagsOfBlow(exchange, sum)),
    ...(immunity ? [`${name}: ${namedProtection(immunity)}.`] : []),
    ...remindersOn(scope, 'defence'),
  ];
}

/** A confirmation has the attack's own modifiers, whatever that attack has changed since. */
function asRolled(sum: readonly Addend[], { parts }: Result): readonly Addend[] {
  if (parts?.length !== sum.length) return sum;
  return sum.map((each, at) =>
    typeof each.amount === 'number' ? extended(each, { amount: parts[at] ?? each.amount }) : each,
  );
}

/** `afterwards` are the requests that come next whatever happens, such as a second attack. */
export function exchangePlan(
  base: Base,
  exchange: Exchange,
  afterwards: readonly FollowUp[] = [],
): Plan {
  const isThreat = ({ natural }: Roll): boolean =>
    natural !== undefined && exchange.threatens(natural);
  const landing = (roll: Roll): FollowUp[] =>
    dealsDamage(exchange)
      ? [isThreat(roll) ? CONFIRM : DAMAGE]
      : [...(exchange.weapon.riders?.().follows ?? [])];
  const missing = missChanceIn(exchange.weapon.guard.scope);
  const grazes = (roll: Roll): boolean =>
    missing?.protection === 'images' && exchange.wouldHitImage?.(roll) === true;
  return extended(base, {
    reasons: () => [...new Set(reasonsFor(exchange))],
    settle(roll: Roll): Outcome {
      const verdict = exchange.judge(roll);
      const isOver = verdict === exchange.foiled && !grazes(roll);
      const next = isOver ? [] : missing ? [MISS_CHANCE] : landing(roll);
      // With no damage to follow it, this line says what the touch brings.
      const isTouch = verdict !== exchange.foiled && !missing && !dealsDamage(exchange);
      const { text, effects } = (isTouch ? exchange.weapon.riders?.() : undefined) ?? {};
      return { verdict, text, effects, follows: [...next, ...afterwards] };
    },
    steps(result: Result): Verb[] {
      const wentAstray = result.later.some(
        ({ phrase, record }) =>
          record.verdict === 'miss' && keyOf(phrase).startsWith('miss chance'),
      );
      const missed =
        result.verdict === exchange.foiled || wentAstray ? 'The blow did not land.' : undefined;
      const noThreat = (): string | undefined =>
        result.natural !== undefined && !isThreat(result)
          ? `A natural ${result.natural} is no threat here.`
          : undefined;
      return [
        ...damageVerbs(exchange, false, result, missed),
        {
          pattern: 'confirm [<bonus>]',
          plan: (args) =>
            confirmPlan(
              {
                ...base,
                sum: [
                  ...asRolled(base.sum, result),
                  ...exchange.weapon.confirm,
                  ...addendsOf(args.dice('bonus'), 'A circumstance'),
                ],
                forbidden: missed ?? noThreat(),
              },
              exchange,
              result,
            ),
        },
        missChanceVerb(missing, () => landing(result), result.verdict === exchange.foiled),
      ];
    },
  });
}

function confirmPlan(base: Base, exchange: Exchange, attack: Result): Plan {
  const confirmed = (verdict: Verdict | undefined): boolean =>
    verdict !== undefined && verdict !== exchange.foiled;
  return {
    ...base,
    title: `Confirm the threat: ${base.title}`,
    topic: { name: base.topic?.name, kind: 'confirm' },
    settle(roll): Outcome {
      const verdict = exchange.judge(roll);
      if (!attack.later.some(isDamage)) return { verdict, follows: [DAMAGE] };
      return { verdict, follows: confirmed(verdict) ? [step('critical', 'damage')] : [] };
    },
    steps: (result) => damageVerbs(exchange, confirmed(result.verdict), attack),
  };
}

function damageVerbs(blow: Blow, critical: boolean, attack: Result, forbidden?: string): Verb[] {
  return [
    {
      pattern: 'damage [<bonus>]',
      plan: (args) =>
        extended(damagePlan(blow, addendsOf(args.dice('bonus')), { critical }), {
          forbidden,
        }),
    },
    {
      pattern: 'critical|crit damage [<bonus>]',
      plan(args): Plan {
        // Where plain damage has been dealt already, only the rest is owed.
        const plain = attack.later.find(({ phrase }) => keyOf(phrase).startsWith('damage'))?.record;
        const earlier =
          plain &&
          partsRolled(diceOfBlow(blow, [], 1 + (blow.weapon.extraTimes ?? 0), true), rollOf(plain));
        return {
          ...damagePlan(blow, addendsOf(args.dice('bonus')), { critical: true, earlier }),
          forbidden,
        };
      },
    },
  ];
}
