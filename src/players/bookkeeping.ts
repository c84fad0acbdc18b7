// A record may take several effects to say one thing about an item. The players are told the one.
import type { Effect } from '../record/effect';
import { keyOf, sameName } from '../record/names';
import { SPELL_ITEM } from '../rules/common/effects/active-effects';
import { stockNamed } from '../rules/common/stocks';

const CHARGED = /^(?:wand|staff) of /i;

/** An item's charges are set as it comes or goes, and a stock such as `20 arrows` is ended to be counted. */
export function withoutBookkeeping(effects: readonly Effect[]): readonly Effect[] {
  if (effects.length < 2) return effects;
  const stocks = effects.flatMap(({ kind, name }) => (kind === 'end' && stockNamed(name)) || []);
  const countOf = (things: string): Effect | undefined =>
    effects.find(({ kind, name }) => kind === 'count' && sameName(name, things));
  const isChargesOfItem = (counter: string): boolean =>
    keyOf(counter).endsWith(' uses') &&
    effects.some(
      ({ kind, name }) =>
        kind !== 'count' && (CHARGED.test(name) || (kind === 'end' && SPELL_ITEM.test(name))),
    );
  return effects.flatMap((effect): Effect | [] => {
    if (effect.kind !== 'count')
      return stocks.some(({ item, things }) => item === effect.name && countOf(things))
        ? []
        : effect;
    const stock = stocks.find(({ things }) => sameName(things, effect.name));
    if (stock) return { ...effect, by: effect.by - stock.amount };
    return isChargesOfItem(effect.name) ? [] : effect;
  });
}
