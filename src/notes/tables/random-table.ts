// Which of a note's tables and lists can be rolled on, and how.
import { boundsOf } from '../../dice/bounds';
import { plainText, type Cell, type Grid } from '../grid';
import { moved } from '../moved';
import type { Note } from '../note';
import { tableOnItsSide, tablesAcross } from './across';
import { withContinuations } from './continued';
import { dieFor, dieIn, dieOf } from './dice';
import { tablesDown } from './down';
import { extentOf, readKey } from './keys';
import { keysOf, type Nesting, type RandomTable, type Unnamed } from './table';
import { bannerOf, boldTitle, wordsAbove } from './titles';

export type { RandomTable, Row } from './table';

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

  // Rows of titles may stand over the header, but no row of keys.
  const headed = rows
    .slice(0, 3)
    .findIndex((cells) => cells.some(({ text }) => dieIn(text)) || readKey(cells[0]?.text ?? ''));
  const top = headed > 0 && !readKey(rows[headed]?.[0]?.text ?? '') ? headed : 0;
  const [header = [], body] = [rows[top], rows.slice(top + 1)];
  for (const read of [tablesAcross, tableOnItsSide, tablesDown]) {
    const found = read(header, body, intro, bannerOf(grid));
    if (found.length > 0) return found;
  }
  return id !== undefined || (header.length === 1 && namesDie(header[0]?.text ?? '', body.length))
    ? inOrder(grid, body, header, true)
    : [];
}

const isRollable = ({ kind, id }: Grid): boolean => kind !== 'bullets' || id !== undefined;

const found = new WeakMap<Note, RandomTable[]>();

/** `title` names a table that has no heading above it. */
export function randomTablesOf(note: Note, title: string): RandomTable[] {
  if (!note.grids.some(isRollable)) return [];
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

  for (const grid of withContinuations(grids.filter(isRollable))) {
    while ((headings[under + 1]?.line ?? Infinity) < grid.line) under++;
    const heading = plainText(headings[under]?.text ?? title);
    const above = wordsAbove(lines, grid.line);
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
      tables.push(
        ...withSubtables({ ...table, line: grid.line, next: grid.next, names, id: grid.id }, rows),
      );
    }
  }
  return tables;
}

/** The table, and then those inside its rows. */
function withSubtables(table: Omit<RandomTable, 'rows'>, rows: readonly Nesting[]): RandomTable[] {
  const inner = rows.map(({ under = [], cells, key, die: own }) => {
    if (under.length === 0) return [];
    const keys = keysOf(under);
    const isSameDie = extentOf(keys).high >= boundsOf(table.die).max;
    const [words = ''] = plainText((cells[0] ?? key)?.text ?? '').split(/[(:,.]/);
    const names = [`${table.names[0] ?? ''} ${words.slice(0, 60)}`.trim()];
    const die = own ?? (isSameDie ? undefined : dieFor(keys)) ?? table.die;
    return withSubtables(
      { line: table.line, next: table.next, columns: table.columns, names, die, isDeclared: false },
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
