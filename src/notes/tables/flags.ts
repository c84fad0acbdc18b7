// The other ways in which a draw's flags may read a table.
import { dieOf } from './dice';
import { readKey } from './keys';
import type { RandomTable } from './table';

/** `|xy`: any one cell, less those of the first column, which name the rows. */
export function byCell(table: RandomTable): RandomTable {
  const rows = table.rows
    .flatMap(({ key, cells }) => (key || cells.length === 1 ? cells : cells.slice(1)))
    .filter(({ text }) => text !== '')
    .map((cell, at) => ({ cells: [cell], ranges: [{ low: at + 1, high: at + 1 }] }));
  return { ...table, rows, columns: [], die: dieOf(Math.max(1, rows.length)) };
}

/** `|lookup=`: the first column holds the keys, though its header names no die. */
export function byFirstColumn(table: RandomTable): RandomTable {
  const rows = table.rows.flatMap(({ key, cells: [first, ...cells] }) => {
    const ranges = !key && first && cells.length > 0 ? readKey(first.text) : undefined;
    return ranges ? { key: first, ranges, cells } : [];
  });
  return rows.length === table.rows.length
    ? { ...table, rows, columns: table.columns.slice(1) }
    : table;
}
