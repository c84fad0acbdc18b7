// Tables whose keys run down a column: alone, side by side, or one under another.
import { boundsOf } from '../../dice/bounds';
import type { Sum } from '../../dice/expression';
import { plainText, type Cell, type Grid } from '../grid';
import { asKeysShow, diceAmong, dieFor, dieIn, spans, zerosFace, type DieHeader } from './dice';
import { extentOf, readKey, type Range } from './keys';
import { isBlank, realigned, tablesAmong, type KeyedRow } from './rows';
import { keysOf, type Nesting, type Unnamed } from './table';

type Rows = Grid['rows'];

/** A column of keys, and the columns that it gives. */
interface Column {
  readonly at: number;
  readonly results: readonly number[];
  /** Whether the grid's first column holds labels, such as levels. */
  readonly isLabelled: boolean;
  readonly hasNeighbours: boolean;
}

/** The rows under one header. */
interface Stretch extends DieHeader {
  readonly header: readonly Cell[];
  readonly title?: string;
  readonly body: (readonly Cell[])[];
}

type Undecided = Omit<Unnamed, 'die'> & { readonly die?: Sum };

const keysIn = (body: Rows, column: number): Range[] =>
  body.flatMap((cells) => readKey(cells[column]?.text ?? '') ?? []);

const withoutDice = (text = ''): string =>
  plainText(text)
    .replace(/\(?\b(?:roll )?\d*d(?:\d+|%|f\b)[^\s)]*\)?|^roll$/gi, '')
    .replace(/^[\s:]+|[\s:]+$/g, '');

/** A row that names a die where a key should stand is the header of another table. */
function stretchesOf(first: Stretch, body: Rows, { at, results }: Column): Stretch[] {
  const stretches = [first];
  const words = (cells: readonly Cell[]): string =>
    [at, ...results].map((each) => plainText(cells[each]?.text ?? '')).join('|');
  const isBanner = (cells: readonly Cell[]): boolean =>
    results.every((each) => cells[each] === cells[at] || isBlank(cells[each]));
  body.forEach((cells, row) => {
    const [last = first, text = ''] = [stretches.at(-1), cells[at]?.text];
    const among = (): DieHeader | undefined => {
      const [next] = keysIn(body.slice(row + 1, row + 2), at);
      const [die] = next ? diceAmong(text) : [];
      return die && next?.low === boundsOf(die).min ? { die } : undefined;
    };
    const named = /[d%r]/i.test(text) && !readKey(text) ? (dieIn(text) ?? among()) : undefined;
    if (!named || words(cells) === words(last.header)) return void last.body.push(cells);
    const above = last.body.at(-1);
    const hasBanner = above && isBanner(above) && !readKey(above[at]?.text ?? '');
    const title = withoutDice(text) || (hasBanner ? plainText(above[at]?.text ?? '') : '');
    const header = isBanner(cells)
      ? last.header.map((cell, each) => (each === at ? (cells[at] ?? cell) : cell))
      : cells;
    stretches.push({ ...named, header, title: title || undefined, body: [] });
  });
  return stretches;
}

/** The table that one stretch of keys makes, or several where the keys start again. */
function fromStretch(stretch: Stretch, column: Column, isStacked: boolean): Undecided[] {
  const { header, body, modifier } = stretch;
  const { at: own, results, isLabelled } = column;
  const zeros = zerosFace(
    stretch.die,
    body.map((cells) => cells[own]?.text),
  );
  const read: KeyedRow[] = [];
  let unread = 0;
  let banner = stretch.title;
  for (const cells of body) {
    const key = cells[own];
    const isBanner = key === cells[results[0] ?? -1];
    const ranges = key && !isBanner ? readKey(key.text, zeros) : undefined;
    if (key && ranges) {
      const label = isLabelled && !isBlank(cells[0]) ? cells[0]?.text : banner;
      read.push({ key, ranges, cells: results.flatMap((at) => cells[at] ?? []), label });
      banner = undefined;
    } else if (!isBlank(key) && key?.text !== header[own]?.text) {
      if (isBanner || results.every((at) => isBlank(cells[at]))) banner = key?.text;
      else unread++;
    }
  }
  if (unread >= read.length) return [];
  const keys = keysOf(read);
  const die = stretch.die && asKeysShow(stretch.die, keys);
  const { min, max } = die ? boundsOf(die) : { min: 1, max: Infinity };
  // Columns of figures have such headers too: the average of `2d6`, or a number of `Dice` by level.
  const { low, high } = extentOf(keys);
  const isCounted = keys.every((key) => key.low === key.high);
  const isFew = high !== max && (low !== min || 2 * keys.length < max - min);
  if (isLabelled && isCounted && (!die || isFew)) return [];

  const groups = tablesAmong(read, die ? max : high);
  const columns = results.map((at) => plainText(header[at]?.text ?? ''));
  const isWord = !die && !dieIn(header[own]?.text ?? '');
  const name =
    (isStacked ? stretch.title : undefined) ??
    (isWord ? plainText(header[own]?.text ?? '') : columns[0]);
  return groups.map((rows, at) => {
    const label = groups.length > 1 ? plainText(rows[0]?.label ?? String(at + 1)) : '';
    const part = column.hasNeighbours || isStacked ? `${label} ${name ?? ''}`.trim() : label;
    return {
      part,
      die,
      modifier,
      header: die && header[own]?.span,
      columns,
      rows,
      isDeclared: true,
    };
  });
}

/** The SRD heads some columns of d% keys with a word, such as `Minor`. */
function isPercentile(body: Rows, column: number): boolean {
  const keys = body.flatMap((cells) =>
    isBlank(cells[column]) ? [] : (cells[column]?.text.trim() ?? []),
  );
  return /^01(?:\D|$)/.test(keys[0] ?? '') && keys.some((key) => /(?:^|\D)1?00$/.test(key));
}

/** A bare `%` also heads shares and chances, which are not ranges that begin at 1. */
function isShares(header: Cell | undefined, body: Rows, column: number): boolean {
  if (!header?.text.includes('%') || plainText(header.text) !== '%') return false;
  const keys = keysIn(body, column);
  return extentOf(keys).low > 1 || (keys.length < 100 && keys.every((key) => key.low === key.high));
}

/** A die that only stands among other words, in the header or over the table, must fit the keys. */
function firstHeader(text: string, body: Rows, intro: string): DieHeader | undefined {
  const named = dieIn(text);
  const isVague = named ? !named.die : /^(?:results?|total|no\.?|#|)$/i.test(plainText(text));
  const dice = named?.die ? [] : diceAmong(isVague ? intro : text);
  if (dice.length === 0) return named;
  const end = body.findIndex(([key]) => diceAmong(key?.text ?? '').length > 0);
  const keys = keysIn(end < 0 ? body : body.slice(0, end), 0);
  const die = dice.find((each) => spans(each, keys));
  return die ? { die } : named;
}

/** `d6 | d4 | Result`: the second die is rolled for each row of the first. */
function twoDice(
  header: readonly Cell[],
  body: Rows,
  outer?: Sum,
  inner?: Sum,
): Undecided | undefined {
  const starts = outer && inner && keysIn(body, 1).filter(({ low }) => low === boundsOf(inner).min);
  if (!outer || !starts || starts.length < 2 || header.length < 3) return undefined;
  const rows: (Nesting & { under: Nesting[] })[] = [];
  for (const [first, key, ...cells] of body) {
    const ranges = readKey(
      first?.text ?? '',
      zerosFace(
        outer,
        body.map(([cell]) => cell?.text),
      ),
    );
    if (ranges && first?.text !== rows.at(-1)?.key?.text)
      rows.push({ key: first, ranges, cells: [], under: [], die: inner });
    const own = readKey(key?.text ?? '');
    if (own) rows.at(-1)?.under.push({ key, ranges: own, cells });
  }
  const columns = header.slice(2).map(({ text }) => plainText(text));
  return rows.length === starts.length
    ? { part: '', die: outer, header: header[0]?.span, columns, rows, isDeclared: true }
    : undefined;
}

/** Die columns side by side are one table where each goes on from the last. */
function joined(tables: readonly Undecided[]): Undecided[] {
  const all: Undecided[] = [];
  const start = ({ rows }: Undecided): number => rows[0]?.ranges[0]?.low ?? 0;
  for (const table of tables) {
    const goesOn = (last: Undecided): boolean =>
      start(table) > start(last) &&
      table.columns.length === last.columns.length &&
      (table.part === last.part || start(table) === extentOf(keysOf(last.rows)).high + 1);
    const at = start(table) > 1 ? all.findLastIndex(goesOn) : -1;
    const last = all[at];
    if (last) all[at] = { ...last, rows: [...last.rows, ...table.rows] };
    else all.push(table);
  }
  return all;
}

export function tablesDown(
  header: readonly Cell[],
  body: Rows,
  intro: string,
  title: string | undefined,
): Unnamed[] {
  const headers = header.map((cell, at): DieHeader | undefined => {
    const named = at === 0 ? firstHeader(cell.text, body, intro) : dieIn(cell.text);
    if (named && cell !== header[at - 1] && !isShares(cell, body, at)) return named;
    return isPercentile(body, at) ? {} : undefined;
  });
  const all = header.map((_, at) => at);
  // A table that is folded to fit the page may name its die only once.
  for (const at of headers[0] ? all.slice(2, -1) : []) {
    const isRepeat = isBlank(header[at]) || header[at]?.text === header[0]?.text;
    const isFold =
      isRepeat &&
      !headers[at] &&
      keysIn(body, at)[0]?.low ===
        extentOf(keysIn(body, all.findLast((each) => each < at && headers[each]) ?? 0)).high + 1;
    if (isFold) headers[at] = headers[0];
  }
  const keyed = all.filter((at) => headers[at]);
  const aligned = realigned(body, keyed);
  const fromColumn = (column: number): Undecided[] => {
    const from = all.find((at) => at > column && !keyed.includes(at)) ?? Infinity;
    const to = keyed.find((at) => at > from) ?? Infinity;
    const after = all.filter(
      (at) =>
        at >= from &&
        at < to &&
        (header[at] !== header[at - 1] || body.some((cells) => cells[at] !== cells[at - 1])),
    );
    const results = after.length > 0 ? after : all.filter((at) => !keyed.includes(at));
    if (results.length === 0) return [];
    const own = {
      at: column,
      results,
      isLabelled: keyed[0] !== 0,
      hasNeighbours: keyed.length > 1,
    };
    const first = {
      ...headers[column],
      header,
      title: title ?? (withoutDice(headers[column]?.die && header[column]?.text) || undefined),
      body: [],
    };
    const stretches = stretchesOf(first, aligned, own);
    return stretches.flatMap((each) => fromStretch(each, own, stretches.length > 1));
  };
  const nested = twoDice(header, body, headers[0]?.die, headers[1]?.die);
  const tables = joined(nested ? [nested] : keyed.flatMap(fromColumn)).flatMap((table) => {
    const die = table.die ?? dieFor(keysOf(table.rows));
    return die ? { ...table, die } : [];
  });
  return tables.reduce((count, { rows }) => count + rows.length, 0) > 1 ? tables : [];
}
