// An item that is a number of things, such as `20 arrows`.
import { printBasis } from '../../record/details';
import { count, end } from '../../record/effect';
import { keyOf, lowered } from '../../record/names';
import { singulars } from '../../record/prose';
import { bonusOf, type Addend } from '../contract/addend';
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

const COUNT_FIRST = /^(?<amount>\d{1,6})(?: ?[x×])? (?<things>.+)$/;
const COUNT_LAST = /^(?<things>.+?) (?:\([x×]? ?|[x×] ?)(?<amount>\d{1,6})\)?$/;

/** `20 arrows`, `arrows (20)` or `arrows x20`. */
export function stockNamed(item: string): Stock | undefined {
  const text = lowered(item);
  const { amount, things } = (COUNT_FIRST.exec(text) ?? COUNT_LAST.exec(text))?.groups ?? {};
  return things === undefined ? undefined : { item, things, amount: Number(amount) };
}

const wordsOf = (text: string): string[] =>
  keyOf(text)
    .replace(/\b(?:feet|foot|ft\.)/, 'ft')
    .split(' ');

/** Whether some things go by a name, which may be that of one of them: `flask of oil`. */
export function areCalled(things: string, typed: string): boolean {
  const [own, said] = [wordsOf(things), wordsOf(typed)];
  return (
    own.length === said.length &&
    own.every((word, at) => [word, ...singulars(word)].includes(said[at] ?? ''))
  );
}

/** The item that is a number of these things. */
export function stockOf({ bearer }: Actor, typed: string): Stock | undefined {
  for (const { name } of bearer?.activeEffects?.held ?? []) {
    const stock = stockNamed(name);
    if (!stock || !areCalled(stock.things, typed)) continue;
    // Those that hold a spell are counted by their doses.
    const spell = SPELL_ITEM.exec(name)?.[3]?.replace(/\s*(?:[(,]|\b(?:cl|at|caster)\b).*/i, '');
    if (!bearer?.rules.book.find(spell ?? '', ['spells'])) return stock;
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
        text: left < 0 ? `${-left} short` : `${left} ${left < amount ? 'left' : 'in all'}`,
        effects: [end(item), { ...count(things, left), detail: FROM_NOTHING }],
      };
    },
  };
}
