// The contract between a rule system and the rest of Rollbook.
import type { TimeUnit } from '../../record/duration';
import type { Value } from '../../record/effect';
import type { Declared, Mechanics } from '../language/declaration';
import type { Holding } from '../language/holding';
import type { Definition } from '../language/rule';
import type { RuleBook } from '../language/rule-book';
import type { Bearer } from '../language/scope';
import type { Vocabulary } from '../language/vocabulary';
import type { FollowUp } from './action';
import type { Addend } from './addend';
import type { Aim, Defence, Guard, Hit, Weapon } from './crossing';
import type { Field, YamlValue } from './fields';
import type { Guide } from './guide';
import type { Args, Consequence, Plan, Reaction, Result, Verb } from './plan';
import type { SheetExtent, SheetRow, SheetSection } from './sheet';
import type { ActiveEffect, Changes, Lifetime, Tally } from './tally';

export interface RuleSystem {
  /** As written after `system:`. */
  readonly name: string;
  readonly title: string;
  /** One line on what it is like, for a GM who is choosing. */
  readonly about: string;
  readonly starter: StarterBlock;
  /** Systems of one family read the same definitions. */
  readonly family: string;
  /** Its characters are stock creatures: they have numbered copies, and join no party unasked. */
  readonly stock?: true;
  /** The same system for its monsters, and the keys that mark a block as one. */
  readonly monsters?: { readonly system: RuleSystem; readonly keys: readonly string[] };
  /** What it was made from, if that is a `system` block, and the definitions that stand there. */
  readonly declared?: () => Declared;
  /** What one `round` puts on the clock, if not a round. */
  readonly round?: TimeUnit;
  /** The keys that it reads in a character block. */
  readonly fields: readonly string[];
  /** The keys that it reads in `campaign` and `rules` blocks, and under `options`. */
  readonly definitions: readonly string[];
  readonly options: readonly string[];
  /** What each label in its records means. */
  readonly glossary: Readonly<Record<string, string>>;
  /** How it reads the stat blocks that stand in notes, if it does. */
  readonly statBlocks?: StatBlockReader;
  /** The counters that `derive` reads, such as damage to a score. A change to any other is cheap. */
  readonly buildCounters: readonly string[];
  /** The words of its family's rules. Without them, it reads no definitions in the rule language. */
  vocabulary?(house: HouseEntries): Vocabulary;
  /** The values and the kinds of rule that it adds to its family's. */
  readonly ruleWords?: Partial<Pick<Vocabulary, 'values' | 'kinds'>>;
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

/**
 * A row of a stat block, as plain text. A line such as `Large Giant` has an empty label. Labels that begin
 * with `¶` are the paragraphs under the stat block, and with `¶¶` those that it shares with others.
 */
export type Stat = readonly [label: string, value: string];

export interface StatLabel {
  /** What all its spellings have in common. */
  readonly row: string;
  readonly role: 'vital' | 'head' | 'figure' | 'note' | 'section' | 'variant';
}

/** The system that plays a stat block, or the end of a sentence that says why none does. */
export interface StatBlockGame {
  readonly system?: string;
  readonly unplayed?: string;
}

/** `notes/stat-blocks/stats.ts` says how the first six are used to find stat blocks. */
export interface StatBlockReader {
  readonly labels: RegExp;
  readonly kinds: RegExp;
  labelOf(text: string): StatLabel | undefined;
  isFigure(row: string, value: string): boolean;
  isBareLabel(text: string, value: string, within: string, opensLine: boolean): boolean;
  /** Whether a line says what kind of creature this is, and so is not its name. */
  isKind(text: string): boolean;
  /** Nothing, if the rows are no creature's. Asked while indexing, with only the start of each value. */
  gameOf(stats: readonly Stat[]): StatBlockGame | undefined;
  /** The character block that says the same, less its name and system. */
  block(stats: readonly Stat[], system: string): ReadonlyMap<string, YamlValue>;
}

/** What a campaign's `campaign` and `rules` blocks say to one system. */
export interface HouseEntries {
  readonly options: Field;
  /** The entries under a key such as `classes`. */
  defined(key: string): readonly Field[];
}

export interface House extends HouseEntries {
  /** The library, with the campaign's own definitions. */
  readonly book: RuleBook;
  /** The stats, values, pools and checks that are declared for it. */
  readonly mechanics: Mechanics;
  /** The campaign's own definitions alone. */
  readonly own: readonly Definition[];
}

export interface Rules {
  /** The keys of a character block that the campaign has added. */
  readonly fields?: readonly string[];
  /** Reads all of a block, and marks its faults on it. No later stage reads it. */
  compile(name: string, block: Field): CompiledCharacter;
  /** Requests that need no character, such as rolling scores for a new one. */
  readonly verbs?: readonly Verb[];
  readonly guides?: readonly Guide[];
  /** What a campaign of this system adds to a number, such as `skills`, of monsters outside the party. */
  onMonsters?(number: string, party: readonly Actor[]): readonly Addend[];
}

/** Kept until the block or the campaign's rules are edited. */
export interface CompiledCharacter {
  /** How long the effects on a value count. */
  lasts(value: string): Lifetime;
  derive(changes: Changes): DerivedCharacter;
  /** The same stock creature under another name. Without this, its block is compiled again for each copy. */
  copy?(name: string): CompiledCharacter;
}

/** Kept until a record changes the build or what is in force, and so not for a lost hit point. */
export interface DerivedCharacter {
  /** The character at one moment. It is called after every record, so it must be quick. */
  act(context: ActingContext): Actor;
}

/** The moment at which a character acts. */
export interface ActorContext {
  readonly tally: Tally;
  readonly game: GameView;
  /** What a name stands for in dice, counters included. */
  value(name: string): number | undefined;
}

export interface ActingContext extends ActorContext {
  /** Only the GM's own counters. Unlike `value`, it never works out the rest of the sheet. */
  counter(name: string): number | undefined;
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
  /** Everyone who has a block or a stat block. */
  names(): readonly string[];
  /** Whether the first round is played turn by turn, and theirs has not come. */
  awaitsFirstTurn(name: string): boolean;
  /** Those whom a record has touched since monsters were last made whole. */
  inPlay(): readonly string[];
  /** Those of them whom a record has given an effect of this name. It may have run out. */
  given(effect: string): readonly string[];
  activeEffects(name: string): readonly ActiveEffect[];
  /** The name as its block spells it, if anyone has it. */
  find(name: string): string | undefined;
  /** Throws a `Refusal` when the character's block cannot be read. */
  actor(name: string): Actor;
  /** Whether someone plays this system. */
  plays(name: string, system: string): boolean;
  /** Someone else's request, such as the other side of an opposed check. Throws a `Refusal`. */
  plan(name: string, phrase: string): Plan;
  /** What the campaign's own system adds to a number of monsters outside the party. */
  onMonsters(number: string): readonly Addend[];
}

export type TableEvent =
  | { readonly kind: 'battle' | 'round' | 'end battle' }
  /** `without` names the effects that end just before it. */
  | {
      readonly kind: 'turn start' | 'turn end';
      readonly times: number;
      readonly without?: readonly string[];
    }
  /** Any passing of time but a round. */
  | { readonly kind: 'time'; readonly seconds: number; readonly rests?: Plan['rests'] };

/** How someone is out of a fight. */
export type Fall = 'dead' | 'destroyed' | 'dying' | 'unconscious' | 'down';

/** A request, and for a step, the line that it stands under. */
export interface Asked {
  readonly args: Args;
  readonly line?: { readonly args: Args; readonly result: Result };
}

/** The counter that damage moves, where a system names its own. It stops at its end. */
export interface HarmCounter {
  readonly name: string;
  readonly sign: 1 | -1;
  /** A point of damage is not a point of it. */
  readonly isScaled: boolean;
}

export interface Actor {
  readonly name: string;
  /** Their rules, in a system that reads the rule language. */
  readonly bearer?: Bearer;
  readonly harm?: HarmCounter;
  /** The counter of their progress toward healing, which a wound sets back. */
  readonly mending?: string;
  /** The names of the bands of outcome that their rolls can have. The players may hear these. */
  readonly bands?: readonly string[];
  /** In the order in which they are tried. */
  verbs(): Iterable<Verb>;
  /** The last word on each plan of their own verbs, and of its steps. */
  amend?(plan: Plan, asked: Asked): Plan;
  /** Steps on offer under a line of this actor's that has just been played. */
  reactions?(result: Result): readonly Reaction[];
  guides?(): readonly Guide[];
  at?(event: TableEvent): Consequence;

  /** What follows when an effect runs out, this many seconds ago. */
  ended?(effect: ActiveEffect, ago: number): Consequence;
  fallen(): Fall | undefined;
  /** A spell, a breath or the like of theirs, with its usual caster level and DC. */
  power?(name: string): Holding | undefined;
  /** The line that is played for someone's save against a spell of theirs, if they roll it. */
  readonly rollsSave?: (line: FollowUp) => FollowUp;
  /** The three things that cross between systems. The first two may throw a `Refusal`. */
  weapon?(name: string | undefined, aim: Aim): Weapon;
  defence(guard: Guard): Defence;
  hit(hit: Hit): Consequence;

  /** What a name stands for in dice, where that is not its value: `str` is the modifier. */
  inDice(name: string): number | undefined;
  /** By lower-case name, as effects spell them. */
  values(): Record<string, Value>;
  /** The values that heed `adjust`. */
  adjustable(): readonly string[];
  conditions(): readonly string[];
  summary(): string;
  sections(only?: SheetExtent): readonly SheetSection[];
  /** The rows of the sheet that a blow changes, without the cost of the rest. */
  health(): readonly SheetRow[];
  /** Marks what the rules do not allow in the build, on a fresh reading of its block. */
  check?(block: Field): void;
}
