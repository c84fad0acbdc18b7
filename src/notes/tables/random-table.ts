// Which of a note's tables and lists can be rolled on, and how.
import { boundsOf } from '../../dice/bounds';
import type { Sum } from '../../dice/expression';
import { plainText, type Cell, type Grid } from '../grid';
import { moved } from '../moved';
import type { Note } from '../note';
import type { Span } from '../span';
import { dieFor, dieIn, dieOf } from './dice';
import { extentOf, readKey, type Range } from './keys';
import { isBlank, realigned, tablesAmong, type KeyedRow } from './rows';
import { bannerOf, boldTitle } from './titles';

export interface Row {
  /** Absent where a row's place is its number. */
  readonly key?: Cell;
  readonly ranges: readonly Range[];
  readonly cells: readonly Cell[];
  /** The rows under it that count from the start again, which are a table of their own. */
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

type Nesting = Omit<Row, 'then'> & { readonly under?: readonly Nesting[] };

type Unnamed = Omit<RandomTable, 'names' | 'id' | 'line' | 'rows'> & {
  /** What tells it from the others in its grid. */
  readonly part: string;
  readonly rows: readonly Nesting[];
};

function inOrder(
  grid: Grid,
  rows: Grid['rows'],
  header: readonly Cell[],
  isDeclared: boolean,
  dice = 1,
): Unnamed[] {
  if (rows.length < (grid.id ? 1 : 2)) return [];
  const numbered = rows.map((cells, at) => ({
    cells,
    ranges: [{ low: at + dice, high: at + dice }],
  }));
  return [
    {
      part: '',
      die: dieOf((rows.length + dice - 1) / dice, dice),
      columns: header.map(({ text }) => plainText(text)),
      rows: numbered,
      isDeclared,
    },
  ];
}

/** The table that one column of keys makes, or several where the keys start again. */
function fromColumn(
  header: readonly Cell[],
  body: Grid['rows'],
  column: number,
  results: readonly number[],
  keyed: readonly number[],
  title: string | undefined,
): Unnamed[] {
  const labelled = keyed[0] !== 0;
  const written = dieIn(header[column]?.text ?? '');
  const { min, max } = written ? boundsOf(written) : { min: 1, max: undefined };
  const isTopWritten = body.some(
    (cells) => /\d+(?=\D*$)/.exec(cells[column]?.text.slice(0, 40) ?? '')?.[0] === String(max),
  );
  const zeros = min === 1 && !isTopWritten && [10, 100, 1_000].includes(max ?? 0) ? max : undefined;
  const read: KeyedRow[] = [];
  let unread = 0;
  let banner = title;
  for (const cells of body) {
    const key = cells[column];
    const isBanner = key === cells[results[0] ?? -1];
    const ranges = key && !isBanner ? readKey(key.text, zeros) : undefined;
    if (key && ranges) {
      const label = labelled && !isBlank(cells[0]) ? cells[0]?.text : banner;
      read.push({ key, ranges, cells: results.flatMap((at) => cells[at] ?? []), label });
      banner = undefined;
    } else if (!isBlank(key) && key?.text !== header[column]?.text) {
      if (isBanner || results.every((at) => isBlank(cells[at]))) banner = key?.text;
      else unread++;
    }
  }
  if (unread >= read.length) return [];
  // Columns of figures have such headers too: the average of `2d6`, or a number of `Dice` by level.
  const keys = read.flatMap(({ ranges }) => ranges);
  const { low, high } = extentOf(keys);
  const isCounted = keys.every((key) => key.low === key.high);
  if (labelled && isCounted && (!written || (low > min && high !== max))) return [];

  const groups = tablesAmong(read, written === undefined ? 100 : max);
  const columns = results.map((at) => plainText(header[at]?.text ?? ''));
  const own = written === undefined ? plainText(header[column]?.text ?? '') : columns[0];
  return groups.flatMap((rows, at) => {
    const die = written ?? dieFor(rows.flatMap(({ ranges }) => ranges));
    const label = groups.length > 1 ? plainText(rows[0]?.label ?? String(at + 1)) : '';
    const span = written ? header[column]?.span : undefined;
    const part = keyed.length > 1 ? `${label} ${own ?? ''}`.trim() : label;
    return die ? { part, die, header: span, columns, rows, isDeclared: true } : [];
  });
}

/** The SRD heads some columns of d% keys with a word, such as `Minor`. */
function isPercentile(body: Grid['rows'], column: number): boolean {
  const keys = body.flatMap((cells) =>
    isBlank(cells[column]) ? [] : (cells[column]?.text.trim() ?? []),
  );
  return /^01(?:\D|$)/.test(keys[0] ?? '') && keys.some((key) => /(?:^|\D)1?00$/.test(key));
}

/** A bare `%` also heads shares and chances, which are not ranges that begin at 1. */
function isShares(header: Cell | undefined, body: Grid['rows'], column: number): boolean {
  if (!header?.text.includes('%') || plainText(header.text) !== '%') return false;
  const keys = body.flatMap((cells) => readKey(cells[column]?.text ?? '') ?? []);
  return extentOf(keys).low > 1 || (keys.length < 100 && keys.every((key) => key.low === key.high));
}

function tablesOf(grid: Grid, intro: string): Unnamed[] {
  const { rows, id, kind, start = 1 } = grid;
  if (kind === 'bullets') return id ? inOrder(grid, rows, [], true) : [];
  const namesDie = (text: string, sides: number, count = '1?'): boolean =>
    new RegExp(`(?<![\\p{L}\\p{N}])${count}d${sides}(?![\\p{L}\\p{N}]|:\\s*\\S)`, 'iu').test(text);
  // A list from 2 to 12 under the words `2d6` goes by its own numbers.
  if (start > 1 && namesDie(intro, (rows.length + start - 1) / start, String(start)))
    return inOrder(grid, rows, [], true, start);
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
      (dieIn(header[at]?.text ?? '') !== undefined &&
        header[at] !== header[at - 1] &&
        !isShares(header[at], body, at)) ||
      isPercentile(body, at),
  );
  const aligned = realigned(body, keyed);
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
    return others.length > 0
      ? fromColumn(header, aligned, column, others, keyed, bannerOf(grid))
      : [];
  });
  if (found.reduce((count, table) => count + table.rows.length, 0) > 1) return joined(found);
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
  if (note.grids.length === 0) return [];
  const tables = found.get(note) ?? findTables(note, title);
  found.set(note, tables);
  return tables;
}

const remembered = new WeakMap<object, { intro: string; line: number; made: Unnamed[] }>();

/** A grid that an edit has left alone, or only moved, is not worked out again. */
function rememberedTables(grid: Grid, intro: string): Unnamed[] {
  const old = remembered.get(grid.identity);
  const made = old?.intro === intro ? moved(old.made, grid.line - old.line) : tablesOf(grid, intro);
  remembered.set(grid.identity, { intro, line: grid.line, made });
  return made;
}

function findTables({ grids, headings, lines }: Note, title: string): RandomTable[] {
  const tables: RandomTable[] = [];
  const counts = new Map<string, number>();
  let under = -1;
  for (const grid of grids.filter(({ kind, id }) => kind !== 'bullets' || id !== undefined)) {
    while ((headings[under + 1]?.line ?? Infinity) < grid.line) under++;
    const heading = plainText(headings[under]?.text ?? title);
    const above = lines
      .slice(Math.max(0, grid.line - 2), grid.line)
      .join(' ')
      .slice(-300);
    const made = rememberedTables(grid, `${heading} ${above}`);
    if (made.length === 0) continue;
    const caption = (grid.caption ?? /^\W*Table:(.+)$/i.exec(plainText(above))?.[1])
      ?.replace(/^Table:/i, '')
      .trim();
    const banner = made.length === 1 ? bannerOf(grid) : undefined;
    const base = caption ?? banner ?? boldTitle(lines, grid.line) ?? heading;
    // A list that is only drawn from when asked must not take the name of a real table beside it.
    const key = `${base}\n${String(made[0]?.isDeclared)}`;
    const nth = (counts.get(key) ?? 0) + 1;
    counts.set(key, nth);
    const own = nth > 1 ? (grid.id ?? `${base} ${nth}`) : base;
    for (const { part, rows, ...table } of made) {
      const name = made.length > 1 ? `${own} ${part}` : own;
      const bare = name.replace(/\s*\(\d*d(?:\d+|%)\)|^\d*d\d+\s+/i, '');
      const others = [
        bare,
        made.length > 1 ? part : '',
        own,
        base === heading ? '' : heading,
        table.columns.length === 1 ? (table.columns[0] ?? '') : '',
      ];
      const names = [name, ...others.filter(Boolean)];
      tables.push(...withSubtables({ ...table, line: grid.line, names, id: grid.id }, rows));
    }
  }
  return tables;
}

/** The table, and then those inside its rows. */
function withSubtables(table: Omit<RandomTable, 'rows'>, rows: readonly Nesting[]): RandomTable[] {
  const inner = rows.map(({ under = [], cells }) => {
    if (under.length === 0) return [];
    const keys = under.flatMap(({ ranges }) => ranges);
    const isSameDie = extentOf(keys).high >= boundsOf(table.die).max;
    const [words = ''] = plainText(cells[0]?.text ?? '').split(/[(:,.]/);
    const names = [`${table.names[0] ?? ''} ${words.slice(0, 60)}`.trim()];
    const die = (isSameDie ? undefined : dieFor(keys)) ?? table.die;
    return withSubtables(
      { line: table.line, columns: table.columns, names, die, isDeclared: false },
      under,
    );
  });
  const own = rows.map(({ key, ranges, cells }, at) => ({
    key,
    ranges,
    cells,
    then: inner[at]?.[0],
  }));
  return [{ ...table, rows: own }, ...inner.flat()];
}
