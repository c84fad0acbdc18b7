// The first column of a random table: `01-05`, `96–00`, `21+`, `3 or less`, `1,8,16`.
import { keyOf } from '../../record/names';
import { plainText } from '../grid';

/** Either end may be infinite. One that was typed backwards holds nothing. */
export interface Range {
  readonly low: number;
  readonly high: number;
}

const NUMBER = String.raw`(-{0,2}\d{1,7})`;
const RANGE = new RegExp(String.raw`^${NUMBER}(?: ?(?:-{1,3}?|to|\.\.) ?${NUMBER})?$`);
const UPWARD = new RegExp(
  String.raw`^${NUMBER} ?(?:\+|(?:or|and|&) (?:higher|more|greater|above|over|up|better))$|^(?:>=|≥) ?${NUMBER}$`,
);
const DOWNWARD = new RegExp(
  String.raw`^${NUMBER} (?:or|and|&) (?:less|lower|below|under|fewer)$|^${NUMBER}-$|^(?:<=|≤|up to) ?${NUMBER}$`,
);
const STRICT = new RegExp(String.raw`^\\?([<>]) ?${NUMBER}$`);

const numberOf = (digits: string): number => Number(digits.replace('--', '-'));

function readRange(text: string, top: number | undefined): Range | Range[] | undefined {
  const [, side, bound] = STRICT.exec(text) ?? [];
  if (bound !== undefined)
    return side === '>'
      ? { low: numberOf(bound) + 1, high: Infinity }
      : { low: -Infinity, high: numberOf(bound) - 1 };
  const open = (UPWARD.exec(text) ?? DOWNWARD.exec(text))?.slice(1).join('');
  if (open !== undefined)
    return UPWARD.test(text)
      ? { low: numberOf(open), high: Infinity }
      : { low: -Infinity, high: numberOf(open) };
  // Pandoc writes a dash as two hyphens, so `6--8` runs up to 8, while `-7--1` runs up to -1.
  const [, from, to = from] = RANGE.exec(text.replace(/^(\d+) ?-{2,3} ?(?=\d)/, '$1-')) ?? [];
  if (from === undefined || to === undefined) return undefined;
  const [low, high] = [numberOf(from), numberOf(to)];
  if (top !== undefined && low === 0 && high > 0)
    return [
      { low: 1, high },
      { low: top, high: top },
    ];
  if (high !== 0 || low < 0 || (top === undefined && to !== '00')) return { low, high };
  // The highest face of a d10 or a d% is printed as zeros.
  return { low: low === 0 ? (top ?? 100) : low, high: top ?? 100 };
}

/** `top` is the face that zeros stand for. Nothing when the text is not a key. */
export function readKey(written: string, top?: number): Range[] | undefined {
  if (written.length > 200 || !/\d/.test(written) || /^\d*d\d/.test(written)) return undefined;
  // A big note has tens of thousands of keys, and nearly all are this plain.
  const [, low, high = low] = /^(0?[1-9]\d{0,5})(?:[-–](0?[1-9]\d{0,5}))?$/.exec(written) ?? [];
  if (low !== undefined) return [{ low: Number(low), high: Number(high) }];
  const text = keyOf(plainText(written)).replace(
    /(?<!\d ?)\+(?=\d)|^nat(?:ural)? | ?\(\D*\)$|[.:)%†‡]$/g,
    '',
  );
  const ranges = text
    .split(/ ?(?:,|;|\/) ?(?:or )?| or (?=\d)/)
    .map((part) => readRange(part, top));
  return ranges.every((range) => range !== undefined) ? ranges.flat() : undefined;
}

export function covers(ranges: readonly Range[], total: number): boolean {
  return ranges.some(({ low, high }) => low <= total && total <= high);
}

export function extentOf(ranges: readonly Range[]): Range {
  return {
    low: ranges.reduce((least, { low, high }) => Math.min(least, low, high), Infinity),
    high: ranges.reduce((most, { low, high }) => Math.max(most, low, high), -Infinity),
  };
}

export function printRange({ low, high }: Range): string {
  if (high === Infinity) return `${low}+`;
  if (low === -Infinity) return `${high} or less`;
  return low === high ? String(low) : `${low}${low < 0 ? ' to ' : '-'}${high}`;
}
