// Gaps, overlaps, reversed ranges and rows that no roll can reach.
import { boundsOf } from '../../dice/bounds';
import { distributionOf } from '../../dice/distribution';
import { printDice } from '../../dice/print';
import { listed } from '../../record/prose';
import type { Span } from '../span';
import { covers, extentOf, printRange, type Range } from './keys';
import type { RandomTable, Row } from './random-table';

export interface Mistake {
  readonly span: Span;
  readonly code: 'table-gap' | 'table-overlap' | 'table-reversed' | 'table-unreachable';
  readonly message: string;
  /** Text to put in the span's place. */
  readonly fix?: string;
}

const MOST_TOTALS = 1_000;
const MOST_ROWS = 1_000;

function runsOf(totals: readonly number[], all: readonly number[]): Range[] {
  const runs: { low: number; high: number }[] = [];
  const wanted = new Set(totals);
  all.forEach((total, at) => {
    const last = runs.at(-1);
    if (!wanted.has(total)) return;
    if (last && last.high === all[at - 1]) last.high = total;
    else runs.push({ low: total, high: total });
  });
  return runs;
}

/** A key between two sound rows is evident: it is what they leave, if one of its ends agrees. */
function evidentKey(
  rows: readonly Row[],
  at: number,
  totals: readonly number[],
): Range | undefined {
  const [own, ...more] = rows[at]?.ranges ?? [];
  const [after, before] = [
    rows[at - 1]?.ranges.at(-1)?.high ?? -Infinity,
    rows[at + 1]?.ranges[0]?.low ?? Infinity,
  ];
  const [low, high] = [
    totals.find((total) => total > after),
    totals.findLast((total) => total < before),
  ];
  if (!own || more.length > 0 || low === undefined || high === undefined || low > high)
    return undefined;
  const agrees = own.low === low || own.high === high || (own.low === high && own.high === low);
  return agrees && (own.low !== low || own.high !== high) ? { low, high } : undefined;
}

/** The same key with other numbers, in the dash and the padding that the GM typed. */
function respelt({ key }: Row, { low, high }: Range): string {
  const [, first = '', dash = '-'] = /(\d+)(\D+?)?(?=\d|$)/.exec(key?.text ?? '') ?? [];
  const padded = (value: number): string =>
    String(value).padStart(first.startsWith('0') ? first.length : 0, '0');
  const typed = /^\D*\d+\D+\d/.test(key?.text ?? '') ? dash : '-';
  return low === high ? padded(low) : `${padded(low)}${typed}${padded(high)}`;
}

/** Nearly every table simply counts from the lowest total to the highest. */
function isSeamless(rows: readonly Row[], min: number, max: number): boolean {
  let next = min;
  for (const { low, high } of rows.flatMap(({ ranges }) => ranges)) {
    if (low !== next || high < low) return false;
    next = high + 1;
  }
  return next === max + 1;
}

export function mistakesIn({ die, header, rows: written }: RandomTable): Mistake[] {
  const { min, max } = boundsOf(die);
  if (max - min > MOST_TOTALS || written.length > MOST_ROWS || !written[0]?.key) return [];
  if (isSeamless(written, min, max)) return [];
  const totals = Array.from(distributionOf(die).totals);
  const mistakes: Mistake[] = [];
  const mark = (
    row: Row | undefined,
    code: Mistake['code'],
    message: string,
    fix?: Range,
  ): void => {
    if (row?.key)
      mistakes.push({ span: row.key.span, code, message, fix: fix && respelt(row, fix) });
  };

  // Each slip is reported once, and the rest of the table is judged as if it were mended.
  const rows = [...written];
  rows.forEach((row, at) => {
    const mended = evidentKey(rows, at, totals);
    const reversed = row.ranges.find(({ low, high }) => low > high);
    const [next] = rows[at + 1]?.ranges ?? [];
    const swallows =
      mended !== undefined &&
      next !== undefined &&
      next.low !== row.ranges[0]?.high &&
      covers(row.ranges, next.low) &&
      covers(row.ranges, next.high);
    if (reversed)
      mark(
        row,
        'table-reversed',
        `${printRange(reversed)} runs backwards, so no roll lands on it.`,
        mended,
      );
    else if (swallows)
      mark(
        row,
        'table-overlap',
        `${printRange(row.ranges[0] ?? mended)} runs over the rows after it.`,
        mended,
      );
    if (reversed || swallows) rows[at] = { ...row, ranges: mended ? [mended] : [] };
  });

  const holders = totals.map((total) => rows.filter(({ ranges }) => covers(ranges, total)));
  const repeats = new Map<Row, number[]>(rows.map((row) => [row, []]));
  totals.forEach((total, at) =>
    holders[at]?.slice(1).forEach((row) => repeats.get(row)?.push(total)),
  );
  for (const [at, row] of rows.entries()) {
    const twice = repeats.get(row) ?? [];
    if (twice.length === 0) continue;
    const runs = listed(runsOf(twice, totals).map(printRange), 'and');
    mark(row, 'table-overlap', `An earlier row also has ${runs}.`, evidentKey(rows, at, totals));
  }

  const isReversed = mistakes.some(
    ({ code, fix }) => code === 'table-reversed' && fix === undefined,
  );
  for (const gap of isReversed
    ? []
    : runsOf(
        totals.filter((_, at) => holders[at]?.length === 0),
        totals,
      )) {
    const next = rows.find(({ ranges }) => (ranges[0]?.low ?? 0) > gap.high) ?? rows.at(-1);
    mark(next, 'table-gap', `No row has ${printRange(gap)}, which ${printDice(die)} can roll.`);
  }

  // A key that is open-ended or below 1 shows that the roll takes a modifier.
  const { low: least, high: most } = extentOf(rows.flatMap(({ ranges }) => ranges));
  const isModified = least < 1 || most === Infinity;
  const beyond = rows.filter(
    ({ ranges }) => ranges.length > 0 && !totals.some((total) => covers(ranges, total)),
  );
  const [first] = beyond;
  if (isModified || !first) return mistakes;
  const reach = printRange(extentOf(beyond.flatMap(({ ranges }) => ranges)));
  const message = `${printDice(die)} never rolls ${beyond.length > 1 ? `the ${beyond.length} rows from ${reach}` : reach}.`;
  const fits = header && totals[0] === 1 && [4, 6, 8, 10, 12, 20, 100].includes(most);
  if (fits) mistakes.push({ span: header, code: 'table-unreachable', message, fix: `d${most}` });
  else mark(first, 'table-unreachable', message);
  return mistakes;
}
