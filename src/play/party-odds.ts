// One check put to several: each one's chance, and the DCs that would make it easy, even or hard.
import { distributionOf } from '../dice/distribution';
import { each as eachTotal } from '../dice/odds/chances';
import { passed } from '../record/record';
import { bonusOf, diceOf, isRolled } from '../rules/contract/addend';
import { unlessRefused, type Plan } from '../rules/contract/plan';
import type { GameState } from '../state/game-state';
import type { Member } from './group';
import { successOf, uncertain } from './odds';
import { Rolls } from './rolls';

export interface PartyOdds {
  readonly members: readonly {
    readonly name: string;
    readonly bonus: number;
    readonly chance?: number;
    readonly forbidden?: string;
  }[];
  readonly anyone?: number;
  readonly everyone?: number;
  /** The DCs nearest to a 75%, a 50% and a 25% chance. */
  readonly dcs?: Readonly<Record<'anyone' | 'each' | 'everyone', readonly number[]>>;
}

export const MOST_MEMBERS = 20;
const WANTED = [0.75, 0.5, 0.25];
const [LOWEST_DC, HIGHEST_DC] = [0, 127];
const TARGET = /,?\s*\b(?:(?:vs|versus)\.?\s*(?:dc|dv)?|dc|dv)\s*[-+]?\d+/i;

const product = (chances: readonly number[]): number =>
  chances.reduce((all, each) => all * each, 1);

const WAYS = {
  anyone: (chances: readonly number[]): number =>
    chances.includes(1) || chances.every((each) => each === 0)
      ? Math.max(...chances)
      : uncertain(1 - product(chances.map((each) => 1 - each))),
  each: (chances: readonly number[]): number =>
    chances.reduce((sum, each) => sum + each, 0) / chances.length,
  everyone: (chances: readonly number[]): number =>
    chances.includes(0) || chances.every((each) => each === 1)
      ? Math.min(...chances)
      : uncertain(product(chances)),
};

/** Whoever may not try cannot succeed. */
function chanceOf(plan: Plan, anyway: boolean): number | undefined {
  const chance = successOf(plan);
  return chance !== undefined && plan.forbidden !== undefined && !anyway ? 0 : chance;
}

const MOST_RIVAL_TOTALS = 200;

/** A rival rolls once against them all, so a high roll is bad for everyone at once. */
function jointly(
  members: readonly Member[],
  chances: readonly number[],
): Pick<PartyOdds, 'anyone' | 'everyone'> {
  const apart = { anyone: WAYS.anyone(chances), everyone: WAYS.everyone(chances) };
  const shares = ({ plan }: Member): boolean => isRolled(plan.against ?? []);
  const against = members.find(shares)?.plan.against;
  if (!against) return apart;
  const rival = distributionOf(diceOf(against));
  if (rival.totals.length > MOST_RIVAL_TOTALS) return {};

  let [anyone, everyone] = [0, 0];
  eachTotal(rival, (amount, weight) => {
    const given = members.map((member, at) => {
      const usual = chances[at] ?? 0;
      if (usual === 0 || !shares(member)) return usual;
      let chance = 0;
      new Rolls({ ...member.plan, against: [{ amount }] }).settle(
        (roll) => member.plan.settle(roll),
        ({ verdict, tied }, p) => (chance += p * (tied ? usual : Number(passed(verdict)))),
      );
      return chance;
    });
    anyone += weight * (1 - product(given.map((each) => 1 - each)));
    everyone += weight * product(given);
  });
  const kept = (sure: number, chance: number): number =>
    sure % 1 === 0 ? sure : uncertain(chance);
  return { anyone: kept(apart.anyone, anyone), everyone: kept(apart.everyone, everyone) };
}

export function partyOdds(
  members: readonly Member[],
  phrase: string,
  anyway: boolean,
  game: GameState,
): PartyOdds | undefined {
  const isCheck = members.some(({ plan }) => isRolled(plan.sum) || plan.target !== undefined);
  if (!isCheck || members.length > MOST_MEMBERS) return undefined;
  const rows = members.map(({ name, plan }) => ({
    name,
    bonus: bonusOf(plan.sum),
    chance: chanceOf(plan, anyway),
    forbidden: anyway ? undefined : plan.forbidden,
  }));
  const chances = rows.flatMap(({ chance }) => chance ?? []);
  const together = chances.length === rows.length ? jointly(members, chances) : {};
  const takesDc = members.every(
    ({ plan }) => ['skill', 'save', 'ability'].includes(plan.topic?.kind ?? '') && !plan.against,
  );
  return {
    members: rows,
    ...together,
    dcs: takesDc ? fairDcs(members, phrase, anyway, game) : undefined,
  };
}

/** Each DC is put to the members' own rules, because some roll no die for an easy one. */
function fairDcs(
  members: readonly Member[],
  phrase: string,
  anyway: boolean,
  game: GameState,
): PartyOdds['dcs'] {
  const tried = new Map<number, number[]>();
  const at = (dc: number): number[] => {
    const request = TARGET.test(phrase)
      ? phrase.replace(TARGET, ` vs ${dc}`)
      : `${phrase} vs ${dc}`;
    const chances =
      tried.get(dc) ??
      members.map(
        ({ name }) => unlessRefused(() => chanceOf(game.plan(name, request), anyway)) ?? 0,
      );
    tried.set(dc, chances);
    return chances;
  };
  const nearest = (way: (chances: readonly number[]) => number): number[] =>
    way(at(LOWEST_DC)) === 0
      ? []
      : WANTED.map((wanted) => {
          let [low, high] = [LOWEST_DC, HIGHEST_DC];
          while (high - low > 1) {
            const middle = (low + high) >> 1;
            if (way(at(middle)) >= wanted) low = middle;
            else high = middle;
          }
          return way(at(low)) - wanted <= wanted - way(at(high)) + 1e-9 ? low : high;
        });
  return {
    anyone: nearest(WAYS.anyone),
    each: nearest(WAYS.each),
    everyone: nearest(WAYS.everyone),
  };
}
