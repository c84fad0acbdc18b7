// The contract between a rule system and the rest of Rollbook.
import type { Value } from '../record/effect';
import type { Field } from './fields';
import type { Result, Verb } from './plan';
import type { SheetSection } from './sheet';

/** `battle` values start afresh after `end battle`, and at a new session with no battle open. */
export type Lifetime = 'ever' | 'session' | 'battle';

export interface RuleSystem {
  /** As written after `system:`. */
  readonly name: string;
  readonly title: string;
  /** The keys that it reads in a character block. */
  readonly fields: readonly string[];
  /** What each label in its records means. */
  readonly glossary: Readonly<Record<string, string>>;
  /** How long the effects on a value count. */
  lasts(value: string, block: Field): Lifetime;
  /** The character now. Reading the block reports its faults. */
  actor(seat: Seat): Actor;
}

/** All that a system is handed. */
export interface Seat {
  readonly name: string;
  readonly block: Field;
  readonly tally: Tally;
  readonly table: Table;
}

/** Something begun and not yet over: an item, a spell, a condition. */
export interface Thing {
  readonly name: string;
  readonly detail?: string;
  /** When it ends, on the table's clock. */
  readonly until?: number;
}

/** The sum of one character's effects so far. Names ignore letter case. */
export interface Tally {
  /** How far a pool is below its maximum. */
  missing(pool: string): number;
  /** The sum of the changes to a counter. */
  count(counter: string): number;
  /** A build value after each change that applied, starting from what the block says. */
  changed(name: string, written: Value): Value;
  things(): readonly Thing[];
  /** Whether the last word on a thing was its end, which outweighs the block. */
  ended(name: string): boolean;
  /** The names of all counters and build values that have been touched. */
  touched(): readonly string[];
  /** Marks the last record that touched a value: play could not have come to this. */
  doubt(name: string, message: string): void;
}

export interface Table {
  readonly session: number;
  /** Whether any record exists. */
  readonly started: boolean;
  /** Game time, in seconds. */
  readonly clock: number;
  readonly inBattle: boolean;
  names(): readonly string[];
  party(): readonly string[];
  /** The name as its block spells it, if anyone has it. */
  find(name: string): string | undefined;
  /** Throws a `Refusal` when the character's block cannot be read. */
  actor(name: string): Actor;
}

export interface Actor {
  readonly name: string;
  readonly verbs: readonly Verb[];
  /** Steps on offer under a line of this actor's that has just been played. */
  reactions?(result: Result): readonly Reaction[];
  /** The number that a name stands for in dice: `1d12 + str`. */
  inDice(name: string): number | undefined;
  /** By lower-case name, as effects spell them. */
  values(): Record<string, Value>;
  conditions(): readonly string[];
  summary(): string;
  sections(): readonly SheetSection[];
}

export interface Reaction extends Verb {
  /** The step that its lens writes. The lens takes its title from the plan. */
  readonly step: string;
}
