// The SRD's tables of dragons by age, where each row names only what that age gains.
import { plainText } from '../grid';

const GAINS = /^special (?:abilities|qualities)$/i;

/** The start of the cell of gains may be left in the cell before, and its end may hold the next. */
function mended(cells: readonly string[], column: number): string[] {
  const [before = '', gains = ''] = [cells[column - 1], cells[column]];
  const [, rest = before, head = ''] = /^(.*) (DR)$/s.exec(before) ?? [];
  const isShort = cells.slice(column + 1).filter(Boolean).length < 2;
  const slipped = isShort ? /^(|.*\D )(\d+(?:st|nd|rd|th))$/.exec(plainText(gains)) : null;
  const own = slipped?.slice(1).map((text) => text.trim()) ?? [`${head} ${gains}`.trim()];
  return [...cells.slice(0, column - 1), rest, ...own, ...cells.slice(column + 1)];
}

/** The rows, each with the gains of those above it too. */
export function withEarlierGains(labels: readonly string[], rows: string[][]): string[][] {
  const column = labels.findIndex((label) => GAINS.test(label));
  if (column < 1) return rows;
  const gained: string[] = [];
  return rows.map((row) => {
    const cells = mended(row, column);
    if (cells[column]) gained.push(cells[column]);
    return cells.with(column, gained.join('; '));
  });
}
