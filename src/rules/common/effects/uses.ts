// The uses of features and items, and what using one spends.
import { SECONDS_IN } from '../../../record/duration';
import { counted, type Effect } from '../../../record/effect';
import { bonusOf } from '../../contract/addend';
import { isSameThing, nameOfHolding, type Holding } from '../../language/holding';
import { usesValue } from '../../language/kinds/uses';
import { partsOfAction } from '../../language/roles';
import type { Uses } from '../../language/rule';
import { amountOf, Scope } from '../../language/scope';
import { bonusesTo } from '../../language/stacking';
import type { EffectHolder } from './active-effects';

export interface UsePool {
  readonly holding: Holding;
  readonly value: string;
  readonly per: Uses['per'];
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
  return { holding, value, per, max, left: Math.max(0, max - tally.missing(value)) };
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

/** What a night's rest gives back. A week's uses return seven days after the last was spent. */
export function refillUses(holder: EffectHolder, then: number): Effect[] {
  const { tally } = holder;
  const isDue = ({ per, value }: UsePool): boolean =>
    per === 'day' || (per === 'week' && then - (tally.when(value) ?? 0) >= 7 * SECONDS_IN.day);
  return usePools(holder)
    .filter(isDue)
    .flatMap(({ value }) => counted(value, tally.missing(value)));
}

export interface Cost {
  readonly effects: readonly Effect[];
  readonly notes: readonly string[];
  readonly forbidden?: string;
}

/** What one use takes from its own pool, or from the one that it shares. */
export function costOf(holder: EffectHolder, holding: Holding): Cost {
  const [rule] = partsOfAction(holding.definition, 'spends');
  const shared = rule?.word === undefined ? undefined : holder.bearer.rules.book.find(rule.word);
  const pool = poolOf(holder, shared ? { definition: shared } : holding);
  if (!pool) return { effects: [], notes: [] };
  const amount = rule ? amountOf({ rule, holding, owner: new Scope(holder.bearer) }) : 1;
  const { value, left, max, per } = pool;
  const [name, unit] = [pool.holding.definition.name, per === 'ever' ? 'charge' : 'use'];
  return {
    effects: counted(value, -amount),
    notes: [`${left} of ${max} ${unit}s are left${PERIODS[per]}.`],
    forbidden:
      amount <= left
        ? undefined
        : `${holder.name} has ${left === 0 ? `no ${unit}` : `only ${left}`} of ${name} left${PERIODS[per]}.`,
  };
}
