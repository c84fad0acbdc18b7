// The records that led to a state, so that an earlier moment can be reached from it.

import { compareStamps, type Stamp } from '../record/stamp';
import { isSince } from './corrected-cells';
import type { Journal } from './journal';
import { Ledger, type Posting } from './ledger';

interface Added {
  readonly posting: Posting;
  readonly earlier: Added | undefined;
}

export class History {
  /** `start` is a campaign's records, or a ledger behind which nothing can be seen. */
  constructor(
    private readonly start: Journal | Ledger,
    private readonly newest?: Added,
  ) {}

  with(posting: Posting): History {
    return new History(this.start, { posting, earlier: this.newest });
  }

  /** The ledger that it starts from, if that is no earlier than this stamp. */
  startSince(stamp: Stamp | undefined): Ledger | undefined {
    const { start } = this;
    const isLater = (last?: Stamp): boolean =>
      !stamp || (!!last && compareStamps(last, stamp) >= 0);
    return start instanceof Ledger && isLater(start.last) ? start : undefined;
  }

  /** This, and then the records that `other` has had since a stamp. */
  continuedAs(other: History, since: Stamp | undefined): History {
    const later: Posting[] = [];
    for (let at = other.newest; at && isSince(at.posting, since); at = at.earlier)
      later.push(at.posting);
    const newest = later.reduceRight((earlier, posting) => ({ posting, earlier }), this.newest);
    return new History(this.start, newest);
  }

  /** The record with this stamp, and all that are later, in order of play. */
  *from(stamp: Stamp): Generator<Posting, undefined> {
    if (!(this.start instanceof Ledger)) yield* this.start.from(stamp);
    const later: Posting[] = [];
    for (let at = this.newest; at && compareStamps(at.posting.stamp, stamp) >= 0; at = at.earlier)
      later.push(at.posting);
    yield* later.reverse();
  }

  ledgerBefore(stamp: Stamp): Ledger {
    const { start } = this;
    const first = start instanceof Ledger ? start : start.folds.before(stamp);
    const earlier: Posting[] = [];
    for (let at = this.newest; at; at = at.earlier)
      if (compareStamps(at.posting.stamp, stamp) < 0) earlier.push(at.posting);
    if (earlier.length === 0) return first;
    const ledger = first.fork();
    for (const posting of earlier.reverse()) ledger.post(inTurn(posting, ledger));
    return ledger;
  }
}

/** A trial may be older than the campaign's last record, and must not turn its session back. */
export function inTurn(posting: Posting, { last }: Ledger): Posting {
  return last && compareStamps(posting.stamp, last) < 0 ? { ...posting, stamp: last } : posting;
}
