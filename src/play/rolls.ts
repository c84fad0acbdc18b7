// The rolls that a plan's rule can tell apart, with their chances.
import { distributionOf } from '../dice/distribution';
import { diceOf, type Addend } from '../rules/contract/addend';
import type { Outcome, Plan, Roll } from '../rules/contract/plan';
import { fallsOf } from './leading-faces';

/** Stands in for a total without bound, so that a far target is not called impossible. */
const BEYOND = 1e15;
/** The most rolls that are each put to a rule. */
const MOST_ROLLS = 4_000;
/** Leading dice or an opponent with more totals than this are taken in groups. */
const MOST_APART = 100;

interface Totals {
  readonly length: number;
  readonly estimate: boolean;
  total(at: number): number;
  /** Of the totals from one place up to another. */
  chance(from: number, to: number): number;
}

function totalsOf(addends: readonly Addend[]): Totals {
  const { totals, chances, min, max, estimate = false } = distributionOf(diceOf(addends));
  // The extremes may be too rare to be listed, and still possible.
  const before = Number(min !== totals[0]);
  return {
    length: before + totals.length + Number(max !== totals.at(-1)),
    estimate,
    total: (at) =>
      totals[at - before] ?? (at === 0 ? Math.max(min, -BEYOND) : Math.min(max, BEYOND)),
    chance(from, to): number {
      let sum = 0;
      for (let at = from; at < to; at++) sum += chances[at - before] ?? 0;
      return sum;
    },
  };
}

/** Each total with its chance; of very many, the two ends and the middle of each group between. */
function listed(totals: Totals | undefined): [number | undefined, number][] {
  if (!totals) return [[undefined, 1]];
  const size = Math.ceil(totals.length / MOST_APART);
  const all: [number, number][] = [];
  for (let from = 0, to; from < totals.length; from = to) {
    to = Math.max(from + 1, Math.min(from === 0 ? 1 : from + size, totals.length - 1));
    all.push([totals.total((from + to - 1) >> 1), totals.chance(from, to)]);
  }
  return all;
}

/** Each way that the types after the first can fall. A type's total stands at its first addend. */
function splitsOf(
  sum: readonly Addend[],
  isFirstType: (addend: Addend) => boolean,
): [number[], number][] {
  const types = new Set(sum.filter((each) => !isFirstType(each)).map((each) => each.damageType));
  let ways: [number[], number][] = [[sum.map(() => 0), 1]];
  for (const type of types) {
    const isOwn = ({ damageType }: Addend): boolean => damageType === type;
    const totals = listed(totalsOf(sum.filter(isOwn)));
    ways = ways.flatMap(([parts, p]) =>
      totals.map(([total = 0, q]): [number[], number] => [
        parts.with(sum.findIndex(isOwn), total),
        p * q,
      ]),
    );
  }
  return ways;
}

export class Rolls {
  readonly count: number;
  readonly estimate: boolean;
  private readonly rest: Totals;
  /** The natural roll, the opponent's total, and the chance of the two. */
  private readonly settings: (readonly [
    Pick<Roll, 'natural' | 'faces'>,
    number | undefined,
    number,
  ])[];
  /** Where a rule reads each type of damage apart: what each addend of the other types comes to. */
  private readonly splits: (readonly [parts: readonly number[] | undefined, chance: number])[];

  constructor({ sum: whole, against, topic, splits, readsPattern }: Plan) {
    const isFirstType = ({ damageType }: Addend): boolean =>
      !splits || damageType === whole[0]?.damageType;
    const sum = whole.filter(isFirstType);
    this.splits = splits ? splitsOf(whole, isFirstType) : [[undefined, 1]];
    const lead = sum[0]?.amount;
    const natural =
      topic?.kind !== 'dice' && !splits && typeof lead === 'object' && lead.kind === 'pool'
        ? totalsOf(sum.slice(0, 1))
        : undefined;
    // No rule reads the natural roll of a heap of dice, and leaving it out keeps their odds exact.
    const leads = natural && natural.length <= MOST_APART ? natural : undefined;
    const opposed = against && totalsOf(against);
    const falls = readsPattern && natural && sum[0] ? fallsOf(sum[0]) : undefined;
    this.rest = totalsOf((falls ?? leads) ? sum.slice(1) : sum);
    const others = listed(opposed);
    const ways = falls?.ways ?? listed(leads).map(([face, chance]) => ({ natural: face, chance }));
    this.settings = ways.flatMap((way) =>
      others.map(([other, q]) => [way, other, way.chance * q] as const),
    );
    this.count = this.settings.length * this.splits.length * this.rest.length;
    this.estimate =
      [falls, leads, this.rest, opposed].some((each) => each?.estimate) ||
      others.length < (opposed?.length ?? 0);
  }

  /**
   * Tells `visit` of each roll's outcome. Of very many totals it tries a spread, takes those between
   * two that end alike to end that way too, and halves the rest until it finds where they change.
   */
  settle(
    rule: (roll: Roll) => Outcome,
    visit: (outcome: Outcome, chance: number, roll: Roll) => void,
    alike = (a: Outcome, b: Outcome): boolean => a.verdict === b.verdict,
  ): void {
    const { rest } = this;
    const last = rest.length - 1;
    const stride = Math.ceil(this.count / MOST_ROLLS);
    const cases = this.settings.flatMap(([{ natural, faces }, against, p]) =>
      this.splits.map(([others, q]) => ({ natural, faces, against, others, weight: p * q })),
    );
    for (const { natural, faces, against, others, weight } of cases) {
      const besides = others?.reduce((sum, part) => sum + part, 0) ?? 0;
      const rollAt = (at: number): Roll => ({
        total: (natural ?? 0) + besides + rest.total(at),
        natural,
        faces,
        against,
        parts: others?.with(0, rest.total(at)),
      });
      const cover = (from: number, first: Outcome, to: number, next: Outcome): void => {
        if (to - from === 1 || alike(first, next))
          return visit(first, weight * rest.chance(from, to), rollAt(from));
        const middle = (from + to) >> 1;
        const between = rule(rollAt(middle));
        cover(from, first, middle, between);
        cover(middle, between, to, next);
      };
      let outcome = rule(rollAt(0));
      for (let from = 0; from < last; from += stride) {
        const to = Math.min(last, from + stride);
        const next = rule(rollAt(to));
        cover(from, outcome, to, next);
        outcome = next;
      }
      visit(outcome, weight * rest.chance(last, last + 1), rollAt(last));
    }
  }
}
