// Notes that a sync tool or a file manager has made from one another.
import type { Entry } from './entries';
import type { Journal } from './journal';

const stemOf = (path: string): string => path.replace(/\.[^./]*$/, '').toLowerCase();

/** `s1 2.md`, `s1-LAPTOP.md` and `s1 (conflicted copy).md` are named after `s1.md`. `s12.md` is not. */
export function isNamedAfter(copy: string, original: string): boolean {
  const [long, short] = [stemOf(copy), stemOf(original)];
  return long.startsWith(short) && /^[^\p{L}\p{N}/][^/]*$/u.test(long.slice(short.length));
}

interface Fork {
  readonly other: string;
  /** Each record of this note that the other has played for itself. */
  readonly pairs: readonly (readonly [own: Entry, other: Entry])[];
}

/** The other notes in which play went on from the same moment, with some of the same lines. */
export function forksOf(journal: Journal, path: string): Fork[] {
  const own = journal.hasRepeats ? journal.entriesIn(path) : [];
  const rivals = new Set<string>();
  for (const { stamp, request } of own) {
    for (const rival of journal.numbered(stamp.session, stamp.entry)) {
      if (rival.path === path || rival.stamp.tail === stamp.tail) continue;
      const isCopy = isNamedAfter(rival.path, path) || isNamedAfter(path, rival.path);
      if (isCopy || rival.request === request) rivals.add(rival.path);
    }
  }
  const isOnlyIn = (entry: Entry, not: string): boolean =>
    journal.copies(entry.stamp).every((copy) => copy.path !== not);
  return [...rivals].sort().flatMap((other) => {
    const left = journal.entriesIn(other).filter((entry) => isOnlyIn(entry, path));
    const pairs = own.flatMap((entry) => {
      const at = left.findIndex(
        ({ request, stamp }) => request === entry.request && stamp.session === entry.stamp.session,
      );
      return at >= 0 && isOnlyIn(entry, other)
        ? left.splice(at, 1).map((twin) => [entry, twin] as const)
        : [];
    });
    return pairs.length > 0 ? { other, pairs } : [];
  });
}
