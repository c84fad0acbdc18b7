import { certain, fromRow, highest, lowest, type Chances } from './chances';
import { combine } from './combine';
import type { Work } from './work';

/** Adds `weight` times a stretch of one row to another, `shift` places along. All the time goes here. */
export function addRow(
  into: Float64Array,
  row: Float64Array,
  from: number,
  to: number,
  shift: number,
  weight: number,
): void {
  for (let at = from; at < to; at++)
    into[at + shift] = (into[at + shift] ?? 0) + (row[at] ?? 0) * weight;
}

/** The sum of two independent rolls. */
export function add(a: Chances, b: Chances, work: Work): Chances {
  if (a.totals.length > b.totals.length) return add(b, a, work);
  if (a.totals.length === 0) return a;
  const shift = lowest(a);
  if (a.chances[0] === 1 && a.totals.length === 1 && Number.isSafeInteger(shift + highest(b))) {
    work.spendOnList(b.totals.length / 8);
    return { totals: b.totals.map((total) => total + shift), chances: b.chances };
  }
  const width = highest(b) - lowest(b) + 1;
  const length = width + highest(a) - lowest(a);
  const isClose = width < 32 * b.totals.length && length < 32 * a.totals.length * b.totals.length;
  if (!isClose || !isWhole(a) || !isWhole(b)) return combine(a, b, (x, y) => x + y, work);

  work.spendOnList(length / 2);
  work.spend((a.totals.length * width) / (a === b ? 2 : 1));
  const [row, sums] = [new Float64Array(width), new Float64Array(length)];
  for (let at = 0; at < b.totals.length; at++)
    row[(b.totals[at] ?? 0) - lowest(b)] = b.chances[at] ?? 0;
  for (let at = 0; at < a.totals.length; at++) {
    const [place, chance] = [(a.totals[at] ?? 0) - shift, a.chances[at] ?? 0];
    // In a roll added to its like, each pair of totals comes both ways round.
    addRow(sums, row, a === b ? place : 0, a === b ? place + 1 : width, place, chance);
    if (a === b) addRow(sums, row, place + 1, width, place, 2 * chance);
  }
  return work.trimmed(fromRow(shift + lowest(b), 1, sums));
}

const isWhole = ({ totals }: Chances): boolean => totals.every(Number.isInteger);

/** The sum of many like rolls, by doubling. */
export function repeat(one: Chances, times: number, work: Work): Chances {
  if (times <= 1) return times === 1 ? one : certain(0);
  const half = repeat(one, Math.floor(times / 2), work);
  const doubled = add(half, half, work);
  return times % 2 === 0 ? doubled : add(one, doubled, work);
}
