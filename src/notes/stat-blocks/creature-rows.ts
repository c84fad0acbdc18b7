// Where one creature's rows end and the next one's begin, and which of them are its stat block.
import type { Piece } from './pieces';
import { OWN, type Found, type Stat } from './stats';

export interface Entry extends Omit<Piece, 'value' | 'next'> {
  value: string;
  next: number;
  isFigure: boolean;
  /** Whether the block reaches this far even if nothing comes after it. */
  isSure: boolean;
  /** The title over it, which is empty for a heading. Another creature may begin there. */
  readonly title?: string;
  readonly isFence?: boolean;
  /** Whether it stands in the middle of a sentence about something else. */
  readonly isAside?: boolean;
}

const rowOf = ({ known }: Entry): string | undefined =>
  known?.row === 'hit dice' ? 'hp' : known?.row;
const isVital = ({ known }: Entry): boolean => known?.role === 'vital';
const isBody = (entry: Entry): boolean => isVital(entry) || entry.known?.role === 'figure';

export const hasHitPoints = (entries: readonly Entry[]): boolean =>
  entries.some((each) => rowOf(each) === 'hp');

/** Where another creature began, if the last entry shows that one has. Otherwise 0. */
export function startOfNext(entries: readonly Entry[]): number {
  const last = entries.length - 1;
  const entry = entries[last];
  if (!entry?.known || !(isBody(entry) || entry.known.role === 'head')) return 0;
  const { row } = entry.known;
  const titled = entries.findLastIndex(({ title }) => title !== undefined);
  const before = entries.slice(0, Math.max(0, titled));
  const isAnother =
    before.some((each) => rowOf(each) === rowOf(entry) && each.value !== '') ||
    (row === 'type' && before.some(isVital));
  if (titled > 0 && (isAnother || !before.some(({ isFigure }) => isFigure))) return titled;

  const isRepeated = ({ known }: Entry, at: number): boolean =>
    entries.findIndex((each) => each.known?.row === known?.row) < at;
  if (row === 'name') return entries.some(isVital) || isRepeated(entry, last) ? last : 0;
  if (!isVital(entry) || !isRepeated(entry, last)) return 0;
  // With no title between them, the next one begins with its kind or its first repeated row.
  const body = entries.findLastIndex((each, at) => at < last && isBody(each));
  const isOpening = (each: Entry, at: number): boolean =>
    rowOf(each) === 'type' || (each.known?.role === 'head' && isRepeated(each, at));
  return entries.findIndex((each, at) => at > body && (at === last || isOpening(each, at)));
}

/** What trails the last sure row is prose, and is read with the rest of the creature's entry. */
export function foundIn(entries: readonly Entry[]): Found | undefined {
  const own = entries.slice(0, entries.findLastIndex(({ isSure }) => isSure) + 1);
  const [first] = own;
  if (!first || !own.some(({ isFigure }) => isFigure)) return undefined;
  return {
    title: first.title || undefined,
    isFence: first.isFence,
    line: first.line,
    next: Math.max(...own.map(({ next }) => next)),
    stats: own.map(({ kind, label, value }): Stat => [
      kind === 'ability' || kind === 'trait' ? OWN + label : label,
      value,
    ]),
  };
}
