import { distance } from 'fastest-levenshtein';

const PLAIN = /^[a-z0-9]+(?: [a-z0-9]+)*$/;

/** Zero-width spaces, soft hyphens and marks of direction. Joiners are part of some spellings. */
export const INVISIBLE = String.raw`[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]`;
const INVISIBLES = new RegExp(INVISIBLE, 'g');
const HAS_INVISIBLE = new RegExp(INVISIBLE);

/** Plain spaces for odd ones. What cannot be seen becomes a space beside its word, so columns hold. */
export function plainlySpaced(text: string): string {
  if (!/[^ -~]/.test(text)) return text;
  const spaced = text.replace(/[^\S \ufeff]/g, ' ');
  if (!HAS_INVISIBLE.test(spaced)) return spaced;
  return spaced.replace(/[^ ]+/g, (word) => {
    const lead = word.split('').findIndex((unit) => !HAS_INVISIBLE.test(unit));
    return (' '.repeat(Math.max(0, lead)) + word.replace(INVISIBLES, '')).padEnd(word.length);
  });
}

/** A name in small letters and plain marks, as a label or a value's name prints it. */
export function lowered(name: string): string {
  const lower = name.toLowerCase();
  if (PLAIN.test(lower)) return lower;
  return lower
    .replace(INVISIBLES, '')
    .replace(/[‘’ʼ´]/g, "'")
    .normalize('NFKC')
    .replace(/[“”]/g, '"')
    .replace(/[‐-―−]/g, '-')
    .replace(/\s+/g, ' ')
    .trim();
}

// Play asks for the same few hundred names after every record.
const keys = new Map<string, string>();
const [MOST_KEYS, LONGEST_KEPT] = [20_000, 40];

/** What two spellings of one name share, whatever the keyboard or word processor did to them. */
export function keyOf(name: string): string {
  let key = keys.get(name);
  if (key !== undefined) return key;
  if (name.length > LONGEST_KEPT) return folded(name);
  if (keys.size > MOST_KEYS) keys.clear();
  // A slice of a note's text would keep all of that text in memory.
  const own = JSON.parse(JSON.stringify(name)) as string;
  keys.set(own, (key = folded(own)));
  return key;
}

function folded(name: string): string {
  const lower = lowered(name);
  if (PLAIN.test(lower)) return lower;
  // By way of capitals, `ß` meets `SS` and the Turkish `ı` meets `I`. An `İ` leaves its dot behind.
  return lower
    .replace(/\p{Cf}/gu, '')
    .toUpperCase()
    .toLowerCase()
    .replaceAll('i\u0307', 'i')
    .normalize('NFC');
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
