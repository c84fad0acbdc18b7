// Which of a note's tables and lists can be rolled on, and how.
import { boundsOf } from '../dice/bounds';
import { pool, sumOf, type Sum } from '../dice/expression';
import { parseDice } from '../dice/parse';
import { plainText, type Cell, type Grid } from './grid';
import type { Note } from './note';
import type { Span } from './span';
import { readKey, type Range } from './table-keys';

export interface Row {
  /** Absent where a row's place is its number. */
  readonly key?: Cell;
  readonly ranges: readonly Range[];
  readonly cells: readonly Cell[];
  /** The indented rows under it, which are a table of their own. */
  readonly then?: RandomTable;
}

export interface RandomTable {
  /** The first is the one that a record uses. */
  readonly names: readonly string[];
  readonly id?: string;
  readonly line: number;
  readonly die: Sum;
  /** The header that names the die. */
  readonly header?: Span;
  readonly columns: readonly string[];
  readonly rows: readonly Row[];
  /** Whether it shows that it is meant to be rolled. Any numbered list can be, when asked for. */
  readonly isDeclared: boolean;
}

type Unnamed = Omit<RandomTable, 'names' | 'id' | 'line' | 'rows'> & {
  /** What tells it from the others in its grid. */
  readonly part: string;
  readonly rows: readonly (Omit<Row, 'then'> & { under?: Row[] })[];
};

const dieOf = (sides: number, count = 1): Sum => sumOf([{ sign: 1, value: pool(count, sides) }]);
const ROLL = /^(?:roll|rolls|die|dice|(?:die|dice) roll|roll result)$/i;
const DIE =
  /^(?:dice(?:\+|-|-mod)?: ?|(?:roll|die|dice)(?: an?)? \(?)?(\d*d(?:\d+|%)[^|()]*?)\)?(?:\|.*| roll| result| rolled)?$/i;

/** `null` for a header such as `Roll`, which leaves the die to its keys. */
function dieIn(header: string): Sum | null | undefined {
  const text = plainText(header);
  const dice = DIE.exec(text)?.[1];
  const parsed = dice === undefined ? undefined : parseDice(dice, { dialect: 'obsidian' });
  if (parsed && 'sum' in parsed)
    return sumOf(parsed.sum.terms.map(({ sign, value }) => ({ sign, value })));
  return ROLL.test(text) ? null : undefined;
}

/** Keys from 2 to 12 are 2d6, and any others are all as likely as each other. */
function dieFor(ranges: readonly Range[]): Sum | undefined {
  const ends = ranges.flatMap(({ low, high }) => [low, high]);
  if (!ends.every(Number.isFinite)) return undefined;
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  if (least === 11 && most === 66)
    return sumOf([{ sign: 1, value: { ...pool(1, 6), sides: 'd66' } }]);
  const isSound =
    least === 1 || (least > 1 && least < 6 && [4, 6, 8, 10, 12].includes(most / least));
  return isSound && most > 1 ? dieOf(most / least, least) : undefined;
}

function inOrder(
  grid: Grid,
  rows: Grid['rows'],
  header: readonly Cell[],
  isDeclared: boolean,
): Unnamed[] {
  if (rows.length < (grid.id ? 1 : 2)) return [];
  const numbered = rows.map((cells, at) => ({ cells, ranges: [{ low: at + 1, high: at + 1 }] }));
  return [
    {
      part: '',
      die: dieOf(rows.length),
      columns: header.map(({ text }) => plainText(text)),
      rows: numbered,
      isDeclared,
    },
  ];
}

const isBlank = (cell: Cell | undefined): boolean => /^[-‐-―]*$/.test(cell?.text.trim() ?? '');

/** The table that one column of keys makes, or several where a column before it labels each start. */
function fromColumn(
  header: readonly Cell[],
  body: Grid['rows'],
  column: number,
  results: readonly number[],
  labelled: boolean,
): Unnamed[] {
  const written = dieIn(header[column]?.text ?? '');
  const { min, max } = written ? boundsOf(written) : { min: 1, max: undefined };
  const top = min === 1 && (max === 10 || max === 100 || max === 1_000) ? max : undefined;
  const groups: { label: string; rows: (Row & { under: Row[] })[] }[] = [];
  let unread = 0;
  for (const cells of body) {
    const key = cells[column];
    const ranges = key && key !== cells[results[0] ?? -1] ? readKey(key.text, top) : undefined;
    if (!key || !ranges) {
      unread += Number(!isBlank(key) && key !== cells[column + 1]);
      continue;
    }
    const row = { key, ranges, cells: results.flatMap((at) => cells[at] ?? []), under: [] };
    const startsAgain = (groups.at(-1)?.rows[0]?.ranges[0]?.low ?? NaN) === ranges[0]?.low;
    if (groups.length === 0 || (labelled && startsAgain && !isBlank(cells[0])))
      groups.push({ label: plainText(cells[0]?.text ?? ''), rows: [] });
    const above = groups.at(-1)?.rows.at(-1);
    const isIndented = (cell: Cell | undefined): boolean =>
      /^(?:\u00a0|\u2003|&nbsp;|&emsp;)/.test(cell?.text ?? '');
    if (above && isIndented(key) && !isIndented(above.key)) above.under.push(row);
    else groups.at(-1)?.rows.push(row);
  }
  const read = groups.flatMap(({ rows }) => rows);
  if (read.length < 2 || unread >= read.length) return [];
  return groups.flatMap(({ label, rows }) => {
    const die = written ?? dieFor(rows.flatMap(({ ranges }) => ranges));
    const columns = results.map((at) => plainText(header[at]?.text ?? ''));
    const own = plainText(header[column]?.text ?? '');
    const part = [groups.length > 1 ? label : '', written === undefined ? own : columns[0]]
      .join(' ')
      .trim();
    return die
      ? {
          part,
          die,
          header: written ? header[column]?.span : undefined,
          columns,
          rows,
          isDeclared: true,
        }
      : [];
  });
}

/** The SRD heads some columns of d% keys with a word, such as `Minor`. */
function isPercentile(body: Grid['rows'], column: number): boolean {
  const keys = body.flatMap((cells) =>
    isBlank(cells[column]) ? [] : (cells[column]?.text.trim() ?? []),
  );
  return /^01(?:\D|$)/.test(keys[0] ?? '') && keys.some((key) => /(?:^|\D)1?00$/.test(key));
}

function tablesOf(grid: Grid, intro: string): Unnamed[] {
  const { rows, id, kind } = grid;
  if (kind === 'bullets') return id ? inOrder(grid, rows, [], true) : [];
  const namesDie = (text: string, sides: number): boolean =>
    new RegExp(`(?<![\\p{L}\\p{N}])1?d${sides}(?![\\p{L}\\p{N}:])`, 'iu').test(text);
  if (kind === 'numbered')
    return inOrder(grid, rows, [], id !== undefined || namesDie(intro, rows.length));

  const top = Math.max(
    0,
    rows.slice(0, 3).findIndex((cells) => cells.some(({ text }) => dieIn(text) !== undefined)),
  );
  const [header = [], body] = [rows[top], rows.slice(top + 1)];
  const all = header.map((_, at) => at);
  const keyed = all.filter(
    (at) =>
      (dieIn(header[at]?.text ?? '') !== undefined && header[at] !== header[at - 1]) ||
      isPercentile(body, at),
  );
  const found = keyed.flatMap((column) => {
    const from = all.find((at) => at > column && !keyed.includes(at)) ?? Infinity;
    const to = keyed.find((at) => at > from) ?? Infinity;
    const results = all.filter(
      (at) =>
        at >= from &&
        at < to &&
        (header[at] !== header[at - 1] || body.some((cells) => cells[at] !== cells[at - 1])),
    );
    const others = results.length > 0 ? results : all.filter((at) => !keyed.includes(at));
    return others.length > 0 ? fromColumn(header, body, column, others, keyed[0] !== 0) : [];
  });
  if (found.length > 0) return joined(found);
  return id !== undefined || (header.length === 1 && namesDie(header[0]?.text ?? '', body.length))
    ? inOrder(grid, body, header, true)
    : [];
}

/** Die columns side by side are one table where each goes on from the last. */
function joined(tables: readonly Unnamed[]): Unnamed[] {
  const all: Unnamed[] = [];
  const start = (table: Unnamed): number => table.rows[0]?.ranges[0]?.low ?? 0;
  for (const table of tables) {
    const last = all.at(-1);
    const goesOn =
      last &&
      start(table) > start(last) &&
      table.columns.length === last.columns.length &&
      table.part === last.part;
    if (!last || !goesOn) all.push(table);
    else {
      const rows = [...last.rows, ...table.rows];
      all[all.length - 1] = {
        ...last,
        rows,
        die: last.header ? last.die : (dieFor(rows.flatMap(({ ranges }) => ranges)) ?? last.die),
      };
    }
  }
  return all;
}

const found = new WeakMap<Note, RandomTable[]>();

/** `title` names a table that has no heading above it. */
export function randomTablesOf(note: Note, title: string): RandomTable[] {
  const tables = found.get(note) ?? findTables(note, title);
  found.set(note, tables);
  return tables;
}

function findTables({ grids, headings, lines }: Note, title: string): RandomTable[] {
  const tables: RandomTable[] = [];
  const counts = new Map<string, number>();
  let under = -1;
  for (const grid of grids) {
    while ((headings[under + 1]?.line ?? Infinity) < grid.line) under++;
    const heading = plainText(headings[under]?.text ?? title);
    const above = lines
      .slice(Math.max(0, grid.line - 2), grid.line)
      .join(' ')
      .slice(-300);
    const made = tablesOf(grid, `${heading} ${above}`);
    if (made.length === 0) continue;
    const caption = (grid.caption ?? /^\W*Table:(.+)$/i.exec(plainText(above))?.[1])
      ?.replace(/^Table:/i, '')
      .trim();
    const base = caption ?? heading;
    // A list that is only drawn from when asked must not take the name of a real table beside it.
    const key = `${base}\n${String(made[0]?.isDeclared)}`;
    const nth = (counts.get(key) ?? 0) + 1;
    counts.set(key, nth);
    const own = nth > 1 ? `${base} ${nth}` : base;
    for (const { part, rows, ...table } of made) {
      const name = made.length > 1 ? `${own} ${part}` : own;
      const bare = name.replace(/\s*\(\d*d(?:\d+|%)\)|^\d*d\d+\s+/i, '');
      const others = [
        bare,
        own,
        caption === undefined ? '' : heading,
        table.columns.length === 1 ? (table.columns[0] ?? '') : '',
      ];
      const shared = { ...table, line: grid.line };
      const subtables = rows.map(({ under: inner = [], cells }): RandomTable | undefined =>
        inner.length > 0
          ? {
              ...shared,
              names: [`${name} ${plainText(cells[0]?.text ?? '')}`],
              rows: inner,
              isDeclared: false,
            }
          : undefined,
      );
      const whole = rows.map(({ key: written, ranges, cells }, at) => ({
        key: written,
        ranges,
        cells,
        then: subtables[at],
      }));
      tables.push(
        { ...shared, names: [name, ...others.filter(Boolean)], id: grid.id, rows: whole },
        ...subtables.filter((each) => each !== undefined),
      );
    }
  }
  return tables;
}
