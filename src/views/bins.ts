import type { Distribution } from '../dice/distribution';

export interface Bin {
  readonly from: number;
  readonly to: number;
  chance: number;
}

/** A tail less likely than this is left off a chart that could not show every total. */
const TAIL = 0.0005;

const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));

/** The next of 1, 2, 5, 10, 20 and so on. */
function roundUp(value: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, value)));
  return power * ([1, 2, 5].find((each) => each * power >= value) ?? 10);
}

/** At most `most` even bins over the likely totals. With `split`, a bin starts at that total. */
export function binsOf(
  { totals, chances, min, max }: Distribution,
  most: number,
  split?: number,
): Bin[] {
  const total = (at: number): number => totals[at] ?? 0;
  let step = 0;
  for (let at = 1; at < totals.length && step !== 1; at++)
    step = divisor(total(at) - total(at - 1), step);
  step ||= 1;

  let [first, last] = [0, totals.length - 1];
  if ((max - min) / step >= most) {
    for (let tail = 0; (tail += chances[first] ?? 1) < TAIL;) first++;
    for (let tail = 0; (tail += chances[last] ?? 1) < TAIL;) last--;
  }
  const [low, high] = [total(first), total(last)];
  const count = (high - low) / step + 1;
  const width = step * (count <= most ? 1 : roundUp(count / (most - 1)));
  const isSplit = split !== undefined && split > low && split <= high;
  const edge = isSplit ? low + step * Math.ceil((split - low) / step) : low;
  const start = edge - width * Math.ceil((edge - low) / width);

  const bins = Array.from({ length: Math.floor((high - start) / width) + 1 }, (_, at): Bin => {
    const from = start + at * width;
    return { from: Math.max(from, min), to: Math.min(from + width - step, max), chance: 0 };
  });
  for (let at = 0; at < totals.length; at++) {
    const bin = bins[Math.floor((total(at) - start) / width)];
    if (bin) bin.chance += chances[at] ?? 0;
  }
  return bins;
}
