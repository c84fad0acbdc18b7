// A declared stat, value, pool or check in plain words, for completion and hovers.
import { listed } from '../../record/prose';
import type { Cases, Refill } from '../language/declaration';
import { describeTest } from '../language/describe-test';
import type { Check, MechanicsIndex, Pool, Stat } from './mechanics-index';

/** As the GM wrote it, less the floor that the reader puts under a count of dice. */
function printCases(cases: Cases = []): string {
  const written = (formula: string): string =>
    formula.replace(/\(max\(0, (.*?)\)\)(?=d)/g, '($1)').replace(/(?<=d\d+)cs/g, '');
  return cases
    .map(
      ({ formula, when }) => written(String(formula)) + (when ? ` when ${describeTest(when)}` : ''),
    )
    .join(', or else ');
}

function describeStat({ usual, modifier }: Stat): string {
  const stands = modifier ? ` In formulas it is ${printCases(modifier)}.` : '';
  return `A stat, which is ${printCases(usual) || 0} unless a block gives it.${stands}`;
}

function describePool({ max, starts, refills = [], rerolls }: Pool): string {
  const times = refills.map(
    ({ on, amount }: Refill) => `${amount === undefined ? '' : `by ${amount} `}each ${on}`,
  );
  return [
    `A pool${max ? ` of up to ${printCases(max)}` : ''}, which starts ${starts ? `at ${printCases(starts)}` : 'full'}.`,
    times.length > 0 && `It refills ${listed(times, 'and')}.`,
    rerolls && 'A point buys a re-roll.',
  ]
    .filter(Boolean)
    .join(' ');
}

function describeCheck({ roll, vs, under, stat, bands = [] }: Check): string {
  const filled = (cases: Cases | undefined): string =>
    printCases(cases).replace(/\bstat\b/g, () => printCases(stat));
  const target = under ? `, at or under ${filled(under)}` : vs ? ` vs ${filled(vs)}` : '';
  const outcomes =
    bands.length > 0
      ? ` It can be ${listed(
          bands.map(({ name }) => name),
          'or',
        )}.`
      : '';
  return `A check of ${filled(roll)}${target}.${outcomes}`;
}

/** `asCheck` asks for the check, where a stat has the same name. */
export function describeFigure(
  index: MechanicsIndex,
  name: string,
  asCheck = false,
): string | undefined {
  const check = asCheck ? index.check(name) : undefined;
  const figure = check ? { kind: 'check' as const, check } : index.figure(name);
  if (!figure) return undefined;
  const [named, text] =
    'check' in figure
      ? [figure.check, describeCheck(figure.check)]
      : 'stat' in figure
        ? [figure.stat, describeStat(figure.stat)]
        : 'value' in figure
          ? [figure.value, `A value: ${printCases(figure.value.cases)}.`]
          : [
              figure.pool,
              figure.kind === 'max'
                ? `The maximum of ${figure.pool.name}: ${printCases(figure.pool.max)}.`
                : describePool(figure.pool),
            ];
  return named.mistake === undefined ? text : `It cannot be used. ${named.mistake}`;
}
