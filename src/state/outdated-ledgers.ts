// Ledgers that an edit to an old record has overtaken. Correcting one is far quicker than folding it again.
import { onceEach } from '../record/once-each';
import { compareStamps, printStamp, type Stamp } from '../record/stamp';
import type { Ledger, Posting } from './ledger';

/** What one stamp stood for, and what it stands for now. */
export interface Correction {
  readonly stamp: Stamp;
  readonly was: Posting | undefined;
  readonly now: Posting | undefined;
}

/** In order of play. */
type Changes = readonly [Correction, ...Correction[]];

export interface LedgerBefore {
  readonly ledger: Ledger;
  /** It holds the records that are earlier than this. */
  readonly stamp: Stamp;
}

interface Outdated extends LedgerBefore {
  readonly changes: Changes;
}

/** The ledger as it was and as it is, at the first point after some changes at which the two are in step. */
interface Meeting {
  readonly was: Ledger;
  readonly now: Ledger;
  /** The last that either has taken in. */
  readonly stamp: Stamp;
}

interface Past {
  before(stamp: Stamp): Ledger;
  /** The record with this stamp, and all that are later, as they are now. */
  from(stamp: Stamp): Iterable<Posting>;
}

/** In records. A battle whose rounds have changed is in step again when it ends. */
const FARTHEST_MEETING = 1_000;
const MOST_OUTDATED = 40;

export class OutdatedLedgers {
  private readonly byPlace = new Map<string, Outdated>();
  private meetings = new Map<Changes, Meeting | undefined>();

  constructor(private readonly past: Past) {}

  get isEmpty(): boolean {
    return this.byPlace.size === 0;
  }

  /** `overtaken` were right until these changes. */
  changed(changes: Changes, overtaken: readonly LedgerBefore[]): void {
    const joined = onceEach((earlier: Changes) => inTurn(earlier, changes));
    const all = [
      ...[...this.byPlace.values()].map((each) =>
        compareStamps(each.stamp, changes[0].stamp) > 0
          ? { ...each, changes: joined(each.changes) }
          : each,
      ),
      ...overtaken.map((each) => ({ ...each, changes })),
    ];
    this.meetings = new Map();
    this.byPlace.clear();
    for (const each of all.slice(-MOST_OUTDATED))
      if (each.changes[0].stamp.session === lastOf(each.changes).session)
        this.byPlace.set(printStamp(each.stamp), each);
  }

  /** The ledger before a stamp, if one has stood there and can be corrected. */
  take(stamp: Stamp): Ledger | undefined {
    const outdated = this.byPlace.get(printStamp(stamp));
    this.byPlace.delete(printStamp(stamp));
    if (!outdated || compareStamps(lastOf(outdated.changes), stamp) >= 0) return undefined;
    const { changes, ledger } = outdated;
    if (!this.meetings.has(changes)) this.meetings.set(changes, this.meetingAfter(changes));
    const meeting = this.meetings.get(changes);
    if (!meeting || compareStamps(meeting.stamp, stamp) >= 0) return undefined;
    return ledger.corrected(meeting.was, meeting.now);
  }

  private meetingAfter(changes: Changes): Meeting | undefined {
    const start = this.past.before(changes[0].stamp);
    const [was, now, waiting] = [start.fork(), start.fork(), changes.toReversed()];
    let [stamp, left] = [lastOf(changes), FARTHEST_MEETING];
    /** Returns whether one of them has that very stamp. */
    const postChanges = (through: Stamp): boolean => {
      for (let next; (next = waiting.at(-1)) && compareStamps(next.stamp, through) <= 0;) {
        waiting.pop();
        if (next.was) was.post(next.was);
        if (next.now) now.post(next.now);
        if (compareStamps(next.stamp, through) === 0) return true;
      }
      return false;
    };
    for (const posting of this.past.from(changes[0].stamp)) {
      if (postChanges(posting.stamp)) continue;
      if (waiting.length === 0) {
        if (now.isInStepWith(was) || left-- === 0) break;
        stamp = posting.stamp;
      }
      was.post(posting);
      now.post(posting);
    }
    postChanges(lastOf(changes));
    return now.isInStepWith(was) ? { was, now, stamp } : undefined;
  }
}

function lastOf(changes: Changes): Stamp {
  return (changes.at(-1) ?? changes[0]).stamp;
}

/** What two edits come to, one after the other. */
function inTurn(first: Changes, second: Changes): Changes {
  const all = new Map(first.map((change) => [printStamp(change.stamp), change]));
  for (const change of second) {
    const key = printStamp(change.stamp);
    all.set(key, { ...change, was: (all.get(key) ?? change).was });
  }
  const [earliest = first[0], ...later] = [...all.values()].sort((a, b) =>
    compareStamps(a.stamp, b.stamp),
  );
  return [earliest, ...later];
}
