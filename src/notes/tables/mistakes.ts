// Gaps, overlaps, reversed ranges and rows that no roll can reach.
import { boundsOf } from '../../dice/bounds';
import { distributionOf } from '../../dice/distribution';
import { printDice } from '../../dice/print';
import { listed } from '../../record/prose';
import type { Span } from '../span';
import { USUAL_SIDES } from './dice';
import { covers, extentOf, printRange, type Range } from './keys';
import { keysOf, type RandomTable, type Row } from './table';

interface Mistake {
  readonly span: Span;
  readonly code: 'table-gap' | 'table-overlap' | 'table-reversed' | 'table-unreachable';
  readonly message: string;
  readonly mends: readonly Mend[];
}

/** Other numbers for a key, another die for the header, or a row to add beside the one with this key. */
export interface Mend {
  readonly kind: 'key' | 'die' | 'row above' | 'row below';
  readonly span: Span;
  readonly text: string;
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
  if (!Number.isFinite(high - low)) return printRange({ low, high });
  const padded = (value: number): string =>
    String(value).padStart(first.startsWith('0') ? first.length : 0, '0');
  const typed = /^\D*\d+\D+\d/.test(key?.text ?? '') ? dash : low < 0 ? ' to ' : '-';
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

function newKey(row: Row | undefined, range: Range | undefined): Mend[] {
  return row?.key && range ? [{ kind: 'key', span: row.key.span, text: respelt(row, range) }] : [];
}

/** The row on either side may take a gap in, or a row may be missing. */
function mendsFor(gap: Range, rows: readonly Row[], totals: readonly number[]): Mend[] {
  const [below, above] = [
    totals.findLast((total) => total < gap.low),
    totals.find((total) => total > gap.high),
  ];
  const before = rows.find(({ ranges }) => ranges.some(({ high }) => high === below));
  const after = rows.find(({ ranges }) => ranges.some(({ low }) => low === above));
  const widened = (row: Row | undefined): Mend[] => {
    if (!row?.key) return [];
    if (row.ranges.length === 1) return newKey(row, extentOf([gap, ...row.ranges]));
    const ranges = [...row.ranges, gap].sort((a, b) => a.low - b.low);
    return [{ kind: 'key', span: row.key.span, text: ranges.map(printRange).join(', ') }];
  };
  const beside = before ?? after;
  const added = newKey(beside, gap).map((mend): Mend => ({
    ...mend,
    kind: before ? 'row below' : 'row above',
  }));
  return [...widened(before), ...(after === before ? [] : widened(after)), ...added];
}

export function mistakesIn({ die, modifier, header, rows: written }: RandomTable): Mistake[] {
  const { min, max } = boundsOf(die);
  if (max - min > MOST_TOTALS || written.length > MOST_ROWS || !written[0]?.key) return [];
  if (isSeamless(written, min, max)) return [];
  const totals = Array.from(distributionOf(die).totals);
  const mistakes: Mistake[] = [];
  const mark = (
    row: Row | undefined,
    code: Mistake['code'],
    message: string,
    mends: readonly Mend[] = [],
  ): void => {
    if (row?.key) mistakes.push({ span: row.key.span, code, message, mends });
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
        newKey(row, mended),
      );
    else if (swallows)
      mark(
        row,
        'table-overlap',
        `${printRange(row.ranges[0] ?? mended)} runs over the rows after it.`,
        newKey(row, mended),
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
    mark(
      row,
      'table-overlap',
      `An earlier row also has ${runs}.`,
      newKey(row, evidentKey(rows, at, totals)),
    );
  }

  const { low: least, high: most } = extentOf(keysOf(rows));
  const otherDie: Mend[] =
    header && least === 1 && min === 1 && USUAL_SIDES.includes(most) && most !== max
      ? [{ kind: 'die', span: header, text: `d${most}` }]
      : [];
  const isReversed = mistakes.some(
    ({ code, mends }) => code === 'table-reversed' && mends.length === 0,
  );
  for (const gap of isReversed
    ? []
    : runsOf(
        totals.filter((_, at) => holders[at]?.length === 0),
        totals,
      )) {
    // Only the GM knows which totals the modifier allows.
    if (modifier !== undefined && (gap.high < least || gap.low > most)) continue;
    const mends = [...(gap.low > most ? otherDie : []), ...mendsFor(gap, rows, totals)];
    const next = rows.find(({ ranges }) => (ranges[0]?.low ?? 0) > gap.high) ?? rows.at(-1);
    mark(
      next,
      'table-gap',
      `No row has ${printRange(gap)}, which ${printDice(die)} can roll.`,
      mends,
    );
  }

  // A key that is open-ended or below 1 shows that the roll takes a modifier.
  const isModified = modifier !== undefined || least < 1 || most === Infinity;
  const beyond = rows.filter(
    ({ ranges }) => ranges.length > 0 && !totals.some((total) => covers(ranges, total)),
  );
  const [first] = beyond;
  if (isModified || !first) return mistakes;
  const reach = printRange(extentOf(beyond.flatMap(({ ranges }) => ranges)));
  const message = `${printDice(die)} never rolls ${beyond.length > 1 ? `the ${beyond.length} rows from ${reach}` : reach}.`;
  if (header && otherDie.length > 0)
    mistakes.push({ span: header, code: 'table-unreachable', message, mends: otherDie });
  else mark(first, 'table-unreachable', message);
  return mistakes;
}
