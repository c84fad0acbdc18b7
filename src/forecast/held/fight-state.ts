// The state of one fight after another: a ledger that changes in place, and what is known about it.
import type { TurnState } from '../../play/clock';
import { inOrder, type Place } from '../../play/turns';
import type { TimeUnit } from '../../record/duration';
import { TABLE, type Effect } from '../../record/effect';
import { FLAT_FOOTED } from '../../rules/common/initiative';
import type { ActiveEffect } from '../../rules/contract/tally';
import { GameState } from '../../state/game-state';
import type { Ledger } from '../../state/ledger';
import { Combatant, type Surroundings } from './combatant';
import { Memo, type Listener, type Usage } from './memo';
import { Question, UNKNOWN } from './question';
import { TABLE_VALUES, WatchedState, type Questions } from './watched-state';

/** A moment to which the state can be put back. */
export interface Moment {
  readonly ledger: Ledger;
  known: readonly number[];
}

class HeldPlace implements Place {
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
  onEffect: ((combatant: Combatant, effect: Effect) => void) | undefined;
  private readonly questions: Question[] = [];
  private readonly ofTable: Question[];
  private readonly combatants: Combatant[] = [];
  private readonly byName = new Map<string, Combatant>();
  private readonly reached: Question<readonly Combatant[]>;
  private readonly reachedNames = new Map<readonly Combatant[], readonly string[]>();
  /** It stands for the order, which is sorted again whenever this has been forgotten. */
  private readonly sorted = this.question(() => true);
  private places: readonly Place[] = [];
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
    this.reached.dependents.push(this.sorted);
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

  order(): readonly Place[] {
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
    const memo = new Memo(this, (listener) => work(this.watched(listener, onGist)));
    const question = this.question(() => memo.get());
    memo.dependent = question;
    return question;
  }

  watched(listener: Listener, onGist?: (gist: string) => void): WatchedState {
    return new WatchedState(this.game, this, listener, onGist);
  }

  /** Adds one record. */
  post(effects: readonly Effect[], actor: string | undefined): void {
    const { ledger } = this;
    const { clock, periods, round } = ledger;
    const stamp = { session: periods.session, entry: (ledger.last?.entry ?? 0) + 1, tail: '' };
    this.plain = undefined;
    if (effects.length === 0) {
      ledger.last = stamp;
      return;
    }
    ledger.post({ stamp, actor, effects });
    let movesTable = false;
    for (const effect of effects) {
      const owner = effect.owner ?? actor;
      movesTable ||= owner === TABLE || effect.name === FLAT_FOOTED;
      if (owner === undefined || owner === TABLE) continue;
      const combatant = this.of(owner);
      combatant.touched(effect);
      if (combatant.isInPlay.known === UNKNOWN || !combatant.isInPlay.answer) {
        combatant.isInPlay.forget();
        this.inPlay.forget();
        void combatant.isInPlay.number;
      }
      this.onEffect?.(combatant, effect);
    }
    if (ledger.periods !== periods) return this.settle([]);
    if (ledger.clock !== clock) for (const each of this.combatants) each.aged();
    if (!movesTable) return;
    for (const question of this.ofTable) question.recheck();
    if (round <= 1) for (const each of this.combatants) each.awaitsFirstTurn.recheck();
  }

  save(): Moment {
    return { ledger: this.ledger.fork(), known: this.questions.map(({ known }) => known) };
  }

  restore({ ledger, known }: Moment): void {
    this.ledger = ledger.fork();
    this.settle(known);
  }

  private settle(known: readonly number[]): void {
    const { questions } = this;
    this.plain = undefined;
    for (const each of this.combatants) each.moved();
    for (let at = 0, each; (each = questions[at]); at++) each.known = known[at] ?? UNKNOWN;
    this.sorted.known = UNKNOWN;
  }

  private admit(name: string): Combatant {
    const { compilation } = this.game.loaded(name);
    let combatant = this.byName.get(compilation.name);
    if (!combatant) {
      this.combatants.push((combatant = new Combatant(compilation, this)));
      combatant.initiative.dependents.push(this.sorted);
      combatant.initiativeBonus.dependents.push(this.sorted);
    }
    this.byName.set(name, combatant).set(compilation.name, combatant);
    return combatant;
  }
}
