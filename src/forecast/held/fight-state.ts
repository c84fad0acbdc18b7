// The state of one fight after another: a ledger that changes in place, and what is known about it.
import type { TurnState } from '../../play/clock';
import { fromThisTurn, inOrder, isTimed, type Place } from '../../play/turns';
import type { TimeUnit } from '../../record/duration';
import { TABLE, type Effect } from '../../record/effect';
import { FLAT_FOOTED } from '../../rules/common/initiative';
import type { ActiveEffect } from '../../rules/contract/tally';
import { GameState } from '../../state/game-state';
import type { Ledger } from '../../state/ledger';
import { healthCounters, spentBy } from '../health';
import { Combatant, type Surroundings } from './combatant';
import { WorkedQuestion, type Listener, type Usage } from './memo';
import { Question, UNKNOWN } from './question';
import { TABLE_VALUES, WatchedState, type Questions } from './watched-state';

/** A moment to which the state can be put back. */
export interface Moment {
  readonly ledger: Ledger;
  readonly known: readonly number[];
}

/** One effect on one character. */
export interface Touch {
  readonly combatant: Combatant;
  readonly name: string;
  /** What a line of their own takes from a slot, a use or the like. */
  readonly spent: number;
  readonly changes: readonly (readonly Question[])[];
}

/** A record's effects, with all that can be known of them before they are posted. */
export interface HeldEffects {
  readonly effects: readonly Effect[];
  readonly actor: string | undefined;
  readonly touches: readonly Touch[];
  readonly movesTable: boolean;
  readonly isTimed: boolean;
}

export class HeldPlace implements Place {
  readonly name: string;

  constructor(
    readonly combatant: Combatant,
    readonly count: number,
  ) {
    this.name = combatant.name;
  }

  get isOut(): boolean {
    return !this.combatant.stands && this.combatant.isOut.answer;
  }
}

export class FightState implements Questions, Surroundings, TurnState, Usage {
  ledger: Ledger;
  kept = 0;
  readonly roundUnit: TimeUnit;
  readonly table: Questions['table'];
  readonly inPlay: Question<string>;
  /** Told of each effect on a character. */
  onEffect: ((touch: Touch) => void) | undefined;
  /** Grows whenever a character may have changed. */
  changes = 0;
  /** When the first effect that anyone holds is over. */
  readonly nextEnding: Question<number>;
  private readonly questions: Question[] = [];
  private readonly ofTable: Question[];
  private readonly combatants: Combatant[] = [];
  private readonly heldEffects = new Map<string, HeldEffects>();
  private readonly byName = new Map<string, Combatant>();
  private readonly reached: Question<readonly Combatant[]>;
  private readonly reachedNames = new Map<readonly Combatant[], readonly string[]>();
  /** It stands for the order, which is sorted again whenever this has been forgotten. */
  private readonly sorted = this.question(() => true);
  private places: readonly HeldPlace[] = [];
  private plain: GameState | undefined;

  constructor(private readonly start: GameState) {
    this.ledger = start.parts.ledger.fork();
    this.roundUnit = start.roundUnit;
    const values = TABLE_VALUES.map((name) => {
      const ask = (): unknown => this.ledger[name];
      return [
        name,
        name === 'fought' ? this.question(ask, JSON.stringify) : this.question(ask),
      ] as const;
    });
    this.table = Object.fromEntries(values) as Questions['table'];
    this.ofTable = Object.values(this.table);
    this.inPlay = this.question(() => this.ledger.ownersInPlay().join('\n'));
    this.reached = this.worked((game) => game.present().map((name) => this.of(name)));
    this.nextEnding = this.question(() => {
      let first = Infinity;
      for (const { effects } of this.reached.answer)
        for (const { until = Infinity } of effects.answer) first = Math.min(first, until);
      return first;
    });
    this.reached.dependents.push(this.sorted, this.nextEnding);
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

  get turn(): string | undefined {
    return this.ledger.turn;
  }

  get takesTurns(): boolean {
    return this.ledger.takesTurns;
  }

  /** The same moment as an ordinary state, with no past. */
  get game(): GameState {
    if (this.plain) return this.plain;
    const { roster, settings, planner } = this.start.parts;
    return (this.plain = new GameState(roster, settings, this.ledger.fork(), planner));
  }

  /** Throws a `Refusal` for someone who cannot be played. */
  of(name: string): Combatant {
    return this.byName.get(name) ?? this.admit(name);
  }

  actor(name: string): Combatant {
    return this.of(name);
  }

  activeEffects(name: string): readonly ActiveEffect[] {
    return this.of(name).effects.answer;
  }

  present(): readonly string[] {
    const all = this.reached.answer;
    let names = this.reachedNames.get(all);
    if (!names) this.reachedNames.set(all, (names = all.map(({ name }) => name)));
    return names;
  }

  order(): readonly HeldPlace[] {
    if (this.sorted.known !== UNKNOWN) return this.places;
    const places: HeldPlace[] = [];
    for (const combatant of this.reached.answer) {
      const count = combatant.initiative.answer;
      if (count !== undefined) places.push(new HeldPlace(combatant, count));
    }
    this.places = inOrder(places, ({ combatant }) => combatant.initiativeBonus.answer);
    return this.sorted.answer ? this.places : [];
  }

  question<Answer>(ask: () => Answer, identify?: (answer: Answer) => unknown): Question<Answer> {
    const question = new Question(ask, identify);
    this.questions.push(question);
    return question;
  }

  worked<Answer>(
    work: (game: GameState) => Answer,
    onGist?: (gist: string) => void,
  ): Question<Answer> {
    const question = new WorkedQuestion(this, (listener) => work(this.watched(listener, onGist)));
    this.questions.push(question);
    return question;
  }

  watched(listener: Listener, onGist?: (gist: string) => void): WatchedState {
    return new WatchedState(this.game, this, listener, onGist);
  }

  /** Equal effects share one, so that the few that are usual stay in the processor's cache. */
  hold(effects: readonly Effect[], actor: string | undefined): HeldEffects {
    const key = JSON.stringify([actor, effects]);
    const known = this.heldEffects.get(key);
    if (known) return known;
    const touches = effects.flatMap((effect): Touch | [] => {
      const { owner = actor ?? TABLE, name } = effect;
      if (owner === TABLE) return [];
      const combatant = this.of(owner);
      return {
        combatant,
        name,
        spent: owner === actor ? spentBy(effect, combatant.healthCounters) : 0,
        changes: combatant.changedBy(effect),
      };
    });
    const movesTable =
      touches.length < effects.length || effects.some(({ name }) => name === FLAT_FOOTED);
    const held = { effects, actor, touches, movesTable, isTimed: effects.some(isTimed) };
    this.heldEffects.set(key, held);
    return held;
  }

  /** Adds one record. */
  post(held: HeldEffects): void {
    const { ledger } = this;
    const { clock, periods, round } = ledger;
    const stamp = { session: periods.session, entry: (ledger.last?.entry ?? 0) + 1, tail: '' };
    this.plain = undefined;
    if (!held.movesTable && held.touches.length === 0) return void (ledger.last = stamp);
    const effects = held.isTimed
      ? fromThisTurn(held.effects, this, () => this.order())
      : held.effects;
    ledger.post({ stamp, actor: held.actor, effects });
    for (const touch of held.touches) this.touch(touch);
    if (!held.movesTable) return;
    if (ledger.periods !== periods) return this.settle([]);
    if (ledger.clock !== clock) {
      this.changes++;
      for (const each of this.combatants) each.aged();
    }
    for (const question of this.ofTable) question.recheck();
    if (round <= 1) for (const each of this.combatants) each.awaitsFirstTurn.recheck();
  }

  /** The same moment, with the answers that every fight asks for. */
  complete(moment: Moment): Moment {
    if (moment.known.length === this.questions.length) return moment;
    this.restore(moment);
    for (const { derivation, effectNames, status, isInPlay, readings } of this.combatants)
      for (const each of [derivation, effectNames, status, isInPlay, ...readings.values()])
        void each.number;
    return this.save();
  }

  save(): Moment {
    return { ledger: this.ledger.fork(), known: this.questions.map(({ known }) => known) };
  }

  restore({ ledger, known }: Moment): void {
    this.ledger = ledger.fork();
    this.settle(known);
  }

  private touch(touch: Touch): void {
    const { combatant } = touch;
    const { isInPlay } = combatant;
    this.changes++;
    combatant.moved();
    for (const list of touch.changes) for (const question of list) question.forget();
    if (isInPlay.known === UNKNOWN || !isInPlay.answer) {
      isInPlay.forget();
      this.inPlay.forget();
      void isInPlay.number;
    }
    this.onEffect?.(touch);
  }

  private settle(known: readonly number[]): void {
    const { questions } = this;
    this.changes++;
    this.plain = undefined;
    for (const each of this.combatants) each.moved();
    for (let at = 0, each; (each = questions[at]); at++) each.known = known[at] ?? UNKNOWN;
    this.sorted.known = UNKNOWN;
  }

  private admit(name: string): Combatant {
    const { compilation, actor } = this.game.loaded(name);
    let combatant = this.byName.get(compilation.name);
    if (!combatant) {
      this.combatants.push((combatant = new Combatant(compilation, healthCounters(actor), this)));
      combatant.effects.dependents.push(this.nextEnding);
      combatant.initiative.dependents.push(this.sorted);
      combatant.initiativeBonus.dependents.push(this.sorted);
    }
    this.byName.set(name, combatant).set(compilation.name, combatant);
    return combatant;
  }
}
