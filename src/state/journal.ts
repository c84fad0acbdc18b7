import { ownedBy } from '../record/effect';
import { keyOf } from '../record/names';
import { printEffects } from '../record/print';
import { sharedEnds } from '../record/shared-ends';
import { compareStamps, printStamp, type Stamp } from '../record/stamp';
import type { Entry } from './entries';
import { Ledger } from './ledger';

// Each of many copies of one record is compared with all the others.
const substances = new WeakMap<Entry, string>();
const chosen = new WeakMap<readonly Entry[], Entry | undefined>();

/** Its effects with their owners, as they are written. */
function wordingOf({ actor, effects }: Entry): string {
  // An effect that nobody owns sorts last, so a copy cut off from its actor never wins.
  return effects.length > 0 ? printEffects(ownedBy(actor ?? '\uffff', effects)) : '';
}

/** What true copies of one record share. */
function substanceOf(entry: Entry): string {
  const substance = substances.get(entry) ?? keyOf(wordingOf(entry));
  substances.set(entry, substance);
  return substance;
}

export function isAlike(a: Entry | undefined, b: Entry | undefined, by = substanceOf): boolean {
  if (!a || !b) return a === b;
  return (a.effects === b.effects && a.actor === b.actor) || by(a) === by(b);
}

/** The very same record, on whichever line. Most edits leave every record of a note so. */
function isSameRecord(a: Entry, b: Entry): boolean {
  return a === b || (a.stamp === b.stamp && a.actor === b.actor);
}

function byPlace(a: Entry, b: Entry): number {
  return a.path === b.path ? a.line - b.line : a.path < b.path ? -1 : 1;
}

/** The copy that counts is chosen by its text alone, so that moving notes changes nothing. */
function countedOf(copies: readonly Entry[]): Entry | undefined {
  if (copies.length < 2) return copies[0];
  if (!chosen.has(copies)) chosen.set(copies, bestOf(copies));
  return chosen.get(copies);
}

function bestOf(copies: readonly Entry[]): Entry | undefined {
  // A recap may leave the effects out, so a copy that has some outranks one that has none.
  const ranked = copies
    .filter(({ effects }) => effects.length > 0)
    .map((copy) => ({ copy, rank: `${substanceOf(copy)}\n${wordingOf(copy)}` }));
  return (
    ranked.sort((a, b) => (a.rank < b.rank ? -1 : Number(a.rank > b.rank)))[0]?.copy ?? copies[0]
  );
}

/** The ledger as each of the last few sessions ended is kept, and as every so many before them did. */
const KEPT_LAST = 3;
const KEPT_EVERY = 25;

/** Every record of a campaign, and the ledger that they come to. */
export class Journal {
  /** Grows whenever a record, or a copy of one, comes or goes. */
  revision = 0;
  private readonly byNote = new Map<string, readonly Entry[]>();
  /** By session, and then by entry number. Merged branches give one number to several records. */
  private readonly sessions = new Map<number, Map<number, Entry[]>>();
  private readonly folded = new Map<number, Ledger>();
  private readonly openers = new Set<Entry>();
  private readonly inOrder = new Map<number, readonly Entry[]>();
  private now: Ledger | undefined;

  /** Returns whether the state of play may have changed. */
  set(path: string, all: readonly Entry[]): boolean {
    const known = this.byNote.get(path) ?? [];
    const [head, tail] = sharedEnds(known, all, isSameRecord);
    const [old, entries] = [
      known.slice(head, known.length - tail),
      all.slice(head, all.length - tail),
    ];
    const kept = known.slice(0, head).concat(entries, known.slice(known.length - tail));
    kept.forEach((entry, at) => entry !== all[at] && (entry.line = all[at]?.line ?? entry.line));
    // Until something has been folded, as while indexing, there is nothing to keep up to date.
    const watched = this.now || this.folded.size > 0 ? [...old, ...entries] : [];
    const before = watched.map(({ stamp }) => this.counted(stamp));
    if (old.length + entries.length > 0) {
      this.inOrder.clear();
      this.revision++;
    }
    for (const entry of old) this.remove(entry);
    for (const entry of entries) this.add(entry);
    if (kept.length > 0) this.byNote.set(path, kept);
    else this.byNote.delete(path);

    // The ledger keeps names as they are spelt, so even a change of letter case counts.
    const differing = watched.filter(
      ({ stamp }, at) => !isAlike(before[at], this.counted(stamp), wordingOf),
    );
    if (differing.length > 0) this.refold(differing.map(({ stamp }) => stamp));
    return differing.length > 0;
  }

  entriesIn(path: string): readonly Entry[] {
    return this.byNote.get(path) ?? [];
  }

  /** Every copy of every record with this number. */
  numbered(session: number, entry: number): readonly Entry[] {
    return this.sessions.get(session)?.get(entry) ?? [];
  }

  /** Whether two notes have any entry number in common, as a copy has with its original. */
  overlap(path: string, other: string): boolean {
    return this.entriesIn(path).some(({ stamp }) =>
      this.numbered(stamp.session, stamp.entry).some((each) => each.path === other),
    );
  }

  hasEntry(session: number, entry: number): boolean {
    return this.numbered(session, entry).length > 0;
  }

  copies(stamp: Stamp): readonly Entry[] {
    const numbered = this.numbered(stamp.session, stamp.entry);
    return numbered.every((each) => each.stamp.tail === stamp.tail)
      ? numbered
      : numbered.filter((each) => each.stamp.tail === stamp.tail);
  }

  counted(stamp: Stamp): Entry | undefined {
    return countedOf(this.copies(stamp));
  }

  /** The numbers of the sessions that have a record, in order. */
  played(): number[] {
    return [...this.sessions.keys()].sort((a, b) => a - b);
  }

  /** A session's records in order of play, each where it was played rather than where it is quoted. */
  inSession(session: number): readonly Entry[] {
    const known = this.inOrder.get(session);
    if (known) return known;
    let sizes: Map<string, number> | undefined;
    const weight = ({ path }: Entry): number => (sizes ??= this.sizes(session)).get(path) ?? 0;
    const entries = this.ordered(session).map((entry) => {
      const copies = this.copies(entry.stamp);
      if (copies.length < 2) return entry;
      return (
        copies
          .filter((copy) => isAlike(copy, entry))
          .sort((a, b) => weight(b) - weight(a) || (a.path < b.path ? -1 : 1))[0] ?? entry
      );
    });
    if (this.inOrder.size >= KEPT_LAST) this.inOrder.clear();
    this.inOrder.set(session, entries);
    return entries;
  }

  /** A recap may hold a copy of the session's start, so the note with most of its records wins. */
  noteThatBegan(session: number): string | undefined {
    const starts = [...this.openers].filter(({ stamp }) => stamp.session === session);
    const sizes = starts.length > 1 ? this.sizes(session) : undefined;
    return starts
      .map(({ path }) => path)
      .sort((a, b) => (sizes?.get(b) ?? 0) - (sizes?.get(a) ?? 0) || (a < b ? -1 : 1))[0];
  }

  /** The ledger that is returned never changes. */
  ledger(): Ledger {
    while (!this.now) this.foldOn(Infinity);
    return this.now;
  }

  /** The ledger as the sessions before this one left it. */
  ledgerBeforeSession(session: number): Ledger {
    const earlier = this.played().filter((each) => each < session);
    const done = earlier.findLastIndex((each) => this.folded.has(each));
    const ledger = this.folded.get(earlier[done] ?? NaN)?.fork() ?? new Ledger();
    for (const each of earlier.slice(done + 1))
      for (const entry of this.ordered(each)) ledger.post(entry);
    return ledger;
  }

  /** Folds about this many more records. Returns whether any are left. */
  foldOn(records: number): boolean {
    if (this.now) return false;
    const played = this.played();
    const done = played.findLastIndex((session) => this.folded.has(session));
    let ledger = this.folded.get(played[done] ?? NaN) ?? new Ledger();
    for (const [at, session] of played.entries()) {
      if (at <= done) continue;
      if (records <= 0) return true;
      if (this.folded.has(played[at - 1] ?? NaN)) ledger = ledger.fork();
      const entries = this.ordered(session);
      for (const entry of entries) ledger.post(entry);
      records -= entries.length;
      if (records <= 0 || at >= played.length - KEPT_LAST || at % KEPT_EVERY === 0)
        this.folded.set(session, ledger);
    }
    this.now = ledger;
    return false;
  }

  /** Records that are new, and come after the last, only extend the ledger. */
  private refold(stamps: readonly Stamp[]): void {
    const earliest = stamps.reduce((a, b) => (compareStamps(a, b) <= 0 ? a : b));
    for (const session of this.folded.keys())
      if (session >= earliest.session) this.folded.delete(session);
    const last = this.now?.last;
    const ledger = last && compareStamps(earliest, last) > 0 ? this.now?.fork() : undefined;
    const added = new Map(stamps.map((stamp) => [printStamp(stamp), this.counted(stamp)]));
    const entries = [...added.values()].filter((entry) => entry !== undefined);
    for (const entry of entries.sort((a, b) => compareStamps(a.stamp, b.stamp)))
      ledger?.post(entry);
    this.now = ledger;
  }

  private ordered(session: number): Entry[] {
    const entries: Entry[] = [];
    for (const number of Int32Array.from(this.sessions.get(session)?.keys() ?? []).sort()) {
      const numbered = this.numbered(session, number);
      if (numbered.length === 1) entries.push(...numbered);
      else
        entries.push(
          ...[...new Set(numbered.flatMap(({ stamp }) => this.counted(stamp) ?? []))].sort((a, b) =>
            compareStamps(a.stamp, b.stamp),
          ),
        );
    }
    return entries;
  }

  private sizes(session: number): Map<string, number> {
    const sizes = new Map<string, number>();
    for (const { path } of [...(this.sessions.get(session)?.values() ?? [])].flat())
      sizes.set(path, (sizes.get(path) ?? 0) + 1);
    return sizes;
  }

  private add(entry: Entry): void {
    const { session, entry: number } = entry.stamp;
    const numbers = this.sessions.get(session) ?? new Map<number, Entry[]>();
    // In the order of their places, so that it does not matter which was read first.
    numbers.set(number, numbers.get(number)?.concat(entry).sort(byPlace) ?? [entry]);
    this.sessions.set(session, numbers);
    if (entry.opens) this.openers.add(entry);
  }

  private remove(entry: Entry): void {
    const { session, entry: number } = entry.stamp;
    const numbers = this.sessions.get(session);
    this.openers.delete(entry);
    const others = numbers?.get(number)?.filter((other) => other !== entry) ?? [];
    if (others.length > 0) numbers?.set(number, others);
    else numbers?.delete(number);
    if (numbers?.size === 0) this.sessions.delete(session);
  }
}
