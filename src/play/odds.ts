// The exact odds of one line: its own rule, run over each total that can come up.
import { distributionOf, type Distribution } from '../dice/distribution';
import { passed } from '../record/record';
import { diceOf } from '../rules/contract/addend';
import { unlessRefused, type Outcome, type Plan, type Roll } from '../rules/contract/plan';
import type { Actor } from '../rules/contract/system';
import { Rolls } from './rolls';
import { offersTo } from './script';

export interface Odds {
  readonly distribution: Distribution;
  /** Absent when the line has no verdict. Only the impossible is 0, and only the certain is 1. */
  readonly success?: number;
  /** The chance of each text that the line can end in, lowest total first, when there are 2 to 12. */
  readonly outcomes?: readonly { readonly text: string; readonly chance: number }[];
  readonly estimate?: true;
}

const MOST_OUTCOMES = 12;

/** The chance of something that may or may not happen, however a float would round it. */
export function uncertain(chance: number): number {
  return Math.min(Math.max(chance, Number.MIN_VALUE), 1 - Number.EPSILON);
}

type Case = readonly [chance: number, weight: number];

/** The mean of chances, kept off 0 and 1 unless every one of them is that. */
function blend(cases: readonly Case[]): number {
  if (cases.every(([chance]) => chance === 0)) return 0;
  if (cases.every(([chance]) => chance === 1)) return 1;
  const all = cases.reduce((sum, [, weight]) => sum + weight, 0);
  return uncertain(cases.reduce((sum, [chance, weight]) => sum + chance * weight, 0) / all);
}

function resultsOver(rolls: Rolls, plan: Plan): Pick<Odds, 'success' | 'outcomes'> {
  const cases: Case[] = [];
  const texts = new Map<string, { least: number; chance: number }>();
  let hasVerdict = false;
  const isDamage = ['damage', 'harm'].includes(plan.topic?.kind ?? '');
  rolls.settle(
    (roll) => plan.settle(roll),
    ({ verdict, text: said, tied }, chance, { total, against = 0 }) => {
      if (tied) return;
      const text = plan.bands
        ? plan.bands.find((band) => `${said ?? ''};`.startsWith(`${band};`))
        : said;
      hasVerdict ||= verdict !== undefined;
      cases.push([Number(passed(verdict)), chance]);
      // The words on damage hold its amount, so they would only repeat the chart.
      if (text === undefined || isDamage || texts.size > MOST_OUTCOMES) return;
      const { least = Infinity, chance: before = 0 } = texts.get(text) ?? {};
      texts.set(text, { least: Math.min(least, total - against), chance: before + chance });
    },
    (a, b) => a.verdict === b.verdict && (a.text === b.text || texts.size > MOST_OUTCOMES),
  );
  const outcomes = [...texts]
    .sort(([, a], [, b]) => a.least - b.least)
    .map(([text, { chance }]) => ({ text, chance: uncertain(chance) }));
  return {
    success: hasVerdict ? blend(cases) : undefined,
    outcomes:
      texts.size >= (plan.bands ? 1 : 2) && texts.size <= MOST_OUTCOMES ? outcomes : undefined,
  };
}

export function successOf(plan: Plan): number | undefined {
  return unlessRefused(() => resultsOver(new Rolls(plan), plan))?.success;
}

export function oddsOf(plan: Plan): Odds {
  const [distribution, rolls] = [distributionOf(diceOf(plan.sum)), new Rolls(plan)];
  const estimate = distribution.estimate ?? (rolls.estimate || undefined);
  return { distribution, ...unlessRefused(() => resultsOver(rolls, plan)), estimate };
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
    offersTo(actor, {
      ...roll,
      plan,
      session,
      verdict,
      rolls: [roll],
      effects,
      later: [],
      below: [],
    })[0]?.plan;
  const sample = { total: 1 };
  const offer = retry(sample, plan.settle(sample));
  if (!offer) return undefined;
  const { title, forbidden } = offer;
  if (forbidden !== undefined || successOf(plan) === undefined) return { title, forbidden };

  const [firsts, seconds] = [new Rolls(plan), new Rolls(offer)];
  if (firsts.count * seconds.count > MOST_PAIRS) return { title };
  const cases: Case[] = [];
  firsts.settle(
    (roll) => plan.settle(roll),
    (outcome, chance, roll) => {
      if (outcome.tied) return;
      const again = passed(outcome.verdict) ? undefined : retry(roll, outcome);
      cases.push([
        again ? (resultsOver(seconds, again).success ?? 0) : Number(passed(outcome.verdict)),
        chance,
      ]);
    },
    () => false,
  );
  return { title, success: blend(cases) };
}
