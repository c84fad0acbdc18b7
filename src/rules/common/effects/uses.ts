// The daily uses of features and items.
import { counted, type Effect } from '../../../record/effect';
import { lowered } from '../../../record/names';
import { valueOfFormula } from '../../language/formula';
import type { Definition } from '../../language/rule';
import type { EffectHolder } from './active-effects';

export interface UsePool {
  readonly value: string;
  readonly max: number;
  readonly left: number;
}

export function poolOf(
  { bearer, tally }: EffectHolder,
  definition: Definition,
): UsePool | undefined {
  const rule = definition.rules.find((each) => each.kind === 'uses');
  if (!rule) return undefined;
  const value = `${lowered(definition.name)} uses`;
  const max = Math.max(0, valueOfFormula(rule.amount, (name) => bearer.value(name)) ?? 0);
  return { value, max, left: Math.max(0, max - tally.missing(value)) };
}

/** Of what the block lists, and of anything else that has been used. */
export function usePools(holder: EffectHolder): (UsePool & { readonly definition: Definition })[] {
  const { tally, activeEffects, activated = [] } = holder;
  const used = tally
    .countedNames()
    .flatMap((name) =>
      name.endsWith(' uses')
        ? (activeEffects.names.definition(name.slice(0, -' uses'.length)) ?? [])
        : [],
    );
  return [...new Set([...activated, ...used])].flatMap((definition) => {
    const pool = poolOf(holder, definition);
    return pool ? { ...pool, definition } : [];
  });
}

/** What a night's rest gives back. */
export function refillUses(holder: EffectHolder): Effect[] {
  return usePools(holder).flatMap(({ value }) => counted(value, holder.tally.missing(value)));
}
