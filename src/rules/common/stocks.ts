// An item that is a number of things, such as `20 arrows`.
import { printBasis } from '../../record/details';
import { count, end } from '../../record/effect';
import { lowered } from '../../record/names';
import { bonusOf, type Addend } from '../contract/addend';
import { findName } from '../contract/fields';
import type { Plan } from '../contract/plan';
import type { Actor } from '../contract/system';
import { SPELL_ITEM } from './effects/active-effects';

/** The detail of a count that starts a counter. */
export const FROM_NOTHING = printBasis({ start: 0, block: 0, isUsual: false });

interface Stock {
  /** `20 arrows` */
  readonly item: string;
  readonly things: string;
  readonly amount: number;
}

/** An item whose name is a number of the things that are counted. */
export function stockOf({ bearer }: Actor, typed: string): Stock | undefined {
  for (const { name: item } of bearer?.activeEffects?.held ?? []) {
    // Those that hold a spell are counted by their doses.
    const spell = SPELL_ITEM.exec(item)?.[3]?.replace(/\s*(?:[(,]|\b(?:cl|at|caster)\b).*/i, '');
    if (bearer?.rules.book.find(spell ?? '', ['spells'])) continue;
    const [, amount, things = ''] = /^(\d{1,6}) ?[x×]? (.+)$/.exec(lowered(item)) ?? [];
    if (
      amount &&
      findName(things, [typed, `${typed}s`, `${typed}es`, typed.replace(' of ', 's of ')])
    )
      return { item, things, amount: Number(amount) };
  }
  return undefined;
}

/** The first change to a stock makes a counter of it, in the item's place. */
export function stockPlan(
  { item, things, amount }: Stock,
  sum: readonly Addend[],
  sign: 1 | -1,
): Plan {
  return {
    title: `Adjust ${things}`,
    sum,
    notes: [`"${item}" becomes a counter.`],
    asGiven: () => ({ name: `${Math.abs(bonusOf(sum))} ${things}` }),
    settle({ total }) {
      const left = amount + sign * total;
      return {
        text: left < 0 ? `${-left} short` : `${left} in all`,
        effects: [end(item), { ...count(things, left), detail: FROM_NOTHING }],
      };
    },
  };
}
