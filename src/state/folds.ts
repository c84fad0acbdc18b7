// The ledger now, and at enough earlier points that a change to an old record, or a look back, is soon worked out.
import { firstWhere } from '../record/first-where';
import { compareStamps, printStamp, type Stamp } from '../record/stamp';
import { Ledger, type Posting } from './ledger';
import { OutdatedLedgers, type Correction, type LedgerBefore } from './outdated-ledgers';

interface Records {
  /** The numbers of the sessions, in order. */
  played(): readonly number[];
  /** In order of play. */
  countedIn(session: number): readonly Posting[];
}

/** The ledger as each of the last few sessions ended is kept, and as every so many before them did. */
export const KEPT_LAST = 3;
const KEPT_EVERY = 25;
/** In records. */
const RUN = 50;

export function countBefore(postings: readonly Posting[], stamp: Stamp): number {
  return firstWhere(postings, (each) => compareStamps(each.stamp, stamp) >= 0);
}

function startOf(session: number): Stamp {
  return { session, entry: -1, tail: '' };
}

const NOW = startOf(Infinity);
const MOST_ASKED = 32;

/** No ledger that it hands out may be posted to. */
export class Folds {
  private readonly ends = new Map<number, Ledger>();
  /** For a few sessions: the ledger as it opened, and after each run of its records. */
  private readonly milestones = new Map<number, Ledger[]>();
  private whole: Ledger | undefined;
  /** The last few look-backs, by their stamps as written. A hint or a mark asks for the same after each key. */
  private readonly lookBacks = new Map<string, LedgerBefore>();
  private readonly outdated = new OutdatedLedgers(this);

  constructor(private readonly records: Records) {}

  /** Until then, as while indexing, there is nothing to keep up to date. */
  get hasBegun(): boolean {
    return (
      this.whole !== undefined ||
      !this.outdated.isEmpty ||
      this.ends.size + this.milestones.size > 0
    );
  }

  get now(): Ledger {
    while (!this.whole) this.foldOn(Infinity);
    return this.whole;
  }

  before(stamp: Stamp): Ledger {
    const key = printStamp(stamp);
    const ledger =
      this.lookBacks.get(key)?.ledger ?? this.outdated.take(stamp) ?? this.foldTo(stamp);
    this.lookBacks.delete(key);
    this.lookBacks.set(key, { stamp, ledger });
    for (const oldest of [...this.lookBacks.keys()].slice(0, -MOST_ASKED))
      this.lookBacks.delete(oldest);
    return ledger;
  }

  *from(stamp: Stamp): Generator<Posting> {
    for (const session of this.records.played()) {
      if (session < stamp.session) continue;
      const postings = this.records.countedIn(session);
      for (let at = countBefore(postings, stamp), each; (each = postings[at]); at++) yield each;
    }
  }

  /** Folds about this many more records. Returns whether any are left. */
  foldOn(count: number): boolean {
    this.whole ??= this.outdated.take(NOW);
    if (this.whole) return false;
    const played = [...this.records.played()];
    const last = played.pop();
    if (last !== undefined && this.keptIn(last)) played.length = 0;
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
  changed([first, ...others]: readonly Correction[]): void {
    if (!first) return;
    const { stamp: earliest } = first;
    const overtaken: LedgerBefore[] = [];
    for (const session of this.ends.keys())
      if (session >= earliest.session) this.ends.delete(session);
    for (const [key, each] of this.lookBacks)
      if (compareStamps(each.stamp, earliest) > 0 && this.lookBacks.delete(key))
        overtaken.push(each);
    const holds = ({ last }: Ledger): boolean => !last || compareStamps(last, earliest) < 0;
    for (const [session, kept] of this.milestones)
      if (session <= earliest.session) this.milestones.set(session, kept.filter(holds));
      else if (this.milestones.delete(session) && kept[0])
        overtaken.push({ ledger: kept[0], stamp: startOf(session) });
    const { whole } = this;
    // Records that are new, and come after the last, only extend the ledger.
    this.whole = whole && holds(whole) ? whole.fork() : undefined;
    for (const { now } of [first, ...others]) if (now) this.whole?.post(now);
    if (whole && !this.whole) overtaken.push({ ledger: whole, stamp: NOW });
    this.outdated.changed([first, ...others], overtaken);
  }

  private keptIn(session: number): Ledger[] | undefined {
    const opening = this.milestones.has(session) ? undefined : this.outdated.take(startOf(session));
    if (opening) this.milestones.set(session, [opening]);
    return this.milestones.get(session);
  }

  private foldTo(stamp: Stamp): Ledger {
    return this.within(stamp.session, countBefore(this.records.countedIn(stamp.session), stamp));
  }

  private within(session: number, count: number): Ledger {
    const kept = this.keptIn(session) ?? [this.opening(session)];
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
