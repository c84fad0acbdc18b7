// What a declared check rolls, and what it must stay under.
import { keyOf } from '../../../record/names';
import { bonusOf, diceOf, addendsOf, type Addend } from '../../contract/addend';
import { squash } from '../../contract/fields';
import { Refusal, unlessRefused } from '../../contract/plan';
import type { Cases } from '../../language/declaration';
import { ALL_ROLLS } from '../../language/roll-names';
import type { Scope } from '../../language/scope';
import type { Check, MechanicsIndex } from '../mechanics-index';
import type { Locals } from './terms';

export interface CheckSum {
  readonly sum: readonly Addend[];
  readonly under?: readonly Addend[];
  /** The bonuses that went into a formula as `bonus`, and so are no terms of the sum. */
  readonly within: readonly Addend[];
  readonly locals: Locals;
}

/** As much of a character's figures as a check needs. */
interface Reckoner {
  terms(cases: Cases | undefined, scope?: Scope, locals?: Locals): Addend[] | undefined;
  withBonuses(
    terms: readonly Addend[],
    scope: Scope,
    numbers: readonly string[],
    isTotal?: boolean,
  ): Addend[];
}

interface Given {
  readonly rank: number;
  /** The whole bonus, where a block writes it. */
  readonly total?: number;
  readonly typed: readonly Addend[];
  readonly locals: Locals;
}

/** Every name by which a rule can pick it out. */
export function rollsOf({ name, group, countsAs = [] }: Check): string[] {
  return [...new Set([name, group ?? name, ...countsAs, ALL_ROLLS])];
}

export function scopeOfCheck(scope: Scope, check: Check): Scope {
  const facts = (check.stat ?? []).map(({ formula }) => squash(`${formula} based`));
  return scope.with({ facts, skill: rollsOf(check).map(squash) });
}

/** The value that a check is rolled under, where it is just one. */
export function limitOf(
  { under = [], stat = [] }: Check,
  index: MechanicsIndex,
): string | undefined {
  const reads = under.flatMap((each) => each.reads ?? []).filter((name) => name !== 'bonus');
  const [name] = reads[0] === 'stat' ? stat.flatMap((each) => each.reads ?? []) : reads;
  return name !== undefined && reads.length === 1 ? (index.figure(name)?.key ?? name) : undefined;
}

const isFixed = ({ amount }: Addend): boolean => typeof amount === 'number';

/** Throws a `Refusal`. */
export function checkSum(figures: Reckoner, check: Check, scope: Scope, given: Given): CheckSum {
  const { name, mistake } = check;
  const { rank, total, typed } = given;
  if (mistake !== undefined) throw new Refusal(`The rule for "${name}" has an error. ${mistake}`);
  // A bonus to a stat that shares the check's name is in that stat already.
  const { abilities } = scope.bearer.rules.book.vocabulary;
  const numbers = rollsOf(check).filter((each) => !abilities.includes(keyOf(each)));
  const bonuses = [...figures.withBonuses([], scope, numbers, total !== undefined), ...typed];
  const isWithin = [...(check.roll ?? []), ...(check.under ?? [])].some(({ reads }) =>
    reads?.includes('bonus'),
  );
  const [fixed, rolled] = [bonuses.filter(isFixed), bonuses.filter((each) => !isFixed(each))];
  const stat = (): Addend[] | undefined => figures.terms(check.stat, scope);
  const locals: Locals = {
    ...given.locals,
    // A printed total needs no stat, which may not be known.
    stat: (total === undefined ? stat() : unlessRefused(stat)) ?? [],
    rank: [{ amount: rank }],
    bonus: fixed,
  };
  const own = figures.terms(check.roll, scope, locals);
  if (!own) throw new Refusal(`None of the rolls of "${name}" holds for ${scope.bearer.name} now.`);
  const whole = total
    ? [{ amount: total, label: keyOf(name), reason: 'The bonus, as the block gives it' }]
    : [];
  const limit = figures.terms(check.under, scope, locals);
  if (limit) {
    const against = addendsOf({
      kind: 'sum',
      terms: diceOf(rolled).terms.map((term) => ({ ...term, sign: term.sign > 0 ? -1 : 1 })),
    });
    const under =
      total === undefined ? [...limit, ...(isWithin ? [] : fixed)] : [...whole, ...fixed];
    return { sum: [...own, ...against], under, within: fixed, locals };
  }
  const sum =
    total === undefined
      ? [...own, ...(isWithin ? rolled : bonuses)]
      : [...own.filter((each) => !isFixed(each)), ...whole, ...bonuses];
  const within = isWithin && total === undefined ? fixed.filter((each) => !own.includes(each)) : [];
  return { sum: sum.length > 0 ? sum : [{ amount: bonusOf(sum) }], within, locals };
}
