// Paying for a purchase. A round of spending ends with the session, or with the next award.
import { count, type Effect } from '../../../record/effect';
import { capitalised, plural } from '../../../record/prose';
import type { Plan, Args } from '../../contract/plan';
import { ABILITIES } from '../../d20/character/abilities';
import { itemise, pointsSpent } from './budget';
import { SPELL_LEVEL, type Build } from './build';

export const AT_CREATION = '[at creation]';

const allowanceOf = (name: string): string => `${name} allowance`;

/** A pool of one for each thing that may rise only once in a round of spending. */
export const ALLOWANCES = [...ABILITIES, SPELL_LEVEL].map(allowanceOf);

interface Purchase {
  readonly what: string;
  readonly price: number;
  /** Where the price comes from. */
  readonly reason: string;
  readonly notes?: readonly string[];
  readonly effects: readonly Effect[];
  readonly forbidden?: string;
}

/** Creation is over with the first award. */
export function isNew({ tally }: Build): boolean {
  return tally.when('points') === undefined;
}

export function purchase(build: Build, bought: Purchase): Plan {
  const { what, price, effects, forbidden, notes = [] } = bought;
  const { name, points } = build;
  const left = points === undefined ? undefined : points - pointsSpent(build);
  const rows = [
    ...itemise(build).map(({ label, reason, amount }) => [label, reason, String(amount)]),
    [`▸ ${what}`, bought.reason, String(price)],
  ];
  const isShort = left !== undefined && price > 0 && price > left;
  return {
    title: `${price < 0 ? 'Sell' : 'Buy'} ${what} for ${plural(Math.abs(price), 'point')}`,
    sum: [],
    table: { headings: ['Bought', 'Price', 'Points'], rows },
    notes: [
      ...notes,
      left === undefined
        ? 'The block gives no "points", so nothing is too dear.'
        : `${left} of ${points} points are unspent.`,
    ],
    forbidden:
      forbidden ??
      (isShort
        ? `${capitalised(what)} costs ${plural(price, 'point')}, and ${name} has ${left} unspent.`
        : undefined),
    settle: () => ({
      text: `${price < 0 ? 'refunds' : 'for'} ${plural(Math.abs(price), 'point')}`,
      effects,
    }),
  };
}

export function rationed(
  build: Build,
  args: Args,
  name: string,
  title: string,
  steps: number,
): Pick<Purchase, 'effects' | 'forbidden'> {
  if (args.has('creation'))
    return {
      effects: [],
      forbidden: isNew(build)
        ? undefined
        : `${build.name} has been awarded points, so creation is over.`,
    };
  const isSpent = build.tally.missing(allowanceOf(name)) + steps > 1;
  return {
    effects: [count(allowanceOf(name), -steps)],
    forbidden: isSpent
      ? `${title} rises by only one in a round of spending. The next round comes with an award or a new session.${isNew(build) ? ' For a new character, add "at creation".' : ''}`
      : undefined,
  };
}
