// The records that led to a state, so that an earlier moment can be reached from it.
import { compareStamps, type Stamp } from '../record/stamp';
import type { Journal } from './journal';
import { Ledger, type Posting } from './ledger';

interface Added {
  readonly posting: Posting;
  readonly earlier: Added | undefined;
}

/** A journal's sessions, each with the ledger that it opens on. It is made afresh when the journal changes. */
class Sessions {
  private readonly openings = new Map<number, Ledger>();

  constructor(readonly journal: Journal) {}

  ledgerBefore(stamp: Stamp): Ledger {
    const { session } = stamp;
    const opening = this.openings.get(session) ?? this.journal.ledgerBeforeSession(session);
    this.openings.set(session, opening);
    const ledger = opening.fork();
    for (const posting of this.journal.inSession(session)) {
      if (compareStamps(posting.stamp, stamp) >= 0) break;
      ledger.post(posting);
    }
    return ledger;
  }

  *from(stamp: Stamp): Generator<Posting> {
    for (const session of this.journal.played()) {
      if (session < stamp.session) continue;
      const postings = this.journal.inSession(session);
      // The record that is asked about is nearly always among the last.
      const last =
        session > stamp.session
          ? -1
          : postings.findLastIndex((each) => compareStamps(each.stamp, stamp) < 0);
      yield* postings.slice(last + 1);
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
