import { baseName } from '../notes/paths';
import type { TimeUnit } from '../record/duration';
import { TABLE } from '../record/effect';
import { keyOf } from '../record/names';
import type { StampedStep } from '../record/record';
import type { Addend } from '../rules/contract/addend';
import type { Fault } from '../rules/contract/fields';
import type { Guide } from '../rules/contract/guide';
import { Refusal, unlessRefused, type Plan, type Verb } from '../rules/contract/plan';
import type { Actor, GameView, RuleSystem } from '../rules/contract/system';
import type { ActiveEffect } from '../rules/contract/tally';
import { SYSTEMS } from '../rules/systems/registry';
import { TURN, type Ledger } from './ledger';
import { loadCharacter, systemOf, type LoadedCharacter } from './loaded-character';
import { partyOf } from './party';
import type { Character, Roster } from './roster';
import type { Settings } from './settings';

const COPY = /^(.+?) ?(\d{1,4})$/;

/** Reads a request of someone's. It is handed in, as the state knows no grammar. Throws a `Refusal`. */
export type Planner = (game: GameState, who: string, phrase: string) => Plan;

/** The roster and the ledger together, at one moment. It never changes; a record gives the next. */
export class GameState implements GameView {
  private readonly characters = new Map<string, LoadedCharacter>();
  private reached: string[] | undefined;

  constructor(
    private readonly roster: Roster,
    private readonly settings: Settings,
    private readonly ledger: Ledger,
    private readonly planner: Planner,
  ) {}

  get session(): number {
    return this.ledger.periods.session;
  }

  /** The last entry of the current session, or 0. */
  get entry(): number {
    return this.ledger.last?.entry ?? 0;
  }

  /** Whether any record exists. */
  get started(): boolean {
    return this.ledger.last !== undefined;
  }

  get clock(): number {
    return this.ledger.clock;
  }

  get inBattle(): boolean {
    return this.ledger.inBattle;
  }

  get round(): number {
    return this.ledger.round;
  }

  get roundUnit(): TimeUnit {
    const leader = this.settings.namesSystem ? undefined : this.systemOf(this.party()[0] ?? '');
    return (leader ?? this.settings.system).round ?? 'round';
  }

  /** The name that the last `next turn` of this round gave. */
  get turn(): string | undefined {
    return this.ledger
      .account(TABLE)
      .tally(this.ledger, () => 'battle')
      .activeEffects()
      .find(({ name }) => name === TURN)?.detail;
  }

  /** Whether `next turn` began this round, so that its turns are played one by one. */
  get takesTurns(): boolean {
    return this.ledger.takesTurns;
  }

  isStock(name: string): boolean {
    return this.systemOf(name)?.stock === true;
  }

  /** Every system's requests that need no character. */
  get verbs(): Verb[] {
    return SYSTEMS.flatMap((system) => this.settings.rulesOf(system).verbs ?? []);
  }

  /** The guides that need no character. */
  guides(): Guide[] {
    return SYSTEMS.flatMap((system) => this.settings.rulesOf(system).guides ?? []);
  }

  names(): readonly string[] {
    return this.roster.names();
  }

  party(): readonly string[] {
    return partyOf(this.roster, this.settings);
  }

  /** Those whom a table event reaches: the party, and anyone else whose records still count. */
  present(): readonly string[] {
    const counts = (name: string): boolean => this.isInPlay(name) || !this.isStock(name);
    return (this.reached ??= this.playable([
      ...this.party(),
      ...this.ledger.owners().filter(counts),
    ]));
  }

  /** Those whom a record has touched since monsters were last made whole. */
  inPlay(): readonly string[] {
    return this.playable(this.ledger.owners().filter((name) => this.isInPlay(name)));
  }

  activeEffects(name: string): readonly ActiveEffect[] {
    return this.loaded(name).tally.activeEffects();
  }

  find(name: string): string | undefined {
    return this.player(name)?.name;
  }

  /** The block that a name means. `Goblin 2` is a fresh copy of a stock creature. */
  character(name: string): Character | undefined {
    const [own] = this.roster.blocks(name);
    const [, base, number] = (own ? null : COPY.exec(keyOf(name))) ?? [];
    const [original] = base === undefined ? [] : this.roster.blocks(base);
    if (!original || !systemOf(original, this.settings).stock) return own;
    return { ...original, name: `${original.name} ${Number(number)}`, copyOf: original };
  }

  actor(name: string): Actor {
    return this.loaded(name).actor;
  }

  plays(name: string, system: string): boolean {
    return this.systemOf(name)?.name === system;
  }

  plan(who: string, phrase: string): Plan {
    return this.planner(this, who, phrase);
  }

  onMonsters(number: string): readonly Addend[] {
    const { system, rulesOf } = this.settings;
    const own = this.party().filter((name) => this.systemOf(name) === system);
    return (
      rulesOf(system).onMonsters?.(
        number,
        own.map((name) => this.actor(name)),
      ) ?? []
    );
  }

  /** Throws a `Refusal` when the character is not safe to play. */
  loaded(name: string): LoadedCharacter {
    const character = this.player(name);
    if (!character) throw new Refusal(`Nobody is named "${name}".`);
    const key = keyOf(character.name);
    const loaded = this.characters.get(key) ?? this.load(this.sound(character));
    this.characters.set(key, loaded);
    const fault = loaded.faults.find(
      ({ severity, spoils }) => severity === 'error' && spoils === undefined,
    );
    if (fault) throw new Refusal(this.blockError(character, fault.message));
    return loaded;
  }

  /** Why this plan of this character's is not safe to play: an error in their block. */
  spoiled(name: string, { topic }: Plan): string | undefined {
    const character = this.character(name);
    const spoilsTopic = ({ severity, spoils }: Fault): boolean =>
      severity === 'error' && keyOf(spoils ?? '') === keyOf(topic?.name ?? '');
    const fault = this.loaded(name).faults.find(spoilsTopic);
    return fault && character && this.blockError(character, fault.message);
  }

  load(character: Character): LoadedCharacter {
    return loadCharacter(character, this.settings, this.ledger, this);
  }

  after({ stamp, effects }: StampedStep, actor: string | undefined): GameState {
    const ledger = this.ledger.fork();
    ledger.post({ stamp, actor, effects });
    return new GameState(this.roster, this.settings, ledger, this.planner);
  }

  /** A creature with several names keeps, for a fight, the one that its records began with. */
  private player(name: string): Character | undefined {
    const found = this.character(name);
    if (!found?.printed || this.isInPlay(found.name)) return found;
    const original = found.copyOf ?? found;
    const number = found.name.slice(original.name.length);
    const used = this.roster.namesOf(original).find((each) => this.isInPlay(each + number));
    return used === undefined ? found : this.character(used + number);
  }

  private isInPlay(name: string): boolean {
    return this.ledger.account(name).isInPlay(this.ledger);
  }

  private playable(names: readonly string[]): string[] {
    return [...new Set(names.flatMap((name) => unlessRefused(() => this.actor(name).name) ?? []))];
  }

  private systemOf(name: string): RuleSystem | undefined {
    const character = this.character(name);
    return character && systemOf(character, this.settings);
  }

  private sound(character: Character): Character {
    const original = character.copyOf ?? character;
    const [rival] = this.roster.rivals(original);
    if (rival) {
      const mend = original.printed
        ? ' Rename one, or make a character block of the one that you mean.'
        : '';
      throw new Refusal(
        `Two different ${kindOf(original)}s are named ${original.name}: ${this.cite(original)} and ${this.cite(rival)}.${mend}`,
      );
    }
    if (this.settings.broken) throw new Refusal(this.settings.broken);
    const [unreadable] = character.source.errors;
    if (unreadable) throw new Refusal(this.blockError(original, unreadable.message));
    return character;
  }

  private blockError(character: Character, message: string): string {
    return `${character.name}'s ${kindOf(character)} (${this.cite(character)}) has an error. ${message}`;
  }

  private cite(character: Character): string {
    this.roster.cited.add(character.path);
    return whereIs(character);
  }
}

export function whereIs({ path, source }: Character): string {
  return `${baseName(path)} line ${source.block.fence.line + 1}`;
}

function kindOf({ printed }: Character): string {
  return printed ? 'stat block' : 'block';
}
