import { ownedBy } from '../record/effect';
import { firstWhere } from '../record/first-where';
import { keyOf } from '../record/names';
import { printEffects } from '../record/print';
import { sharedEnds } from '../record/shared-ends';
import { compareStamps, printStamp, type Stamp } from '../record/stamp';
import type { Entry } from './entries';
import { countBefore, Folds, KEPT_LAST } from './folds';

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

/** For more records than this, it is quicker to sort a session again. */
const FEW = 32;

interface Order {
  readonly counted: readonly Entry[];
  asPlayed?: readonly Entry[];
}

/** Every record of a campaign, and the ledger that they come to. */
export class Journal {
  /** Grows whenever a record, or a copy of one, comes or goes. */
  revision = 0;
  readonly folds = new Folds(this);
  private readonly byNote = new Map<string, readonly Entry[]>();
  /** By session, and then by entry number. Merged branches give one number to several records. */
  private readonly sessions = new Map<number, Map<number, Entry[]>>();

  private numbers: readonly number[] | undefined;
  private repeats = 0;
  private readonly openers = new Set<Entry>();
  private readonly inOrder = new Map<number, Order>();

  /** Whether any entry number stands twice, as a copy's does. In most campaigns none ever does. */
  get hasRepeats(): boolean {
    return this.repeats > 0;
  }

  hasRepeatsIn(session: number): boolean {
    return this.hasRepeats && this.inSession(session) !== this.countedIn(session);
  }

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
    const watched = new Map(
      (this.folds.hasBegun ? [...old, ...entries] : []).map(({ stamp }) => [
        printStamp(stamp),
        { stamp, was: this.counted(stamp) },
      ]),
    );
    if (old.length + entries.length > 0) this.revision++;

    for (const entry of old) this.remove(entry);
    for (const entry of entries) this.add(entry);
    if (old.length + entries.length > FEW) this.inOrder.clear();
    else for (const { stamp } of [...old, ...entries]) this.reorder(stamp);
    if (kept.length > 0) this.byNote.set(path, kept);
    else this.byNote.delete(path);

    // The ledger keeps names as they are spelt, so even a change of letter case counts.
    const changes = [...watched.values()]
      .map(({ stamp, was }) => ({ stamp, was, now: this.counted(stamp) }))
      .filter(({ was, now }) => !isAlike(was, now, wordingOf));
    this.folds.changed(changes.sort((a, b) => compareStamps(a.stamp, b.stamp)));
    return changes.length > 0;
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
  played(): readonly number[] {
    return (this.numbers ??= [...this.sessions.keys()].sort((a, b) => a - b));
  }

  /** A session's records in order of play, each where it was played rather than where it is quoted. */
  inSession(session: number): readonly Entry[] {
    const order = this.orderOf(session);
    return (order.asPlayed ??= this.asPlayed(session, order.counted));
  }

  /** The same, each as the copy that counts. */
  countedIn(session: number): readonly Entry[] {
    return this.orderOf(session).counted;
  }

  /** A recap may hold a copy of the session's start, so the note with most of its records wins. */
  noteThatBegan(session: number): string | undefined {
    const starts = [...this.openers].filter(({ stamp }) => stamp.session === session);
    const sizes = starts.length > 1 ? this.sizes(session) : undefined;
    return starts
      .map(({ path }) => path)
      .sort((a, b) => (sizes?.get(b) ?? 0) - (sizes?.get(a) ?? 0) || (a < b ? -1 : 1))[0];
  }

  /** The record with this stamp, and all that are later, in order of play. */
  *from(stamp: Stamp): Generator<Entry> {
    for (const session of this.played()) {
      if (session < stamp.session) continue;
      const entries = this.inSession(session);
      yield* entries.slice(countBefore(entries, stamp));
    }
  }

  private orderOf(session: number): Order {
    const known = this.inOrder.get(session);
    if (known) return known;
    const numbers = this.sessions.get(session) ?? new Map<number, Entry[]>();
    const counted: Entry[] = [];
    const order: Order = { counted, asPlayed: counted };
    for (const number of Int32Array.from(numbers.keys()).sort()) {
      const numbered = numbers.get(number) ?? [];
      if (numbered.length === 1) counted.push(numbered[0] as Entry);
      else {
        const distinct = new Set(numbered.flatMap(({ stamp }) => this.counted(stamp) ?? []));
        counted.push(...[...distinct].sort((a, b) => compareStamps(a.stamp, b.stamp)));
        order.asPlayed = undefined;
      }
    }
    if (this.inOrder.size >= KEPT_LAST) this.inOrder.clear();
    this.inOrder.set(session, order);
    return order;
  }

  /** Mends the order of a session in which no number stands twice, and forgets that of any other. */
  private reorder({ session, entry }: Stamp): void {
    const [order, numbered] = [this.inOrder.get(session), this.numbered(session, entry)];
    this.inOrder.delete(session);
    if (!order || order.asPlayed !== order.counted || numbered.length > 1) return;
    const at = firstWhere(order.counted, ({ stamp }) => stamp.entry >= entry);
    const counted = order.counted.toSpliced(
      at,
      Number(order.counted[at]?.stamp.entry === entry),
      ...numbered,
    );
    this.inOrder.set(session, { counted, asPlayed: counted });
  }

  private asPlayed(session: number, counted: readonly Entry[]): Entry[] {
    const sizes = this.sizes(session);
    const weight = ({ path }: Entry): number => sizes.get(path) ?? 0;
    return counted.map(
      (entry) =>
        this.copies(entry.stamp)
          .filter((copy) => isAlike(copy, entry))
          .sort((a, b) => weight(b) - weight(a) || (a.path < b.path ? -1 : 1))[0] ?? entry,
    );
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
    const others = numbers.get(number);
    if (others) this.repeats++;
    numbers.set(number, others?.concat(entry).sort(byPlace) ?? [entry]);
    if (!this.sessions.has(session)) this.numbers = undefined;
    this.sessions.set(session, numbers);
    if (entry.opens) this.openers.add(entry);
  }

  private remove(entry: Entry): void {
    const { session, entry: number } = entry.stamp;
    const numbers = this.sessions.get(session);
    this.openers.delete(entry);
    const others = numbers?.get(number)?.filter((other) => other !== entry) ?? [];
    if (others.length > 0) {
      numbers?.set(number, others);
      this.repeats--;
    } else numbers?.delete(number);
    if (numbers?.size === 0 && this.sessions.delete(session)) this.numbers = undefined;
  }
}
