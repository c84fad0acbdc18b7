import { basisOf, DIED_AS, RAISED } from '../record/details';
import type { Effect, Value } from '../record/effect';
import { keyOf } from '../record/names';
import type { Stamp } from '../record/stamp';
import { INITIATIVE } from '../rules/common/initiative';
import type { ActiveEffect, Lifetime, Reckoning, Tally } from '../rules/contract/tally';
import { isAfter, NO_HISTORY, type BlockHistory } from './block-history';
import { applied, blockValue, type BlockValue, type Doubt } from './block-value';
import { partOf, posted, within, type Cell, type Posted, type When } from './cell';
import { areAlike, byFirstPosting, correctedCell, isSince, type Parting } from './corrected-cells';

/** A record that has changed the build, and those before it. */
interface Built {
  readonly stamp: Stamp;
  readonly effects: readonly Effect[];
  readonly previous: Built | undefined;
}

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

/** One that waits for a turn is still there as its last round begins. */
function isInForce(effect: Cell['effect'], clock: number): effect is ActiveEffect {
  if (typeof effect !== 'object') return false;
  const { until = Infinity, turn } = effect;
  return until > clock || (until === clock && turn !== undefined);
}

/** What deriving a character reads, besides changes and the effects in force. */
export interface BuildReads {
  readonly buildCounters: ReadonlySet<string>;
  /** The keys of the things whose end it has asked about, such as the block's items. */
  readonly ends: Set<string>;
}

function wholeEffect({ name, detail, until, turn }: ActiveEffect): unknown[] {
  return [true, name, detail, until, turn];
}

export class AccountTally implements Tally {
  readonly doubts: Doubt[] = [];
  /** Each number of the block that has been read against the records. */
  readonly blockValues = new Map<string, BlockValue>();

  constructor(
    private readonly cells: ReadonlyMap<string, Cell>,
    private readonly clock: number,
    private readonly built: Built | undefined,
    private readonly history: BlockHistory,
    /** What the block starts a counter of the rules at, by its key. */
    private readonly starts?: ReadonlyMap<string, number>,
  ) {}

  missing(name: string): number {
    return this.cell(name)?.missing ?? 0;
  }

  count(name: string): number {
    const written = this.starts?.size ? this.starts.get(keyOf(name)) : undefined;
    const start = written === undefined ? 0 : this.read(name, written, {}).value;
    return start + (this.cell(name)?.count ?? 0);
  }

  changed(name: string, written: Value, reckoning: Reckoning = {}): Value {
    if (typeof written === 'number') return this.read(name, written, reckoning).value;
    const doubts: Doubt[] = [];
    const value = applied(this.cell(name)?.changes ?? [], written, doubts, reckoning.order);
    for (const doubt of doubts) this.note(doubt);
    return value;
  }

  started(name: string, written: number): number {
    return this.read(name, written, {}).start;
  }

  buildRecords(): (readonly Effect[])[] {
    const records: (readonly Effect[])[] = [];
    for (let { built } = this; built; built = built.previous)
      if (isAfter(built.stamp, this.history.startsAfter)) records.push(built.effects);
    return records.reverse();
  }

  detail(counter: string): string | undefined {
    let link = this.cell(counter)?.last;
    while (link && link.effect.detail === undefined) link = link.previous;
    return link?.effect.detail;
  }

  basis(counter: string): Cell['basis'] {
    return this.cell(counter)?.basis;
  }

  activeEffects(): ActiveEffect[] {
    const all: ActiveEffect[] = [];
    for (const { effect } of this.cells.values())
      if (isInForce(effect, this.clock)) all.push(effect);
    return all;
  }

  when(name: string): number | undefined {
    return this.cell(name)?.clock;
  }

  ended(name: string): boolean {
    return this.cell(name)?.effect === 'ended';
  }

  isCounted(name: string): boolean {
    return this.cell(name)?.counted ?? false;
  }

  countedNames(matching?: RegExp): string[] {
    const names: string[] = [];
    for (const { counted, name } of this.cells.values())
      if (counted && matching?.test(name) !== false) names.push(name);
    return names;
  }

  changedNames(): string[] {
    return [...this.cells.values()]
      .filter(({ changes }) => changes.length > 0)
      .map(({ name }) => name);
  }

  gist<Gist extends string>(read: () => Gist): Gist {
    return read();
  }

  doubt(name: string, message: string): void {
    const stamp = this.cell(name)?.last.stamp;
    if (stamp) this.note({ stamp, message });
  }

  /** All that `Changes` can show of it. Equal lists derive to the same, if they have each effect whole. */
  changesKey({ buildCounters: counters, ends }: BuildReads, partsOf = wholeEffect): unknown[] {
    const key: unknown[] = [this.built];
    for (const [name, { changes, count, effect, basis, last }] of this.cells) {
      if (changes.length > 0) key.push(changes);
      if (counters.has(name)) {
        if (count !== 0) key.push(name, count);
        if (basis) key.push(last);
        else if (this.built && this.detail(name) !== undefined) key.push(name);
      }
      if (name === INITIATIVE) continue;
      if (effect === 'ended' && ends.has(name)) key.push(name);
      else if (isInForce(effect, this.clock)) key.push(...partsOf(effect));
    }
    return key;
  }

  private read(name: string, written: number, reckoning: Reckoning): BlockValue {
    const [key, doubts]: [string, Doubt[]] = [keyOf(name), []];
    const settled = this.history.shares.get(key);
    const value = blockValue(name, this.cells.get(key), written, reckoning, settled, doubts);
    for (const doubt of doubts) this.note(doubt);
    this.blockValues.set(key, value);
    return value;
  }

  /** A tally outlasts many readings, and each meets the same doubts. */
  private note(doubt: Doubt): void {
    if (
      !this.doubts.some(({ stamp, message }) => stamp === doubt.stamp && message === doubt.message)
    )
      this.doubts.push(doubt);
  }

  private cell(name: string): Cell | undefined {
    return this.cells.size === 0 ? undefined : this.cells.get(keyOf(name));
  }
}
