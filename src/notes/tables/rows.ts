// How keyed rows fall into tables: one under another, one inside a row, or astray in a wrong column.
import type { Cell, Grid } from '../grid';
import { readKey, type Range } from './keys';

export interface KeyedRow {
  readonly key: Cell;
  readonly ranges: readonly Range[];
  readonly cells: readonly Cell[];
  /** What would name a table that began at this row. */
  readonly label?: string;
}

interface Branch extends KeyedRow {
  readonly under: Branch[];
}

const DEEPEST = 8;

export const isBlank = (cell: Cell | undefined): boolean =>
  /^[-‐-―]*$/.test(cell?.text.trim() ?? '');

const lowOf = (row: KeyedRow | undefined): number => row?.ranges[0]?.low ?? NaN;
const highOf = (row: KeyedRow | undefined): number => row?.ranges.at(-1)?.high ?? NaN;
const isIndented = (row: KeyedRow | undefined): boolean =>
  /^(?:\u00a0|\u2003|&nbsp;|&emsp;)/.test(row?.key.text ?? '');

/**
 * Indented rows belong to the row above. With `top`, so do rows that count from the start again,
 * but only if every count then reaches the top: otherwise the repeated key is a slip.
 */
function nested(rows: readonly KeyedRow[], top?: number): Branch[] | undefined {
  const root: Branch[] = [];
  const open = [root];
  const isDone = (level: readonly Branch[] = []): boolean =>
    top !== undefined && highOf(level.at(-1)) >= top;
  let previous: Branch | undefined;
  for (const row of rows) {
    if (!isIndented(row)) while (open.length > 1 && isIndented(open.at(-1)?.[0])) open.pop();
    const startsAgain = top !== undefined && lowOf(row) === lowOf(rows[0]) && !isIndented(previous);
    if (previous && (startsAgain || (isIndented(row) && !isIndented(previous))))
      open.push(previous.under);
    else if (!isIndented(row)) while (open.length > 1 && isDone(open.at(-1))) open.pop();
    if (open.length > DEEPEST) return undefined;
    previous = { ...row, under: [] };
    open.at(-1)?.push(previous);
  }
  const isWhole = open.every((level) => isDone(level) || isIndented(level[0]));
  return top === undefined || isWhole ? root : undefined;
}

/** `top` is the die's highest total, where the header names a die. */
export function tablesAmong(rows: readonly KeyedRow[], top: number | undefined): Branch[][] {
  const groups: KeyedRow[][] = [];
  let hasNested = false;
  for (const row of rows) {
    const group = groups.at(-1);
    const startsAgain =
      lowOf(row) === lowOf(group?.[0]) && isIndented(row) === isIndented(group?.[0]);
    const follows: boolean = !hasNested && highOf(group?.at(-1)) === top;
    if (!group || (startsAgain && (row.label !== undefined || follows))) {
      groups.push([row]);
      hasNested = false;
    } else {
      group.push(row);
      hasNested ||= lowOf(row) === lowOf(group[0]);
    }
  }
  return groups.map((group) => nested(group, top) ?? nested(group) ?? []);
}

/**
 * Web pages leave out the empty cells of a short column, so that the rest of the row slides left.
 * A key that its own column has passed goes back to the column that is waiting for just that key.
 */
export function realigned(body: Grid['rows'], keyed: readonly number[]): Grid['rows'] {
  const width = (keyed[1] ?? 0) - (keyed[0] ?? 0);
  if (width < 2) return body;
  const reached = new Map<number, number | undefined>();
  return body.map((written) => {
    const cells = [...written];
    for (const from of keyed.toReversed()) {
      const key = cells[from];
      const [range] = (key && readKey(key.text)) ?? [];
      if (!key || !range) continue;
      const isAstray = range.low > 1 && range.low <= (reached.get(from) ?? 0);
      const isWaiting = (at: number): boolean =>
        at > from && isBlank(cells[at]) && reached.get(at) === range.low - 1;
      const to = (isAstray ? keyed.findLast(isWaiting) : undefined) ?? from;
      reached.set(to, range.high);
      for (let at = 0; to !== from && at < width; at++) {
        const empty = { ...key, text: '' };
        [cells[to + at], cells[from + at]] = [cells[from + at] ?? empty, empty];
      }
    }
    return cells;
  });
}
