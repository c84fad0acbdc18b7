// Spending, gaining and refilling the declared pools.
import { counted, type Effect } from '../../../record/effect';
import { keyOf } from '../../../record/names';
import { capitalised } from '../../../record/prose';
import { step, stepFor } from '../../contract/action';
import { addendsOf, bonusOf, isRolled, printAddends, type Addend } from '../../contract/addend';
import {
  Refusal,
  together,
  unlessRefused,
  type Args,
  type Consequence,
  type Outcome,
  type Plan,
  type Verb,
} from '../../contract/plan';
import type { TableEvent } from '../../contract/system';
import type { Lifetime } from '../../contract/tally';
import type { RestEntry } from '../../language/declaration';
import { describeProtection } from '../../language/describe';
import { immunityTo } from '../../language/protections';
import { Scope } from '../../language/scope';
import { seconds, SECONDS_IN } from '../../../record/duration';
import type { MechanicsIndex, Pool } from '../mechanics-index';
import type { Roller } from './roller';
import { holdsIn } from './terms';

const NIGHT = 8 * SECONDS_IN.hour;

export interface Level {
  readonly key: string;
  readonly left: number;
  readonly max?: number;
}

/** Nothing for someone who has no such pool. */
export function levelOf({ figures }: Roller, { name }: Pool): Level | undefined {
  const key = keyOf(name);
  const left = figures.get(key);
  return left === undefined ? undefined : { key, left, max: figures.get(`max ${key}`) };
}

/** As much of a change as the pool has room for. */
export function moved({ key, left, max = Infinity }: Level, by: number): Effect[] {
  return counted(key, Math.max(-left, Math.min(max - left, by)) + 0);
}

/** A pool that is whole each session or battle needs no record to say so. */
export function lifetimeOf(index: MechanicsIndex, value: string): Lifetime | undefined {
  const figure = index.figure(value);
  const times = figure?.kind === 'pool' ? (figure.pool.refills ?? []).map(({ on }) => on) : [];
  return (['battle', 'session'] as const).find((each) => times.includes(each));
}

/** All the way back to where it starts, or this far towards it. */
function refilled(
  roller: Roller,
  pool: Pool,
  level: Level,
  amount?: readonly Addend[],
): Consequence {
  const gap = (roller.figures.start(pool) ?? 0) - level.left;
  if (gap === 0) return {};
  // What is missing may be more than shows, where the maximum has dropped.
  if (!amount)
    return { effects: counted(level.key, pool.starts ? gap : roller.tally.missing(level.key)) };
  if (isRolled(amount))
    return {
      follows: [
        stepFor(roller.name, step(gap > 0 ? 'gain' : 'lose', printAddends(amount), level.key)),
      ],
    };
  return {
    effects: counted(
      level.key,
      Math.sign(gap) * Math.min(Math.abs(gap), Math.max(0, bonusOf(amount))),
    ),
  };
}

/** How often each time to refill comes round in an event. A rest that is long enough counts once a day. */
function timesIn(event: TableEvent, rests: readonly RestEntry[], scope: Scope, on: string): number {
  if (event.kind === 'round') return Number(on === 'round');
  if (event.kind === 'turn start') return on === 'turn' ? event.times : 0;
  if (event.kind !== 'time') return 0;
  if (on === 'round' || on === 'turn') return Math.floor(event.seconds / SECONDS_IN.round);
  const rest = rests.find(({ name }) => keyOf(name) === on);
  const takes = rest ? seconds(rest.takes) : on === 'rest' ? NIGHT : Infinity;
  if (!event.rests || event.seconds < takes || !holdsIn(scope, rest?.when)) return 0;
  return 1 + Math.floor((event.seconds - takes) / Math.max(takes, SECONDS_IN.day));
}

export function refillsAt(
  roller: Roller,
  event: TableEvent,
  rests: readonly RestEntry[] = [],
): Consequence {
  const scope = new Scope(roller.bearer);
  return together(
    ...roller.index.pools.map((pool) => {
      const due = (pool.refills ?? [])
        .map((refill) => ({ ...refill, times: timesIn(event, rests, scope, refill.on) }))
        .filter(({ times, when }) => times > 0 && holdsIn(scope, when));
      const level = due.length > 0 ? levelOf(roller, pool) : undefined;
      if (!level) return undefined;
      if (due.some(({ amount }) => amount === undefined)) return refilled(roller, pool, level);
      // A long rest is a short one too, and the pool's last word on it counts.
      const { amount = 0, times = 0 } = due.at(-1) ?? {};
      const terms = unlessRefused(() => roller.figures.terms([{ formula: amount }])) ?? [];
      return refilled(
        roller,
        pool,
        level,
        isRolled(terms) ? terms : [{ amount: times * bonusOf(terms) }],
      );
    }),
  );
}

function levelNamed(roller: Roller, name: string | undefined): [Pool, Level] {
  const pool = roller.index.pool(name ?? '');
  const level = pool && levelOf(roller, pool);
  if (pool && level) return [pool, level];
  throw new Refusal(
    roller.figures.failure(keyOf(pool?.name ?? '')) ??
      `${roller.name} has no ${name ?? 'such pool'}.`,
  );
}

/** A rule may tie another pool's maximum to this one. That pool then keeps what it holds, as far as it fits. */
function keptAsTheyAre(roller: Roller, key: string, [effect]: readonly Effect[]): Effect[] {
  const { index, figures, bearer } = roller;
  if (effect?.kind !== 'count' || !index.pool(key)?.starts || !bearer.rules.reads.has(key))
    return [];
  const after = figures.afterCount(key, effect.by);
  return index.pools.flatMap((pool) => {
    const level = pool.starts ? undefined : levelOf(roller, pool);
    const max = level && after.get(`max ${level.key}`);
    if (!level || max === undefined || max === level.max) return [];
    return counted(level.key, roller.tally.missing(level.key) - Math.max(0, max - level.left));
  });
}

function changePlan(
  roller: Roller,
  verb: string,
  name: string | undefined,
  sum: readonly Addend[],
  health?: string,
): Plan {
  const [, level] = levelNamed(roller, name);
  const { key, left, max } = level;
  const sign = verb === 'lose' || verb === 'spend' ? -1 : 1;
  const immunity = verb === 'gain' ? immunityTo(new Scope(roller.bearer), key) : undefined;
  const isShort = verb === 'spend' && !isRolled(sum) && bonusOf(sum) > left;
  return {
    title: `${capitalised(verb)} ${key}`,
    topic: key === health && sign > 0 && verb !== 'adjust' ? { kind: 'healing' } : undefined,
    sum,
    notes: [`${roller.name} has ${left}${max === undefined ? '' : ` of ${max}`}.`],
    forbidden: isShort
      ? `${roller.name} has ${left === 0 ? 'no' : `only ${left}`} ${key} left.`
      : undefined,
    settle({ total }): Outcome {
      if (immunity) return { text: describeProtection(immunity) };
      const by = verb === 'adjust' ? total : sign * Math.max(0, total);
      const isCut = left + by < 0 || left + by > (max ?? Infinity);
      const effects = moved(level, by);
      return {
        effects: [...effects, ...keptAsTheyAre(roller, key, effects)],
        text: isCut ? (by < 0 ? 'none left' : 'full') : undefined,
      };
    },
  };
}

/** `health` is the pool that healing fills. */
export function poolVerbs(roller: Roller, health?: string): Verb[] {
  const { index } = roller;
  if (index.pools.length === 0) return [];
  const words = { pool: index.poolWords };
  const labelOf = (args: Args): string => args.dice('dice')?.terms.at(-1)?.label ?? '';
  const verbIn = (args: Args): string => keyOf(args.text('gain') ?? args.text('spend') ?? 'adjust');
  const once = (args: Args): Plan =>
    changePlan(
      roller,
      verbIn(args),
      args.text('pool'),
      [{ amount: args.number('n') ?? 1 }],
      health,
    );
  return [
    {
      pattern: 'gain|lose|regain [a|an] [<n>] [level|levels|point|points of] <pool> [<n>]',
      words,
      when: (args) =>
        keyOf(args.text('pool') ?? '') !== health ||
        verbIn(args) === 'gain' ||
        (verbIn(args) === 'lose' && args.has('n')),
      plan: once,
    },
    { pattern: 'spend [a|an] [<n>] <pool>', words, plan: once },
    {
      pattern: 'gain|lose|spend|regain <dice>',
      when: (args) => index.pool(labelOf(args)) !== undefined,
      plan: (args) =>
        changePlan(roller, verbIn(args), labelOf(args), addendsOf(args.dice('dice')), health),
    },
    {
      pattern: 'adjust <pool> [by] <bonus>',
      words,
      plan: (args) =>
        changePlan(roller, 'adjust', args.text('pool'), addendsOf(args.dice('bonus')), health),
    },
    {
      pattern: 'refill <pool>',
      words,
      plan(args): Plan {
        const [pool, level] = levelNamed(roller, args.text('pool'));
        return {
          title: `Refill ${level.key}`,
          sum: [],
          settle: () => ({ text: 'nothing to refill', ...textless(refilled(roller, pool, level)) }),
        };
      },
    },
  ];
}

function textless(consequence: Consequence): Consequence {
  return consequence.effects?.length ? { ...consequence, text: undefined } : consequence;
}
