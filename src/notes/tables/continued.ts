// A table that is split for the page is several grids, each going on from the last.
import { plainText, type Cell, type Grid } from '../grid';
import { dieIn } from './dice';
import { extentOf, readKey } from './keys';
import { isBlank } from './rows';

const wordsOf = (cell: Cell | undefined): string => plainText(cell?.text ?? '').toLowerCase();
/** A grid's keys are compared only this far from its ends. */
const NEAR = 3;

/** The rows that `next` adds to `last`, if its first key is past all of that one's. */
function rowsAdded(last: Grid, next: Grid): Grid['rows'] | undefined {
  const isTable = ({ kind }: Grid): boolean => kind === 'pipe' || kind === 'html';
  if (!isTable(last) || !isTable(next) || (last.id !== undefined && next.id !== undefined))
    return undefined;
  const start = next.rows.slice(0, NEAR).findIndex(([key]) => readKey(key?.text ?? ''));
  const low = readKey(next.rows[start]?.[0]?.text ?? '')?.[0]?.low ?? 0;
  if (low <= 1) return undefined;
  const top = last.rows.slice(0, NEAR).findIndex(([key]) => readKey(key?.text ?? ''));
  const [header = [], own = []] = [last.rows[top - 1], next.rows[start - 1]];
  const isKeyed =
    dieIn(header[0]?.text ?? '') ??
    /^01|d\d/i.test(`${wordsOf(last.rows[top]?.[0])} ${wordsOf(header[0])}`);
  const isSameHeader = own.every(isBlank) || wordsOf(own[0]) === wordsOf(header[0]);
  if (!isKeyed || !isSameHeader || next.rows[start]?.length !== header.length) return undefined;
  const columns = header.flatMap((cell, at) => (wordsOf(cell) === wordsOf(header[0]) ? at : []));
  const keys = last.rows
    .slice(-NEAR)
    .flatMap((cells) => columns.flatMap((at) => readKey(cells[at]?.text ?? '') ?? []));
  return keys.length > 0 && low > extentOf(keys).high ? next.rows.slice(start) : undefined;
}

export function withContinuations(grids: readonly Grid[]): Grid[] {
  const whole: Grid[] = [];
  for (const grid of grids) {
    const last = whole.at(-1);
    const added = last && rowsAdded(last, grid);
    if (!added) whole.push(grid);
    else {
      const rows = [...last.rows, ...added];
      whole[whole.length - 1] = {
        ...last,
        rows,
        next: grid.next,
        id: last.id ?? grid.id,
        identity: {},
      };
    }
  }
  return whole;
}
