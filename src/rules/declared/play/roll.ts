// One roll of a declared check or attack: its target, its verdict and its band of outcome.
import { capitalised, listed } from '../../../record/prose';
import { addendsOf, bonusOf, type Addend } from '../../contract/addend';
import { squash } from '../../contract/fields';
import {
  patternOf,
  versus,
  type Args,
  type Outcome,
  type Plan,
  type Roll,
} from '../../contract/plan';
import type { Band } from '../../language/declaration';
import { describeTest } from '../../language/describe-test';
import type { Holding } from '../../language/holding';
import { factsOfBand } from '../../language/roll-names';
import type { Test } from '../../language/rule';
import type { Scope } from '../../language/scope';
import { namedBonus } from '../../language/stacking';
import type { Check } from '../mechanics-index';

import { rollsOf, scopeOfCheck } from './check-sum';
import { stepsIn, type Roller } from './roller';
import { paidFor, situated, situationsNamed, withDiceChanged } from './situations';
import { holdsIn, MissingValue, type Locals } from './terms';

export interface Attempt {
  readonly scope: Scope;
  /** What the line adds, if it is a request. */
  readonly args?: Args;
  readonly locals?: Locals;
  /** The whole bonus, where a block writes it. */
  readonly total?: number;
  /** The target, in place of the line's and the check's own. */
  readonly target?: number;
  /** The target when neither has one. */
  readonly usualTarget?: (scope: Scope) => number | undefined;
  /** Typed dice, in place of the check's own. */
  readonly dice?: readonly Addend[];
}

export interface Judgement {
  readonly passes?: boolean;
  readonly band?: Band;
  /** The roller's scope, knowing how the roll has come out. */
  readonly scope: Scope;
}

export interface Rolling {
  readonly plan: Plan;
  readonly situations: readonly Holding[];
  readonly judge: (roll: Roll) => Judgement;
}

/** Throws a `Refusal`. */
export function rolling(roller: Roller, check: Check, attempt: Attempt): Rolling {
  const { name } = roller;
  const { args } = attempt;
  const said = situationsNamed(roller.bearer.rules.book, args?.list('situation') ?? []);
  const { scope: outer, situations, notes } = situated(scopeOfCheck(attempt.scope, check), said);
  const { figures, scope } = roller.figures.within(outer);
  const typed = addendsOf(args?.dice('bonus'), 'A circumstance');
  const own = figures.sumOf(check, scope, typed, attempt.locals, attempt.total);
  const dice = withDiceChanged(attempt.dice ?? own.sum, scope, said);
  const [asked, usual] = [
    attempt.target ?? args?.number('dc'),
    unlessRivalLacks(() => figures.terms(check.vs, scope, own.locals)),
  ];
  const isUnder = own.under !== undefined;
  const target = own.under
    ? asked === undefined
      ? bonusOf(own.under)
      : asked + bonusOf(own.within)
    : (asked ?? (usual ? bonusOf(usual) : attempt.usualTarget?.(scope)));

  const rolls = rollsOf(check);
  const doom = scope
    .applying('roll change')
    .find(
      ({ rule }) => rule.change === 'fails' && rolls.map(squash).includes(squash(rule.roll)),
    )?.holding;
  const doomed = doom && `${name} is ${(doom.grantedBy ?? doom.definition).name}`;
  const { bands = [] } = check;
  const given = Object.fromEntries(
    Object.entries(own.locals).map(([key, terms]) => [key, bonusOf(terms)]),
  );
  const isAttack = check.name === 'attack';
  const factsOf = (passes: boolean | undefined): string[] =>
    passes === undefined
      ? []
      : [passes ? 'success' : 'failure', ...(isAttack ? [passes ? 'hit' : 'miss'] : [])];

  const judge = ({ total, natural, faces, against }: Roll): Judgement => {
    const [dc, contest] = against === undefined ? [target, []] : [against, ['contest']];
    const margin = dc === undefined ? undefined : isUnder ? dc - total : total - dc;
    const values = { ...given, ...patternOf(faces), total, natural, margin, dc };
    const reaches = doomed ? false : margin === undefined ? undefined : margin >= 0;
    const rolled =
      bands.length > 0 && !doomed
        ? scope.with({ values, facts: [...factsOf(reaches), ...contest] })
        : undefined;
    const band = rolled && bands.find(({ when }) => holdsIn(rolled, when));
    const passes = band?.passes ?? reaches ?? (isAttack ? undefined : byOtherBands(bands, band));

    return {
      passes,
      band,
      scope: scope.with({
        values,
        facts: [...factsOf(passes), ...factsOfBand(band?.name, passes)],
      }),
    };
  };
  const plan: Plan = {
    title: capitalised(check.name) + (isUnder ? `, ${target ?? 0} or under` : versus(target)),
    topic: {
      kind: isAttack ? 'attack' : rolls.includes('saves') ? 'save' : 'skill',
      name: check.name,
      rolls,
      deeds: rolls,
      scope,
    },
    sum: dice.sum,
    // A chart marks its target as a total to reach.
    target: isUnder ? undefined : target,
    doomed,
    ...(readsPattern(check) && { readsPattern: true, needsFaces: true }),
    bands: bands.map((band) => band.name),
    notes: [
      ...(check.about ? [check.about] : []),
      ...notes,
      ...dice.notes,
      ...(own.within.length > 0
        ? [
            `It counts ${listed(
              own.within.map((each) => namedBonus({ ...each, reason: each.label ?? 'the line' })),
              'and',
            )}.`,
          ]
        : []),
    ],
    forbidden:
      check.needs && !holdsIn(scope, check.needs)
        ? `${capitalised(check.name)} is only for when ${describeTest(check.needs)}.`
        : undefined,
    settle(roll): Outcome {
      const { passes, band, scope: after } = judge(roll);
      const steps = passes === undefined ? [] : passes ? check.onSuccess : check.onFailure;
      return {
        verdict:
          passes === undefined
            ? undefined
            : isAttack
              ? passes
                ? 'hit'
                : 'miss'
              : passes
                ? 'success'
                : 'failure',
        text: doomed ?? band?.name,
        follows: [...stepsIn(after, band?.steps), ...stepsIn(after, steps)],
      };
    },
  };
  return { plan: paidFor(plan, roller, said, scope), situations, judge };
}

/** A formula holds each value that it reads as a bare name. */
function readsPattern({ bands, onSuccess, onFailure }: Check): boolean {
  return /"(?:ones|matches)"/.test(JSON.stringify([bands, onSuccess, onFailure]));
}

/** A target that reads the other side is left out where there is none, or where they have no such value. */
function unlessRivalLacks<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof MissingValue && error.value.startsWith('target ')) return undefined;
    throw error;
  }
}

function isByTotal(test: Test | undefined): boolean {
  if (!test) return true;
  if ('of' in test) return [test.of].flat().every(isByTotal);
  return 'left' in test && test.left === 'total';
}

/** With no target, a roll outside the bands that fail succeeds, where the bands cover every roll. */
function byOtherBands(bands: readonly Band[], band: Band | undefined): boolean | undefined {
  if (!bands.every(({ when }) => isByTotal(when))) return undefined;
  if (bands.some(({ passes }) => passes === false)) return band && true;
  return bands.some(({ passes }) => passes) ? false : undefined;
}
