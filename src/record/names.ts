import { distance } from 'fastest-levenshtein';

const PLAIN = /^[a-z0-9]+(?: [a-z0-9]+)*$/;

/** What two spellings of one name share, whatever the keyboard or word processor did to them. */
export function keyOf(name: string): string {
  const lower = name.toLowerCase();
  if (PLAIN.test(lower)) return lower;
  return lower
    .normalize('NFKC')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[‐-―−]/g, '-')
    .replace(/[\u200b\u200e\u200f\u2060\ufeff\u00ad]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

export function sameName(a: string, b: string): boolean {
  return keyOf(a) === keyOf(b);
}

/** Slips of the finger between two words; swapping two neighbours is one slip. */
function slips(a: string, b: string): number {
  const edits = distance(a, b);
  if (edits !== 2 || a.length !== b.length) return edits;
  let at = 0;
  while (a[at] === b[at]) at++;
  return a[at] === b[at + 1] && a[at + 1] === b[at] ? 1 : 2;
}

/** The name that was most likely meant, if any is close enough. */
export function nearest(typed: string, names: Iterable<string>, mostSlips = 2): string | undefined {
  const key = keyOf(typed);
  let fewest = 1 + Math.min(mostSlips, Math.floor(key.length / 3));
  let best: string | undefined;
  for (const name of names) {
    const apart = slips(key, keyOf(name));
    if (apart < fewest) [best, fewest] = [name, apart];
  }
  return best;
}
