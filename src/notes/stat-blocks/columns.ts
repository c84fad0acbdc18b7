// A table that was pasted as text, with tabs or runs of spaces between its creatures.
import type { Cell, Grid } from '../grid';
import type { Note } from '../note';
import type { StatWords } from './stats';

export const GAP = /\t| {2,}/;
const MOST_HEADERS = 3;

interface Placed {
  readonly text: string;
  readonly start: number;
}

const cellsOf = (line: string): Placed[] =>
  [...line.matchAll(/[^\s>](?:\S| (?=\S))*/g)].map(({ 0: text, index }) => ({
    text,
    start: index,
  }));

/** A row with too few cells leaves its gaps by its tabs, or by where each cell stands. */
function spread(line: string, columns: readonly Placed[]): string[] {
  const cells = cellsOf(line);
  if (cells.length === columns.length) return cells.map(({ text }) => text);
  if (line.includes('\t')) return line.split('\t').map((text) => text.trim());
  const apart = (cell: Placed, at: number): number =>
    Math.abs((columns[at]?.start ?? Infinity) - cell.start);
  const homeOf = (cell: Placed): number =>
    columns.reduce((best, _, at) => (apart(cell, at) < apart(cell, best) ? at : best), 0);
  return columns.map((_, at) =>
    cells.flatMap((cell) => (homeOf(cell) === at ? cell.text : [])).join(' '),
  );
}

/** The table that holds this line, if it is a row of hit points or ACs for several creatures. */
export function pastedGridAt(
  note: Note,
  line: number,
  floor: number,
  words: StatWords,
): Grid | undefined {
  const { lines } = note;
  const text = (at: number): string => (lines[at] ?? '').trimEnd();
  if (!GAP.test(text(line))) return undefined;
  const columns = cellsOf(text(line));
  const labelAt = (at: number): ReturnType<StatWords['labelOf']> =>
    words.labelOf(cellsOf(text(at))[0]?.text ?? '?');
  const { row = '', role } = labelAt(line) ?? {};
  const isEach = columns.slice(1).every((cell) => words.isFigure(row, cell.text));
  if (role !== 'vital' || columns.length < 3 || !isEach) return undefined;

  const isRow = (at: number): boolean => GAP.test(text(at)) || labelAt(at) !== undefined;
  let [first, next, headers] = [line, line + 1, 0];
  while (first > floor && isRow(first - 1) && (labelAt(first - 1) || headers++ < MOST_HEADERS))
    first--;
  while (next < lines.length && text(next) !== '' && isRow(next)) next++;
  const rows = lines.slice(first, next).map((each, at): Cell[] => {
    const own = cellsOf(each).map((cell) => cell.text);
    const isHeader = first + at < line && !labelAt(first + at) && own.length === columns.length - 1;
    const span = { line: first + at, start: 0, end: each.length };
    return (isHeader ? ['', ...own] : spread(each, columns)).map((cell) => ({ text: cell, span }));
  });
  return { kind: 'pipe', line: first, next, rows, identity: {} };
}
