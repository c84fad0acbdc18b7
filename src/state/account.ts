import { basisOf, DIED_AS, RAISED } from '../record/details';
import type { Effect } from '../record/effect';
import { keyOf } from '../record/names';
import type { Stamp } from '../record/stamp';
import type { Lifetime } from '../rules/contract/tally';
import { AccountTally, isInForce, type Built } from './account-tally';
import { isAfter, NO_HISTORY } from './block-history';
import { partOf, posted, within, type Cell, type Posted, type When } from './cell';
import { areAlike, byFirstPosting, correctedCell, isSince, type Parting } from './corrected-cells';

export interface Death {
  readonly stamp: Stamp;
  /** Who the block described then. */
  readonly as: string;
}

/**
 * One owner's effects, folded. It keeps all that each value has had, so that the fold does not depend
 * on any character block, and editing a block never makes the ledger start again.
 */
export class Account {
  constructor(
    private readonly cells = new Map<string, Cell>(),
    private newest?: Posted,
    private built?: Built,
    /** The last record of a death, or of a return from it. */
    private fate?: { readonly stamp: Stamp; readonly death?: Death },
  ) {}

  get death(): Death | undefined {
    return this.fate?.death;
  }

  /** The first value that a record has touched. */
  get oldest(): Cell | undefined {
    return this.cells.values().next().value;
  }

  copy(): Account {
    return new Account(new Map(this.cells), this.newest, this.built, this.fate);
  }

  /** `effects` are all those of its record. */
  post(effect: Effect, effects: readonly Effect[], stamp: Stamp, { periods, clock }: When): void {
    const key = keyOf(effect.name);
    const cell = posted(this.cells.get(key), { effect, effects, stamp, periods }, clock);
    this.cells.set(key, cell);
    this.newest = cell.last;

    const { kind, detail } = effect;
    if (detail?.startsWith(DIED_AS))
      this.fate = { stamp, death: { stamp, as: detail.slice(DIED_AS.length) } };
    else if (detail === RAISED) this.fate = { stamp };
    else if (kind === 'change' || (kind === 'count' && detail !== undefined && !basisOf(effect)))
      if (this.built?.stamp !== stamp) this.built = { stamp, effects, previous: this.built };
  }

  /** Whether every value has had the same records in both. */
  isLike(other: Account): boolean {
    if (this === other) return true;
    return (
      this.cells.size === other.cells.size &&
      [...this.cells].every(([key, cell]) => areAlike(cell, other.cells.get(key)))
    );
  }

  /** This account, had it been `now` at the parting, where it was `was`. */
  corrected(was: Account, now: Account, parting: Parting): Account {
    if (parting.delay === 0 && now === was) return this;
    const { since } = parting;
    const cells: [string, Cell][] = [];
    for (const key of new Set([...this.cells.keys(), ...now.cells.keys()])) {
      const sides = [was.cells.get(key), now.cells.get(key)];
      const cell = correctedCell(this.cells.get(key), sides, parting);
      if (cell) cells.push([key, cell]);
    }
    const isKept = ([key, cell]: [string, Cell]): boolean => cell === this.cells.get(key);
    if (cells.length === this.cells.size && cells.every(isKept)) return this;
    const rebuilt = (built?: Built): Built | undefined =>
      isSince(built, since) ? { ...built, previous: rebuilt(built.previous) } : now.built;
    return new Account(
      new Map(cells.sort(([, a], [, b]) => byFirstPosting(a, b))),
      isSince(this.newest, since) ? this.newest : now.newest,
      was.built === now.built ? this.built : rebuilt(this.built),
      isSince(this.fate, since) ? this.fate : now.fate,
    );
  }

  /**
   * All that it says at a time, whatever records led to that: a wound that has healed leaves nothing.
   * The end of an effect counts only for what `isListed` in the block.
   */
  outcome(clock: number, isListed: (key: string) => boolean): string {
    const values = [...this.cells].flatMap(
      ([key, { count, missing, changes, effect, clock: then }]) => {
        const held = isInForce(effect, clock)
          ? [effect.detail, effect.turn, (effect.until ?? Infinity) - clock]
          : effect === 'ended' && isListed(key);
        const isEmpty = count === 0 && missing === 0 && changes.length === 0 && !held;
        return isEmpty ? [] : JSON.stringify([key, count, missing, changes, held, clock - then]);
      },
    );
    return JSON.stringify([this.built?.stamp, this.death, values.sort()]);
  }

  wasGiven(effect: string): boolean {
    return typeof this.cells.get(keyOf(effect))?.effect === 'object';
  }

  /** Whether anything has happened to its owner since monsters were last made whole. */
  isInPlay(when: When): boolean {
    return this.newest?.periods.battle === when.periods.battle;
  }

  tally(
    when: When,
    lasts: (name: string) => Lifetime,
    history = NO_HISTORY,
    starts?: ReadonlyMap<string, number>,
  ): AccountTally {
    const { clock, last } = when;
    // A recap looks back to when the name was still the earlier character's.
    const since =
      last && isAfter(last, history.startsAfter, true) ? history.startsAfter : undefined;
    const current = new Map<string, Cell>();
    for (const [key, whole] of this.cells) {
      const part = within(whole, lasts(key), when);
      const cell = part && since ? partOf(part, (stamp) => isAfter(stamp, since)) : part;
      if (cell) current.set(key, cell);
    }
    return new AccountTally(
      current,
      clock,
      this.built,
      since ? history : { shares: history.shares },
      starts,
    );
  }
}
