// The exact odds of one line: its own rule, run over each total that can come up.
import { distributionOf, type Distribution } from '../dice/distribution';
import { passed } from '../record/record';
import type { Addend, Outcome, Plan, Roll } from '../rules/plan';
import type { Actor } from '../rules/system';
import { offersTo } from './script';
import { diceOf } from './working';

export interface Odds {
  readonly distribution: Distribution;
  /** Absent when the line has no verdict. Only the impossible is 0, and only the certain is 1. */
  readonly success?: number;
}

type Weighted = readonly [Roll, number];

/** Stands in for a total without bound, so that a far target is not called impossible. */
const BEYOND = 1e15;

function totalsOf(addends: readonly Addend[]): [number, number][] {
  const { totals, chances, min, max } = distributionOf(diceOf(addends));
  const all = Array.from(totals, (total, at): [number, number] => [total, chances[at] ?? 0]);
  // The extremes may be too rare for a float to hold, and still possible.
  if (min !== totals[0]) all.push([Math.max(min, -BEYOND), 0]);
  if (max !== totals.at(-1)) all.push([Math.min(max, BEYOND), 0]);
  return all;
}

/** Every roll that a plan's rule can tell apart, with its chance. */
function rollsOf({ sum, against, topic }: Plan): Weighted[] {
  const leads =
    topic?.kind !== 'dice' && typeof sum[0]?.amount === 'object' && sum[0].amount.kind === 'pool';
  const naturals: [number | undefined, number][] = leads
    ? totalsOf(sum.slice(0, 1))
    : [[undefined, 1]];
  const rests = totalsOf(leads ? sum.slice(1) : sum);
  const opposed: [number | undefined, number][] = against ? totalsOf(against) : [[undefined, 1]];
  return naturals.flatMap(([natural, p]) =>
    rests.flatMap(([rest, q]) =>
      opposed.map(([other, r]): Weighted => [
        { total: (natural ?? 0) + rest, natural, against: other },
        p * q * r,
      ]),
    ),
  );
}

/** The mean of chances, kept off 0 and 1 unless every one of them is that. */
function blend(cases: readonly (readonly [number, number])[]): number {
  if (cases.every(([chance]) => chance === 0)) return 0;
  if (cases.every(([chance]) => chance === 1)) return 1;
  const mean = cases.reduce((sum, [chance, weight]) => sum + chance * weight, 0);
  return Math.min(Math.max(mean, Number.MIN_VALUE), 1 - Number.EPSILON);
}

function successOver(rolls: readonly Weighted[], plan: Plan): number | undefined {
  const verdicts = rolls.map(([roll, chance]) => [plan.settle(roll).verdict, chance] as const);
  if (verdicts.every(([verdict]) => verdict === undefined)) return undefined;
  return blend(verdicts.map(([verdict, chance]) => [Number(passed(verdict)), chance]));
}

export function successOf(plan: Plan): number | undefined {
  if (plan.topic?.kind === 'dice' && plan.target === undefined) return undefined;
  return successOver(rollsOf(plan), plan);
}

export function oddsOf(plan: Plan): Odds {
  return { distribution: distributionOf(diceOf(plan.sum)), success: successOf(plan) };
}

export interface SecondChance {
  readonly title: string;
  readonly forbidden?: string;
  /** Of passing at the first attempt or with this. */
  readonly success?: number;
}

const MOST_PAIRS = 40_000;

/** What the actor could do about a failure of this plan, and the chance of passing with it. */
export function secondChance(plan: Plan, actor: Actor, session: number): SecondChance | undefined {
  const retry = (roll: Roll, { verdict, effects = [] }: Outcome): Plan | undefined =>
    offersTo(actor, { ...roll, plan, session, verdict, rolls: [roll], effects, later: [] })[0]
      ?.plan;
  const sample = { total: 0 };
  const offer = retry(sample, plan.settle(sample));
  if (!offer) return undefined;
  const { title, forbidden } = offer;
  if (forbidden !== undefined || successOf(plan) === undefined) return { title, forbidden };

  const [firsts, seconds] = [rollsOf(plan), rollsOf(offer)];
  if (firsts.length * seconds.length > MOST_PAIRS) return { title };
  const cases = firsts.map(([roll, chance]): [number, number] => {
    const outcome = plan.settle(roll);
    const again = passed(outcome.verdict) ? undefined : retry(roll, outcome);
    return [again ? (successOver(seconds, again) ?? 0) : Number(passed(outcome.verdict)), chance];
  });
  return { title, success: blend(cases) };
}
