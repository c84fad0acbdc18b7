// The contract between a rule system and the rest of Rollbook.
import type { TimeUnit } from '../../record/duration';
import type { Value } from '../../record/effect';
import type { Defence, Guard, Hit, Weapon } from './crossing';
import type { Field, YamlValue } from './fields';
import type { Guide } from './guide';
import type { Addend, Consequence, Plan, Reaction, Result, Verb } from './plan';
import type { SheetSection } from './sheet';

/** `battle` values start afresh after `end battle`, and at a new session with no battle open. */
export type Lifetime = 'ever' | 'session' | 'battle';

export interface RuleSystem {
  /** As written after `system:`. */
  readonly name: string;
  readonly title: string;
  /** One line on what it is like, for a GM who is choosing. */
  readonly about: string;
  readonly starter: StarterBlock;
  /** Systems of one family read the same definitions in the campaign block. */
  readonly family: string;
  /** Its characters are stock creatures: they have numbered copies, and join no party unasked. */
  readonly stock?: true;
  /** What one `round` puts on the clock, if not a round. */
  readonly round?: TimeUnit;
  /** The keys that it reads in a character block. */
  readonly fields: readonly string[];
  /** The keys that it reads in the campaign block, and under its `options`. */
  readonly definitions: readonly string[];
  readonly options: readonly string[];
  /** What each label in its records means. */
  readonly glossary: Readonly<Record<string, string>>;
  /** How it reads the stat blocks that stand in notes, if it does. */
  readonly statBlocks?: StatBlockReader;
  /** How long the effects on a value count. */
  lasts(value: string, block: Field): Lifetime;
  /** The rules as one campaign plays them. Reading its block reports the faults. */
  rules(house: House): Rules;
}

/** A new character who is legal as written, and two requests that they can play at once. */
export interface StarterBlock {
  /** Less the name and the system. Each value that a GM would change is in `<…>`. */
  readonly lines: readonly string[];
  readonly check: string;
  /** With no target. */
  readonly attack: string;
}

/** A row of a stat block, as plain text. A line such as `Large Giant` has an empty label. */
export type Stat = readonly [label: string, value: string];

export interface StatBlockReader {
  isLabel(text: string): boolean;
  /** Whether a line says what kind of creature this is, and so is not its name. */
  isKind(text: string): boolean;
  /** Asked while indexing, with only the start of each value. */
  isCreature(stats: readonly Stat[]): boolean;
  /** The character block that says the same, less its name and system. */
  block(stats: readonly Stat[]): ReadonlyMap<string, YamlValue>;
}

/** What a campaign block says to one system. */
export interface House {
  readonly options: Field;
  /** The entries under a key such as `classes`. */
  defined(key: string): readonly Field[];
}

export interface Rules {
  /** The character now. Reading the block reports its faults. */
  actor(context: ActorContext): Actor;
  /** Requests that need no character, such as rolling scores for a new one. */
  readonly verbs?: readonly Verb[];
  readonly guides?: readonly Guide[];
  /** What a party under these rules does to the printed skills of stock creatures. */
  handicap?(party: readonly ActorContext[]): readonly Addend[];
}

/** All that a system is handed. */
export interface ActorContext {
  readonly name: string;
  readonly block: Field;
  readonly tally: Tally;
  readonly game: GameView;
}

/** Something begun and not yet over: an item, a spell, a condition. */
export interface ActiveEffect {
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
  activeEffects(): readonly ActiveEffect[];
  /** The table's clock when a record last touched a value. */
  when(name: string): number | undefined;
  /** Whether the last word on a thing was its end, which outweighs the block. */
  ended(name: string): boolean;
  /** The names of the counters, or of the build values, that records have touched. */
  touched(kind: 'count' | 'change'): readonly string[];
  /** Marks the last record that touched a value: play could not have come to this. */
  doubt(name: string, message: string): void;
}

export interface GameView {
  readonly session: number;
  /** Game time, in seconds. */
  readonly clock: number;
  readonly inBattle: boolean;
  /** The rounds begun in this battle. */
  readonly round: number;
  readonly roundUnit: TimeUnit;
  party(): readonly string[];
  /** The name as its block spells it, if anyone has it. */
  find(name: string): string | undefined;
  /** Throws a `Refusal` when the character's block cannot be read. */
  actor(name: string): Actor;
  /** Someone else's seat, if they play this system. Throws a `Refusal`. */
  contextIn(system: RuleSystem, name: string): ActorContext | undefined;
  /** Someone else's request, such as the other side of an opposed check. Throws a `Refusal`. */
  plan(name: string, phrase: string): Plan;
  /** The campaign's own system's `handicap`. */
  handicap(): readonly Addend[];
}

export type TableEvent =
  | { readonly kind: 'battle' | 'round' | 'end battle' }
  /** Any passing of time but a round. */
  | { readonly kind: 'time'; readonly seconds: number; readonly rests?: Plan['rests'] };

export interface Actor {
  readonly name: string;
  readonly verbs: readonly Verb[];
  /** Steps on offer under a line of this actor's that has just been played. */
  reactions?(result: Result): readonly Reaction[];
  guides?(): readonly Guide[];
  at?(event: TableEvent): Consequence;

  /** The three things that cross between systems. The first two may throw a `Refusal`. */
  weapon?(name: string | undefined): Weapon;
  defence(guard: Guard): Defence;
  hit(hit: Hit): Consequence;

  /** The number that a name stands for in dice: `1d12 + str`. */
  inDice(name: string): number | undefined;
  /** By lower-case name, as effects spell them. */
  values(): Record<string, Value>;
  /** The values that heed `adjust`. */
  readonly adjustable: readonly string[];
  conditions(): readonly string[];
  summary(): string;
  sections(): readonly SheetSection[];
}
