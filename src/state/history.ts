// The records that led to a state, so that an earlier moment can be reached from it.
import { firstWhere } from '../record/first-where';
import { compareStamps, type Stamp } from '../record/stamp';
import type { Journal } from './journal';
import { Ledger, type Posting } from './ledger';

interface Added {
  readonly posting: Posting;
  readonly earlier: Added | undefined;
}

const RUN = 50;

function countBefore(postings: readonly Posting[], stamp: Stamp): number {
  return firstWhere(postings, (each) => compareStamps(each.stamp, stamp) >= 0);
}

/** A journal's sessions, with ledgers from which any moment in them is soon reached. It is made afresh when the journal changes. */
class Sessions {
  /** By session: the ledger as it opened, and after each run of its records that has been asked about. */
  private readonly milestones = new Map<number, Ledger[]>();

  constructor(readonly journal: Journal) {}

  ledgerBefore(stamp: Stamp): Ledger {
    const { session } = stamp;
    const postings = this.journal.inSession(session);
    const kept = this.milestones.get(session) ?? [this.journal.ledgerBeforeSession(session)];
    this.milestones.set(session, kept);
    const count = countBefore(postings, stamp);
    const run = Math.min(Math.floor(count / RUN), kept.length - 1);
    const ledger = kept[run]?.fork() ?? new Ledger();
    postings.slice(run * RUN, count).forEach((posting, at) => {
      ledger.post(posting);
      if (run * RUN + at + 1 === kept.length * RUN) kept.push(ledger.fork());
    });
    return ledger;
  }

  *from(stamp: Stamp): Generator<Posting> {
    for (const session of this.journal.played()) {
      if (session < stamp.session) continue;
      const postings = this.journal.inSession(session);
      yield* postings.slice(countBefore(postings, stamp));
    }
  }
}

export class History {
  /** `start` is a campaign's records, or a ledger behind which nothing can be seen. */
  constructor(
    private readonly start: Sessions | Ledger,
    private readonly newest?: Added,
  ) {}

  static of(journal: Journal): History {
    return new History(new Sessions(journal));
  }

  with(posting: Posting): History {
    return new History(this.start, { posting, earlier: this.newest });
  }

  /** The record with this stamp, and all that are later, in order of play. */
  *from(stamp: Stamp): Generator<Posting, undefined> {
    if (this.start instanceof Sessions) yield* this.start.from(stamp);
    const later: Posting[] = [];
    for (let at = this.newest; at && compareStamps(at.posting.stamp, stamp) >= 0; at = at.earlier)
      later.push(at.posting);
    yield* later.reverse();
  }

  ledgerBefore(stamp: Stamp): Ledger {
    const { start } = this;
    const ledger = start instanceof Ledger ? start.fork() : start.ledgerBefore(stamp);
    const earlier: Posting[] = [];
    for (let at = this.newest; at; at = at.earlier)
      if (compareStamps(at.posting.stamp, stamp) < 0) earlier.push(at.posting);
    for (const posting of earlier.reverse()) ledger.post(inTurn(posting, ledger));
    return ledger;
  }
}

/** A trial may be older than the campaign's last record, and must not turn its session back. */
export function inTurn(posting: Posting, { last }: Ledger): Posting {
  return last && compareStamps(posting.stamp, last) < 0 ? { ...posting, stamp: last } : posting;
}
