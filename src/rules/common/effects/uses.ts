// The uses of features and items, and what using one spends.
import { SECONDS_IN } from '../../../record/duration';
import { counted, type Effect } from '../../../record/effect';
import { bonusOf } from '../../contract/addend';
import { findName } from '../../contract/fields';
import { isSameThing, nameOfHolding, type Holding } from '../../language/holding';
import { usesValue } from '../../language/kinds/uses';
import { partsOfAction } from '../../language/roles';
import type { Uses } from '../../language/rule';
import { amountOf, Scope, type Bearer } from '../../language/scope';
import { bonusesTo } from '../../language/stacking';
import type { EffectHolder } from './active-effects';

interface UsePool {
  readonly holding: Holding;
  readonly value: string;
  readonly per: Uses['per'];
  readonly rest?: Uses['rest'];
  readonly max: number;
  readonly left: number;
}

const PERIODS: Readonly<Record<Uses['per'], string>> = {
  day: ' today',
  week: ' this week',
  ever: '',
};

/** A block's own count of charges stands. Its count of daily uses is the least that there are. */
export function poolOf(holder: EffectHolder, asked: Holding): UsePool | undefined {
  const { bearer, tally, usable = [] } = holder;
  const holding = usable.find((each) => isSameThing(each, asked)) ?? asked;
  const { definition, uses: listed } = holding;
  const rule = definition.rules.find((each) => each.kind === 'uses');
  if (!rule && listed === undefined) return undefined;
  const scope = new Scope(bearer);
  const value = usesValue(nameOfHolding({ ...holding, amount: undefined }));
  const usual = rule
    ? amountOf({ rule, holding, owner: scope }) + bonusOf(bonusesTo(scope, [value]))
    : 0;
  const per = rule?.per ?? 'day';
  const max = Math.max(0, per === 'ever' ? (listed ?? usual) : Math.max(listed ?? 0, usual));
  return {
    holding,
    value,
    per,
    rest: rule?.rest,
    max,
    left: Math.max(0, max - tally.missing(value)),
  };
}

/** Of what the character has, and of anything else that has been used. */
export function usePools(holder: EffectHolder): UsePool[] {
  const { tally, activeEffects, usable = [] } = holder;
  const used = tally
    .countedNames()
    .flatMap((name) =>
      name.endsWith(' uses')
        ? (activeEffects.names.holding(name.slice(0, -' uses'.length)) ?? [])
        : [],
    )
    .filter(({ definition }) => definition.section !== 'items');
  const pools = [...usable, ...used].flatMap((holding) => poolOf(holder, holding) ?? []);
  return [...new Map(pools.map((pool) => [pool.value, pool])).values()];
}

const NIGHT_HOURS = 8;

/** What a rest gives back. A week's uses return seven days after the last was spent. */
export function refillUses(holder: EffectHolder, hours: number): Effect[] {
  const { tally, game } = holder;
  const then = game.clock + hours * SECONDS_IN.hour;
  const isDue = ({ per, rest, value }: UsePool): boolean =>
    hours >= (rest?.hours ?? NIGHT_HOURS) &&
    (per === 'day' || (per === 'week' && then - (tally.when(value) ?? 0) >= 7 * SECONDS_IN.day));
  return usePools(holder)
    .filter(isDue)
    .flatMap(({ value }) => counted(value, tally.missing(value)));
}

export interface Cost {
  readonly effects: readonly Effect[];
  readonly notes: readonly string[];
  readonly forbidden?: string;
}

/** What spending from a declared pool takes. */
export function poolCost(bearer: Bearer, pool: string, amount: number): Cost {
  const left = bearer.value(pool) ?? 0;
  return {
    effects: counted(pool, -Math.min(left, amount)),
    notes: [
      `It spends ${amount} of ${bearer.name}'s ${pool}, which ${pool.endsWith('s') ? 'are' : 'is'} at ${left}.`,
    ],
    forbidden:
      amount <= left
        ? undefined
        : `${bearer.name} has ${left === 0 ? 'no' : `only ${left}`} ${pool} left.`,
  };
}

/** What one use takes from its own pool, or from the one that it shares. */
export function costOf(holder: EffectHolder, holding: Holding): Cost {
  const [rule] = partsOfAction(holding.definition, 'spends');
  const { bearer } = holder;
  const { pools = {} } = bearer.rules.book.vocabulary;
  const declared = pools[findName(rule?.word ?? '', Object.keys(pools)) ?? ''];
  if (rule && declared !== undefined)
    return poolCost(bearer, declared, amountOf({ rule, holding, owner: new Scope(bearer) }));
  const shared =
    rule?.word === undefined
      ? undefined
      : (bearer.rules.book.find(rule.word) ??
        holder.usable?.find(({ definition }) => definition.name === rule.word)?.definition);
  const pool = poolOf(holder, shared ? { definition: shared } : holding);
  if (!pool) return { effects: [], notes: [] };
  const amount = rule ? amountOf({ rule, holding, owner: new Scope(holder.bearer) }) : 1;
  const { value, left, max, per, rest } = pool;
  const period = rest ? ` until a ${rest.name}` : PERIODS[per];
  const [name, unit] = [pool.holding.definition.name, per === 'ever' ? 'charge' : 'use'];
  return {
    effects: counted(value, -amount),
    notes: [`${left} of ${max} ${unit}s are left${period}.`],
    forbidden:
      amount <= left
        ? undefined
        : `${holder.name} has ${left === 0 ? `no ${unit}` : `only ${left}`} of ${name} left${period}.`,
  };
}
