// The ledger now, and at enough earlier points that a change to an old record, or a look back, is soon worked out.
import { firstWhere } from '../record/first-where';
import { compareStamps, printStamp, type Stamp } from '../record/stamp';
import { Ledger, type Posting } from './ledger';

interface Records {
  /** The numbers of the sessions, in order. */
  played(): number[];
  /** In order of play. */
  countedIn(session: number): readonly Posting[];
}

/** What one stamp stood for, and what it stands for now. */
export interface Correction {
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

/** No ledger that it hands out changes afterwards, unless its taker posts to it. */
export class Folds {
  private readonly ends = new Map<number, Ledger>();
  /** For a few sessions: the ledger as it opened, and after each run of its records. */
  private readonly milestones = new Map<number, Ledger[]>();
  private whole: Ledger | undefined;
  /** The whole ledger from before the last change, and that change. */
  private outdated: { readonly whole: Ledger; readonly changes: readonly Correction[] } | undefined;

  constructor(private readonly records: Records) {}

  /** Until then, as while indexing, there is nothing to keep up to date. */
  get hasBegun(): boolean {
    return (this.whole ?? this.outdated) !== undefined || this.ends.size + this.milestones.size > 0;
  }

  get now(): Ledger {
    while (!this.whole) this.foldOn(Infinity);
    return this.whole;
  }

  /** A ledger of its own, which the taker may post to. */
  before(stamp: Stamp): Ledger {
    return this.within(stamp.session, countBefore(this.records.countedIn(stamp.session), stamp));
  }

  /** Folds about this many more records. Returns whether any are left. */
  foldOn(count: number): boolean {
    this.whole ??= this.corrected();
    if (this.whole) return false;
    const played = this.records.played();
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
    const earliest = changes[0]?.stamp;
    if (!earliest) return;
    for (const session of this.ends.keys())
      if (session >= earliest.session) this.ends.delete(session);
    const holds = ({ last }: Ledger): boolean => !last || compareStamps(last, earliest) < 0;
    for (const [session, kept] of this.milestones)
      if (session > earliest.session) this.milestones.delete(session);
      else this.milestones.set(session, kept.filter(holds));
    const { whole } = this;
    // Records that are new, and come after the last, only extend the ledger.
    this.whole = whole && holds(whole) ? whole.fork() : undefined;
    for (const { now } of changes) if (now) this.whole?.post(now);
    this.outdated = whole && !this.whole ? { whole, changes } : undefined;
  }

  /** Most corrections leave the clock and the battle alone, and then only the accounts that they touch are folded again. */
  private corrected(): Ledger | undefined {
    const { whole, changes = [] } = this.outdated ?? {};
    const [first, last] = [changes[0]?.stamp, changes.at(-1)?.stamp];
    this.outdated = undefined;
    if (!whole || !first || first.session !== last?.session) return undefined;
    const postings = this.records.countedIn(first.session);
    const changed = new Set(changes.map(({ stamp }) => printStamp(stamp)));
    const between = postings
      .slice(countBefore(postings, first), countBefore(postings, last))
      .filter(({ stamp }) => !changed.has(printStamp(stamp)));
    const start = this.before(first);
    const [was, now] = (['was', 'now'] as const).map((side) => {
      const ledger = start.fork();
      const all = between.concat(changes.flatMap((change) => change[side] ?? []));
      for (const posting of all.sort((a, b) => compareStamps(a.stamp, b.stamp)))
        ledger.post(posting);
      return ledger;
    }) as [Ledger, Ledger];
    return now.isInStepWith(was) ? whole.corrected(was, now) : undefined;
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
