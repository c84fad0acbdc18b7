import type { Selection } from '../expression';
import { binomial } from './binomial';
import { certain, fromRow, mapped, type Chances } from './chances';
import { addRow, repeat } from './convolve';
import type { Work } from './work';

/** The kept dice are those from `from` up to `to`, counting from the lowest. */
interface Kept {
  readonly from: number;
  readonly to: number;
}

export function keptOf(count: number, selections: readonly Selection[] = []): Kept {
  let [from, to] = [0, count];
  for (const { action, end, count: asked } of selections) {
    const some = Math.min(asked, to - from);
    const gone = action === 'drop' ? some : to - from - some;
    if ((action === 'drop') === (end === 'lowest')) from += gone;
    else to -= gone;
  }
  return { from, to };
}

/** The chance of each sum of the kept dice among those dealt. Only `from` up to `to` is in use. */
interface Row {
  readonly sums: Float64Array;
  from: number;
  to: number;
}

/**
 * The worth of the kept dice. It deals the dice out face by face, from the end that is nearer to the
 * kept ones. A deal is done once they are all out, whatever the rest may show.
 */
export function keep(
  die: Chances,
  count: number,
  kept: Kept,
  worth: (value: number) => number,
  work: Work,
): Chances {
  const size = kept.to - kept.from;
  if (size <= 0) return certain(0);
  work.spendOnList(die.totals.length);
  if (size === count) return repeat(mapped(die, worth), count, work);

  const isRising = kept.to <= count - kept.from;
  const [skipped, last] = isRising ? [kept.from, kept.to] : [count - kept.to, count - kept.from];
  const worths = (isRising ? die.totals : die.totals.toReversed()).map(worth);
  const chances = isRising ? die.chances : die.chances.toReversed();
  const least = worths.reduce((a, b) => Math.min(a, b));
  const range = worths.reduce((a, b) => Math.max(a, b)) - least;
  const later = new Float64Array(chances.length);
  for (let at = chances.length - 1; at > 0; at--)
    later[at - 1] = (later[at] ?? 0) + (chances[at] ?? 0);

  const keptAmong = (dealt: number): number => Math.max(0, dealt - skipped);
  work.spend(last * (100 + size * range));
  const rows = Array.from({ length: last + 1 }, (_, dealt): Row => ({
    sums: new Float64Array(keptAmong(dealt) * range + 1).fill(dealt === 0 ? 1 : 0),
    from: dealt === 0 ? 0 : keptAmong(dealt) * range + 1,
    to: dealt === 0 ? 1 : 0,
  }));

  for (let face = 0; face < chances.length; face++) {
    const step = (worths[face] ?? 0) - least;
    // The fullest deals go first, so that none is given this face twice.
    for (let dealt = last - 1; dealt >= 0; dealt--) {
      const row = rows[dealt];
      if (!row || row.to <= row.from) continue;
      const hits = binomial(count - dealt, chances[face] ?? 0, later[face] ?? 0, work);
      const weights = capped(hits.first, hits.chances, last - dealt);
      const fewest = Math.min(hits.first, last - dealt);
      work.spend(weights.length * (20 + row.to - row.from));
      for (let more = Math.max(1, fewest); more < fewest + weights.length; more++) {
        const shift = step * (keptAmong(dealt + more) - keptAmong(dealt));
        pour(row, rows[dealt + more], shift, weights[more - fewest] ?? 0);
      }
      scale(row, fewest === 0 ? (weights[0] ?? 0) : 0);
    }
  }
  return work.trimmed(fromRow(size * least, 1, rows[last]?.sums ?? new Float64Array()));
}

/** All the numbers of hits from `most` on come to the same thing. */
function capped(first: number, chances: readonly number[], most: number): readonly number[] {
  const apart = Math.max(0, most - first);
  if (apart >= chances.length) return chances;
  return [...chances.slice(0, apart), chances.slice(apart).reduce((a, b) => a + b)];
}

function pour(row: Row, into: Row | undefined, shift: number, weight: number): void {
  if (!into) return;
  addRow(into.sums, row.sums, row.from, row.to, shift, weight);
  into.from = Math.min(into.from, row.from + shift);
  into.to = Math.max(into.to, row.to + shift);
}

function scale(row: Row, weight: number): void {
  const { sums, from, to } = row;
  for (let at = from; at < to; at++) sums[at] = (sums[at] ?? 0) * weight;
  if (weight === 0) [row.from, row.to] = [sums.length, 0];
}
