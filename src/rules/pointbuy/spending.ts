// Paying for a purchase. A round of spending ends with the session, or with the next award.
import { count, type Effect } from '../../record/effect';
import { plural } from '../../record/prose';
import { ABILITIES } from '../d20/abilities';
import type { Plan, Said } from '../plan';
import { itemise, pointsSpent } from './budget';
import { SPELL_LEVEL, type Build } from './build';

/** What may rise only once in a round of spending, and the counter that says it has. */
export const RATIONED = [...ABILITIES, SPELL_LEVEL].map((name) => `${name} bought`);

interface Purchase {
  readonly what: string;
  readonly price: number;
  readonly effects: readonly Effect[];
  readonly forbidden?: string;
}

/** Creation is over with the first award. */
export function isNew({ tally }: Build): boolean {
  return tally.when('points') === undefined;
}

export function purchase(build: Build, { what, price, effects, forbidden }: Purchase): Plan {
  const { name, points } = build;
  const left = points === undefined ? undefined : points - pointsSpent(build);
  const rows = [
    ...itemise(build).map(({ label, reason, amount }) => [label, reason, String(amount)]),
    [`▸ ${what}`, 'this line', String(price)],
  ];
  const isShort = left !== undefined && price > 0 && price > left;
  return {
    title: `${price < 0 ? 'Sell' : 'Buy'} ${what} for ${plural(Math.abs(price), 'point')}`,
    sum: [],
    table: { headings: ['Bought', '', 'Points'], rows },
    notes: [
      left === undefined
        ? 'The block gives no "points", so nothing is too dear.'
        : `${left} of ${points} points are unspent.`,
    ],
    forbidden:
      forbidden ??
      (isShort
        ? `${what} costs ${plural(price, 'point')}, and ${name} has ${left} unspent.`
        : undefined),
    settle: () => ({
      text: `${price < 0 ? 'refunds' : 'for'} ${plural(Math.abs(price), 'point')}`,
      effects,
    }),
  };
}

export function rationed(
  build: Build,
  said: Said,
  name: string,
  title: string,
  steps: number,
): Pick<Purchase, 'effects' | 'forbidden'> {
  if (said.has('creation'))
    return {
      effects: [],
      forbidden: isNew(build)
        ? undefined
        : `${build.name} has been awarded points, so creation is over.`,
    };
  const isSpent = build.tally.count(`${name} bought`) + steps > 1;
  return {
    effects: [count(`${name} bought`, steps)],
    forbidden: isSpent
      ? `${title} rises by one in a round of spending. The next round comes with an award or a new session, and "at creation" lifts the limit for a new character.`
      : undefined,
  };
}
