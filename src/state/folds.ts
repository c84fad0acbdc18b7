// The ledger now, and at enough earlier points that a change to an old record, or a look back, is soon worked out.
import { firstWhere } from '../record/first-where';
import { compareStamps, printStamp, type Stamp } from '../record/stamp';
import { Ledger, type Posting } from './ledger';

interface Records {
  /** The numbers of the sessions, in order. */
  played(): readonly number[];
  /** In order of play. */
  countedIn(session: number): readonly Posting[];
}

/** What one stamp stood for, and what it stands for now. */
interface Correction {
  readonly stamp: Stamp;
  readonly was: Posting | undefined;
  readonly now: Posting | undefined;
}

/** The ledger as each of the last few sessions ended is kept, and as every so many before them did. */
export const KEPT_LAST = 3;
const KEPT_EVERY = 25;
/** In records. */
const RUN = 50;

export function countBefore(postings: readonly Posting[], stamp: Stamp): number {
  return firstWhere(postings, (each) => compareStamps(each.stamp, stamp) >= 0);
}

/** What a change has overtaken. */
interface Outdated {
  readonly changes: readonly Correction[];
  /** The ledgers that had been asked for, and stood after the last of the changes. */
  readonly asked: ReadonlyMap<string, Ledger>;
  /** The ledger just after the changes, as it was and as it is. Known once it has been asked for. */
  parting?: readonly [was: Ledger, now: Ledger];
}

const NOW = 'now';
const MOST_ASKED = 32;

/** No ledger that it hands out may be posted to. */
export class Folds {
  private readonly ends = new Map<number, Ledger>();
  /** For a few sessions: the ledger as it opened, and after each run of its records. */
  private readonly milestones = new Map<number, Ledger[]>();
  private whole: Ledger | undefined;
  /** The last few look-backs, by their stamps as written. A hint or a mark asks for the same after each key. */
  private readonly lookBacks = new Map<string, { stamp: Stamp; ledger: Ledger }>();
  private outdated: Outdated | undefined;

  constructor(private readonly records: Records) {}

  /** Until then, as while indexing, there is nothing to keep up to date. */
  get hasBegun(): boolean {
    return (this.whole ?? this.outdated) !== undefined || this.ends.size + this.milestones.size > 0;
  }

  get now(): Ledger {
    while (!this.whole) this.foldOn(Infinity);
    return this.whole;
  }

  before(stamp: Stamp): Ledger {
    const key = printStamp(stamp);
    const ledger = this.lookBacks.get(key)?.ledger ?? this.corrected(key) ?? this.foldTo(stamp);
    this.lookBacks.delete(key);
    this.lookBacks.set(key, { stamp, ledger });
    for (const oldest of [...this.lookBacks.keys()].slice(0, -MOST_ASKED))
      this.lookBacks.delete(oldest);
    return ledger;
  }

  /** Folds about this many more records. Returns whether any are left. */
  foldOn(count: number): boolean {
    this.whole ??= this.corrected(NOW);
    if (this.whole) return false;
    const played = [...this.records.played()];
    const last = played.pop();
    const done = played.findLastIndex((session) => this.ends.has(session));
    let ledger = this.ends.get(played[done] ?? NaN) ?? new Ledger();
    for (const [at, session] of played.entries()) {
      if (at <= done) continue;
      if (this.ends.has(played[at - 1] ?? NaN)) ledger = ledger.fork();
      const postings = this.records.countedIn(session);
      for (const posting of postings) ledger.post(posting);
      count -= postings.length;
      if (count <= 0 || at >= played.length - KEPT_LAST || at % KEPT_EVERY === 0)
        this.ends.set(session, ledger);
      if (count <= 0) return true;
    }
    this.whole = last === undefined ? ledger : this.within(last, Infinity);
    return false;
  }

  /** In order of play. */
  changed(changes: readonly Correction[]): void {
    const [earliest, latest] = [changes[0]?.stamp, changes.at(-1)?.stamp];
    if (!earliest || !latest) return;
    for (const session of this.ends.keys())
      if (session >= earliest.session) this.ends.delete(session);
    const holds = ({ last }: Ledger): boolean => !last || compareStamps(last, earliest) < 0;
    for (const [session, kept] of this.milestones)
      if (session > earliest.session) this.milestones.delete(session);
      else this.milestones.set(session, kept.filter(holds));
    const { whole } = this;
    const asked = new Map(whole && [[NOW, whole]]);
    for (const [key, { stamp, ledger }] of this.lookBacks) {
      if (compareStamps(stamp, earliest) > 0) this.lookBacks.delete(key);
      if (compareStamps(stamp, latest) > 0) asked.set(key, ledger);
    }
    this.outdated = earliest.session === latest.session ? { changes, asked } : undefined;
    // Records that are new, and come after the last, only extend the ledger.
    this.whole = whole && holds(whole) ? whole.fork() : undefined;
    for (const { now } of changes) if (now) this.whole?.post(now);
  }

  /** Most corrections leave the clock and the battle alone, and then only the accounts that they touch are folded again. */
  private corrected(key: string): Ledger | undefined {
    const { outdated } = this;
    const ledger = outdated?.asked.get(key);
    if (!outdated || !ledger) return undefined;
    const [was, now] = (outdated.parting ??= this.partingAt(outdated.changes));
    return now.isInStepWith(was) ? ledger.corrected(was, now) : undefined;
  }

  private partingAt(changes: readonly Correction[]): [was: Ledger, now: Ledger] {
    const [first, last] = [changes[0]?.stamp, changes.at(-1)?.stamp] as [Stamp, Stamp];
    const postings = this.records.countedIn(first.session);
    const changed = new Set(changes.map(({ stamp }) => printStamp(stamp)));
    const between = postings
      .slice(countBefore(postings, first), countBefore(postings, last))
      .filter(({ stamp }) => !changed.has(printStamp(stamp)));
    const start = this.before(first);
    const fold = (side: 'was' | 'now'): Ledger => {
      const ledger = start.fork();
      const all = between.concat(changes.flatMap((change) => change[side] ?? []));
      for (const posting of all.sort((a, b) => compareStamps(a.stamp, b.stamp)))
        ledger.post(posting);
      return ledger;
    };
    return [fold('was'), fold('now')];
  }

  private foldTo(stamp: Stamp): Ledger {
    return this.within(stamp.session, countBefore(this.records.countedIn(stamp.session), stamp));
  }

  private within(session: number, count: number): Ledger {
    const kept = this.milestones.get(session) ?? [this.opening(session)];
    this.milestones.delete(session);
    this.milestones.set(session, kept);
    for (const oldest of [...this.milestones.keys()].slice(0, -KEPT_LAST))
      this.milestones.delete(oldest);
    const run = Math.min(Math.floor(count / RUN), kept.length - 1);
    const ledger = kept[run]?.fork() ?? new Ledger();
    const postings = this.records.countedIn(session).slice(run * RUN, count);
    postings.forEach((posting, at) => {
      ledger.post(posting);
      if (run * RUN + at + 1 === kept.length * RUN) kept.push(ledger.fork());
    });
    return ledger;
  }

  /** The ledger as the sessions before this one left it. */
  private opening(session: number): Ledger {
    const earlier = this.records.played().filter((each) => each < session);
    const done = earlier.findLastIndex((each) => this.ends.has(each));
    const ledger = this.ends.get(earlier[done] ?? NaN)?.fork() ?? new Ledger();
    for (const each of earlier.slice(done + 1))
      for (const posting of this.records.countedIn(each)) ledger.post(posting);
    return ledger;
  }
}
