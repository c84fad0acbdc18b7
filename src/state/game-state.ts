import type { TimeUnit } from '../record/duration';
import { keyOf } from '../record/names';
import type { StampedStep } from '../record/record';
import type { Stamp } from '../record/stamp';
import type { Addend } from '../rules/contract/addend';
import type { Fault } from '../rules/contract/fields';
import type { Guide } from '../rules/contract/guide';
import { Refusal, type Plan, type Verb } from '../rules/contract/plan';
import type { Actor, Fall, GameView, RuleSystem } from '../rules/contract/system';
import type { ActiveEffect, Tally } from '../rules/contract/tally';
import { SYSTEMS } from '../rules/systems/registry';
import type { Character } from './character';
import { compiled, type Compilation } from './compilation';
import { entrantsOf, playerNamed, type Entrants } from './entrants';
import { History, inTurn } from './history';
import type { Keeper } from './kept';
import type { Ledger, Posting } from './ledger';
import { lineupOf } from './lineup';
import { LoadedCharacter } from './loaded-character';
import type { Roster } from './roster';
import type { Settings } from './settings';

/** Reads a request of someone's. It is handed in, as the state knows no grammar. Throws a `Refusal`. */
export type Planner = (game: GameState, who: string, phrase: string) => Plan;

/** All that a state is made of, but its past. */
interface GameParts {
  readonly roster: Roster;
  readonly settings: Settings;
  readonly ledger: Ledger;
  readonly planner: Planner;
}

/** A record that is being edited is judged at the same moment after each key, so its actor is kept. */
const lookBacks = new WeakMap<Ledger, { readonly entrants: Entrants; readonly game: GameState }>();

/** The roster and the ledger together, at one moment. It never changes; a record gives the next. */
export class GameState implements GameView, Keeper {
  kept: Keeper['kept'];
  /** Nothing that is played on it reaches the campaign. */
  isTrial = false;

  private characters = new Map<string, LoadedCharacter>();
  private reached: string[] | undefined;

  private known: { readonly edition: object; readonly entrants: Entrants } | undefined;

  constructor(
    private readonly roster: Roster,
    private readonly settings: Settings,
    private readonly ledger: Ledger,
    private readonly planner: Planner,
    private readonly history = new History(ledger),
  ) {}

  /** For making a state that differs in one of them. */
  get parts(): GameParts {
    const { roster, settings, ledger, planner } = this;
    return { roster, settings, ledger, planner };
  }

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

  /** When the open battle last moved on. */
  get fought(): Ledger['fought'] {
    return this.ledger.fought;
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
    return this.ledger.turn;
  }

  /** Whether `next turn` began this round, so that its turns are played one by one. */
  get takesTurns(): boolean {
    return this.ledger.takesTurns;
  }

  awaitsFirstTurn(name: string): boolean {
    return this.ledger.awaitsFirstTurn(name);
  }

  isStock(name: string): boolean {
    return this.systemOf(name)?.stock === true;
  }

  /** Every system's requests that need no character. */
  get verbs(): readonly Verb[] {
    return this.entrants.verbs;
  }

  /** The guides that need no character. */
  guides(): Guide[] {
    return SYSTEMS.flatMap((system) => this.settings.rulesOf(system).guides ?? []);
  }

  /** The same list for as long as the names, the stock creatures and the party are the same. */
  names(): readonly string[] {
    return lineupOf(this.roster, this.settings).names;
  }

  party(): readonly string[] {
    return lineupOf(this.roster, this.settings).party;
  }

  /** Those whom a table event reaches: the party, and anyone else whose records still count. */
  present(): readonly string[] {
    return (this.reached ??= this.playable(this.namesPresent()));
  }

  /** The same, whether or not their blocks can be played, and so without compiling any. */
  namesPresent(): string[] {
    const counts = (name: string): boolean => this.isInPlay(name) || !this.isStock(name);
    const all = [...this.party(), ...this.ledger.owners().filter(counts)];
    return [...new Set(all.flatMap((name) => this.find(name) ?? []))];
  }

  /** Those whom a record has touched since monsters were last made whole. */
  inPlay(): readonly string[] {
    return this.playable(this.ledger.ownersInPlay());
  }

  monstersInPlay(): readonly string[] {
    return this.playable(this.ledger.ownersInPlay().filter((name) => this.isStock(name)));
  }

  given(effect: string): readonly string[] {
    const { ledger } = this;
    return this.playable(
      ledger.ownersInPlay().filter((owner) => ledger.account(owner).wasGiven(effect)),
    );
  }

  activeEffects(name: string): readonly ActiveEffect[] {
    return this.loaded(name).effects;
  }

  find(name: string): string | undefined {
    return playerNamed(this.entrants, this.ledger, name)?.character.name;
  }

  /** The block that a name means. `Goblin 2` is a fresh copy of a stock creature. */
  character(name: string): Character | undefined {
    return this.entrants.named(name)?.character;
  }

  actor(name: string): Actor {
    return this.loaded(name).actor;
  }

  /** How someone is out of the fight, if they are and can be played. */
  fallOf(name: string): Fall | undefined {
    return this.sound(name)?.fall;
  }

  /** Nothing for a character who is not safe to play. */
  sound(name: string): LoadedCharacter | undefined {
    const loaded = this.tryLoading(name);
    return typeof loaded === 'string' ? undefined : loaded;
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
    const loaded = this.tryLoading(name);
    if (typeof loaded === 'string') throw new Refusal(loaded);
    return loaded;
  }

  /** Why this plan of this character's is not safe to play: an error in their block. */
  spoiled(name: string, { topic }: Plan): string | undefined {
    const spoilsTopic = ({ severity, spoils }: Fault): boolean =>
      severity === 'error' && keyOf(spoils ?? '') === keyOf(topic?.name ?? '');
    const fault = this.loaded(name).compilation.faults.find(spoilsTopic);
    const character = fault && this.character(name);
    return character && this.entrants.blockError(character, fault.message);
  }

  /** Any block, sound or not. */
  load(character: Character): LoadedCharacter {
    return new LoadedCharacter(compiled(character, this.settings), this.ledger, this);
  }

  after(
    { stamp, effects }: Pick<StampedStep, 'stamp' | 'effects'>,
    actor: string | undefined,
  ): GameState {
    const ledger = this.ledger.fork();
    const posting = { stamp, actor, effects };
    ledger.post(inTurn(posting, ledger));
    const next = new GameState(
      this.roster,
      this.settings,
      ledger,
      this.planner,
      this.history.with(posting),
    );
    next.known = this.known;
    next.isTrial = this.isTrial;
    // A roll with no effects changes nothing that a character can see.
    if (effects.length === 0 && stamp.session === this.session) next.characters = this.characters;
    return next;
  }

  /** The state in which a record was played, with the characters and the rules as they are now. */
  before(stamp: Stamp): GameState {
    const ledger = this.history.ledgerBefore(stamp);
    const [{ entrants }, kept] = [this, lookBacks.get(ledger)];
    if (kept?.entrants === entrants && kept.game.isTrial === this.isTrial) return kept.game;
    const game = this.startingFrom(ledger);
    lookBacks.set(ledger, { entrants, game });
    return game;
  }

  /** This state, had play stood at `now` at the earlier point where it stood at `was`. Their ledgers must be in step. */
  corrected(was: GameState, now: GameState): GameState {
    const start = this.history.startSince(was.ledger.last);
    const [from, to] = start
      ? [start, now.startingFrom(start.corrected(was.ledger, now.ledger))]
      : [was.ledger, now];
    const history = to.history.continuedAs(this.history, from.last);
    return this.startingFrom(this.ledger.corrected(from, to.ledger), history);
  }

  /** The same moment, with nobody read from their block yet. */
  afresh(settings: Settings): GameState {
    return new GameState(this.roster, settings, this.ledger, this.planner, this.history);
  }

  withoutPast(): GameState {
    return this.startingFrom(this.ledger);
  }

  /** A trial's stamps say nothing of the campaign's order. */
  forTrial(): GameState {
    return Object.assign(this.withoutPast(), { isTrial: true });
  }

  /** The record with this stamp and all that are later, in order of play. */
  recordsFrom(stamp: Stamp): Generator<Posting, undefined> {
    return this.history.from(stamp);
  }

  /** The tally that someone's rules are handed. */
  protected tallyFor(_name: string, tally: Tally): Tally {
    return tally;
  }

  private startingFrom(ledger: Ledger, history?: History): GameState {
    const game = new GameState(this.roster, this.settings, ledger, this.planner, history);
    game.known = this.known;
    game.isTrial = this.isTrial;
    return game;
  }

  private get entrants(): Entrants {
    const { edition } = this.roster;
    if (this.known?.edition !== edition)
      this.known = { edition, entrants: entrantsOf(this.roster, this.settings) };
    return this.known.entrants;
  }

  /** The character, or why they cannot be played. */
  private tryLoading(name: string): LoadedCharacter | string {
    const known = this.characters.get(name);
    if (known) return known;
    const compilation = this.compilationOf(name);
    if (typeof compilation === 'string') return compilation;
    const loaded =
      this.characters.get(compilation.name) ??
      new LoadedCharacter(compilation, this.ledger, this, (tally) =>
        this.tallyFor(compilation.name, tally),
      );
    this.characters.set(compilation.name, loaded).set(name, loaded);
    return loaded;
  }

  private compilationOf(name: string): Compilation | string {
    const entrant = playerNamed(this.entrants, this.ledger, name);
    return entrant ? this.entrants.compiled(entrant) : `Nobody is named "${name}".`;
  }

  private isInPlay(name: string): boolean {
    return this.ledger.account(name).isInPlay(this.ledger);
  }

  private playable(names: readonly string[]): string[] {
    const found = new Set<string>();
    for (const name of names) {
      const compilation = this.compilationOf(name);
      if (typeof compilation !== 'string') found.add(compilation.name);
    }
    return [...found];
  }

  private systemOf(name: string): RuleSystem | undefined {
    return this.entrants.named(name)?.system;
  }
}
