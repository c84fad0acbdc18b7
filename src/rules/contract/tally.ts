// What a system may read of the ledger.
import type { Effect, Value } from '../../record/effect';

/** `battle` values start afresh after `end battle`, and at a new session with no battle open. */
export type Lifetime = 'ever' | 'session' | 'battle';

/** Something begun and not yet over: an item, a spell, a condition. */
export interface ActiveEffect {
  readonly name: string;
  readonly detail?: string;
  /** When it ends, on the table's clock. */
  readonly until?: number;
  /** It lasts on at that time, until this character's turn comes round. */
  readonly turn?: string;
}

/** What the rules know of a number beyond what the block and the records say. */
export interface Reckoning {
  /** The block leaves it out, and this is the rules' own figure. */
  readonly isUsual?: boolean;
  /** What else the rules' own figure may have been on the sheet. */
  readonly starts?: readonly number[];
  /** What play has given that no effect holds. */
  readonly gained?: number;
  /** For a value that is a word, such as a rank: all of them, from the lowest. */
  readonly order?: readonly string[];
}

/** What records have changed in a character's build, and what is in force. Names ignore letter case. */
export interface Changes {
  /** The sum of the changes to a counter. In `derive`, only to one of the system's `buildCounters`. */
  count(counter: string): number;
  /**
   * A value of the block with its changes, and without its counts. Every number that a record may move
   * is read through this, since the GM may have copied the sheet's figure into the block.
   */
  changed(name: string, written: Value, reckoning?: Reckoning): Value;
  /** The same before any record. */
  started(name: string, written: number): number;
  /** The effects of each record that has a change, or a count with a system's own detail. */
  buildRecords(): readonly (readonly Effect[])[];
  /** The newest detail on a counter. In `derive`, only on one of the system's `buildCounters`. */
  detail(counter: string): string | undefined;
  /** The names of the build values that records have changed. */
  changedNames(): readonly string[];
  activeEffects(): readonly ActiveEffect[];
  /** Whether the last word on an effect was its end, which outweighs the block. */
  ended(name: string): boolean;
}

/** The sum of all of one character's effects so far. */
export interface Tally extends Changes {
  /** How far a pool is below its maximum. */
  missing(pool: string): number;
  /** The table's clock when a record last touched a value. */
  when(name: string): number | undefined;
  /** Whether a record has moved this counter. */
  isCounted(name: string): boolean;
  /** The names of the counters that records have touched, or of those among them that match. */
  countedNames(matching?: RegExp): readonly string[];
  /**
   * What `read` makes of some counters, such as whether hit points leave someone standing. Whoever uses
   * only this is not taken to have read them, so a forecast keeps their plans through most wounds.
   */
  gist<Gist extends string>(read: () => Gist): Gist;
  /** Marks the last record that touched a value: play could not have come to this. */
  doubt(name: string, message: string): void;
}

/** Those of a character before any record. */
export const NO_CHANGES: Changes = {
  count: () => 0,
  changed: (_, written) => written,
  started: (_, written) => written,
  buildRecords: () => [],
  detail: () => undefined,
  changedNames: () => [],
  activeEffects: () => [],
  ended: () => false,
};
