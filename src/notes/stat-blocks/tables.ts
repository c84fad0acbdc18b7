// Stat blocks in tables: a creature a column, or a creature a row as the SRD gives its dragons.
import { keyOf } from '../../record/names';
import { plainText, type Cell, type Grid } from '../grid';
import type { Heading } from '../note';
import { withEarlierGains } from './ages';
import { isName } from './headings';
import { across, isLabel, isRunningText, labelIn, weaponsIn } from './small-tables';
import type { Found, Stat, StatWords } from './stats';

/** A heading such as `Abilities by Age`, over the rest of an earlier table. */
export const BY_AGE = / by age\W*$/i;
const LONGEST_LABEL = 40;
/** Fewer columns than this make a list of who is present, and not their statistics. */
const FEWEST_COLUMNS = 5;

/** A row whose first value has slipped into the label's cell ends in an empty one. */
function valuesOf([first, ...cells]: readonly Cell[]): string[] {
  const values = cells.map(({ text }) => text);
  const slipped = /^[^:]*:[*_\s]*([^*_\s].*)$/s.exec(first?.text ?? '')?.[1];
  return slipped !== undefined && !values.at(-1) ? [slipped, ...values] : values;
}

interface Row {
  readonly label: string;
  readonly values: string[];
}

/** The `2` of `2 slams` may have been left at the end of the cell before. */
function withCounts(values: string[]): string[] {
  for (const [at, value] of values.entries()) {
    const count = /\) (\d{1,2})$/.exec(value.slice(-4))?.[1];
    if (!count || !/^\p{Ll}/u.test(values[at + 1] ?? '')) continue;
    values.splice(at, 2, value.slice(0, -count.length - 1), `${count} ${values[at + 1] ?? ''}`);
  }
  return values;
}

/** Joins the rows that a line break in the printed page cut in two. */
function bodyOf(rows: Grid['rows'], words: StatWords): Row[] {
  const body: Row[] = [];
  for (const cells of rows) {
    const [label, values] = [labelIn(cells[0]), withCounts(valuesOf(cells))];
    const above = body.at(-1)?.values ?? [];
    const given = values.filter(Boolean);
    const filled = above.findLastIndex(Boolean) + 1;
    const rest = cells[0]?.text ?? '';
    const open = /^[^(]*\)/.test(rest) ? above.findIndex((text) => /\([^)]*$/.test(text)) : -1;
    if (given.length === 0 && open >= 0) above.splice(open, 1, `${above[open] ?? ''} ${rest}`);
    else if (label !== '' || given.some((text) => words.isKind(plainText(text))))
      body.push({ label, values });
    else if (filled + given.length === above.length) above.splice(filled, Infinity, ...given);
    else
      for (const [at, text] of values.entries())
        if (text) above[at] = `${above[at] ?? ''} ${text}`.trim();
  }
  return body;
}

/** A name and a kind that a line break once divided: `Wolf Zombie Medium Undead`. */
function divided(text: string, words: StatWords): string[] {
  const spaces = [...text.slice(0, 120).matchAll(/ /g)];
  const at = spaces.find(({ index }) => words.isKind(text.slice(index + 1)))?.index;
  return at === undefined ? [text] : [text.slice(0, at), text.slice(at + 1)];
}

function byColumn({ rows, line, next, caption }: Grid, words: StatWords): Found[] {
  const start = rows.findIndex(([cell]) => isLabel(labelIn(cell), words));
  if (start < 0) return [];
  const body = bodyOf(rows.slice(start), words);
  const width = Math.max(...rows.slice(0, start + 2).map((row) => row.length)) - 1;
  return Array.from({ length: width }, (_, column) => {
    // Over one creature, a row with two cells filled is a label and its value.
    const over = rows
      .slice(0, start)
      .filter(
        ([first, second], at) =>
          width > 1 || at === 0 || first === second || !first?.text || !second?.text,
      )
      .flatMap((row) => (width === 1 ? [...new Set(row)].slice(0, 2) : (row[column + 1] ?? [])))
      .map(({ text }) => plainText(text))
      .filter((text) => text !== '' && (width > 1 || words.isKind(text) || isName(text)));
    const hasKind = [...over, ...body.slice(0, 2).map(({ values }) => values[column] ?? '')].some(
      (text) => words.isKind(text),
    );
    const head = hasKind ? over : over.flatMap((text) => divided(text, words));
    // Subtypes may have a row of their own, under the kind.
    const isKindAt = (at: number): boolean => words.isKind(head[at] ?? '');
    const isSubtypeAt = (at: number): boolean => !!head[at]?.startsWith('(') && isKindAt(at - 1);
    const stats = head.flatMap((text, at): Stat[] =>
      isKindAt(at) ? [['', isSubtypeAt(at + 1) ? `${text} ${head[at + 1] ?? ''}` : text]] : [],
    );
    const notes = rows.slice(1, start).filter(([cell]) => words.labelOf(labelIn(cell) || '?'));
    for (const { label, values } of [...bodyOf(notes, words), ...body]) {
      const value = values[column];
      if (value && label.length <= LONGEST_LABEL) stats.push([label, value]);
    }
    const title = head.filter((_, at) => !isKindAt(at) && !isSubtypeAt(at)).join(' ');
    return { title: title || caption, line, next, stats };
  });
}

/** The row that holds the labels, if they run across the table. */
function headerOf({ rows }: Grid, words: StatWords): number {
  const labelsIn = (row: readonly Cell[]): Set<string> =>
    new Set(row.map(labelIn).filter((label) => isLabel(label, words)));
  return rows.slice(0, 3).findIndex((row) => row.length > 2 && labelsIn(row.slice(1)).size > 1);
}

function byRow({ rows, line, next }: Grid, header: number): Found[] {
  const [first = '', ...labels] = (rows[header] ?? []).map(labelIn);
  // A footnote is one cell across the whole table.
  const body = rows.slice(header + 1).filter(([name, cell]) => name?.text && name !== cell);
  const texts = body.map((cells) => cells.slice(1).map(({ text }) => text));
  const isStage = /^(?:age|size)\b/i.test(first);
  return (/^age\b/i.test(first) ? withEarlierGains(labels, texts) : texts).map((cells, row) => {
    const stats = cells.flatMap((text, at): Stat[] => (text ? [[labels[at] ?? '', text]] : []));
    return { title: body[row]?.[0]?.text, isStage, line, next, stats };
  });
}

interface StatTables {
  /** The creatures of tables that hold several. */
  readonly whole: readonly Found[];
  /** By its line, each table of one creature, of which there may be more around it. */
  readonly parts: ReadonlyMap<number, Found>;
}

export function statTablesOf(
  grids: readonly Grid[],
  headings: readonly Heading[],
  words: StatWords,
): StatTables {
  const [columns, parts] = [[] as Found[], new Map<number, Found>()];
  const rows = new Map<string, Found>();
  for (const grid of grids) {
    const header = headerOf(grid, words);
    const single = weaponsIn(grid) ?? across(grid, words);
    if (!single && isRunningText(grid, words)) continue;
    if (single || header < 0) {
      const found = single ? [single] : byColumn(grid, words);
      const [first] = found;
      const filled = found.filter(({ stats }) => stats.some(([label]) => isLabel(label, words)));
      // `| Ability | Score | Modifier |` is one creature's.
      const isOne =
        filled.length === 1 || !found.some(({ title = '' }) => title === '' || isName(title));
      if (first && isOne) parts.set(grid.line, filled[0] ?? first);
      else columns.push(...found);
      continue;
    }
    // A second table under the same heading, or one such as `Abilities by Age`, may give the rest of each row.
    const section = headings.findLastIndex(
      ({ line, text }) => line < grid.line && !BY_AGE.test(text),
    );
    for (const row of byRow(grid, header)) {
      const key = `${section} ${keyOf(plainText(row.title ?? ''))}`;
      const begun = rows.get(key);
      const stats = [...(begun?.stats ?? []), ...row.stats];
      rows.set(key, { ...(begun ?? row), next: row.next, stats });
    }
  }
  const isFull = ({ stats }: Found): boolean =>
    stats.filter(([label]) => isLabel(label, words)).length >= FEWEST_COLUMNS;
  return { whole: [...columns, ...[...rows.values()].filter(isFull)], parts };
}
