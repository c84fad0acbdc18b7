// An ordinary game state that tells a listener of all that rules read from it.
import { extended } from '../../record/extended';
import { INITIATIVE } from '../../rules/common/initiative';
import type { Plan } from '../../rules/contract/plan';
import type { Actor, Fall } from '../../rules/contract/system';
import type { ActiveEffect, Tally } from '../../rules/contract/tally';
import { GameState } from '../../state/game-state';
import type { Listener } from './memo';
import type { Question } from './question';

/** The values of the table that a fight moves. */
export const TABLE_VALUES = ['clock', 'inBattle', 'round', 'turn', 'takesTurns', 'fought'] as const;

export interface OwnQuestions {
  /** These two leave out when each effect ends, and counts of hits. */
  readonly derivation: Question;
  readonly effectNames: Question;
  readonly hitCounts: Question;
  readonly effects: Question;
  readonly initiative: Question;
  readonly gist: Question;
  readonly fall: Question;
  readonly awaitsFirstTurn: Question;
  /** Any other reading of their tally. */
  reading(method: keyof Tally, args: readonly unknown[]): Question;
}

export interface Questions {
  readonly table: Readonly<Record<(typeof TABLE_VALUES)[number], Question>>;
  readonly inPlay: Question;
  of(name: string): OwnQuestions;
}

export function readTally(tally: Tally, method: keyof Tally, args: readonly unknown[]): unknown {
  return (tally as Record<keyof Tally, (...all: never[]) => unknown>)[method](...(args as never[]));
}

export class WatchedState extends GameState {
  /** Most steps are no reaction, and to offer one a system may read much that the step does not. */
  hidesReactions = false;
  private isMuted = false;
  /** When an effect ends means nothing to a rule that has not read the clock. */
  private knowsTime = false;
  private readonly met: OwnQuestions[] = [];

  /** With `onGist`, a gist is worked out in full view, and handed to it. */
  constructor(
    private readonly plain: GameState,
    private readonly questions: Questions,
    private readonly listener: Listener,
    private readonly onGist?: (gist: string) => void,
  ) {
    const { roster, settings, ledger, planner } = plain.parts;
    super(roster, settings, ledger, planner);
  }

  override get clock(): number {
    this.knowsTime = true;
    for (const { effects } of this.met) this.told(effects, undefined);
    return this.told(this.questions.table.clock, this.plain.clock);
  }

  override get inBattle(): boolean {
    return this.told(this.questions.table.inBattle, this.plain.inBattle);
  }

  override get round(): number {
    return this.told(this.questions.table.round, this.plain.round);
  }

  override get turn(): string | undefined {
    return this.told(this.questions.table.turn, this.plain.turn);
  }

  override get takesTurns(): boolean {
    return this.told(this.questions.table.takesTurns, this.plain.takesTurns);
  }

  override get fought(): GameState['fought'] {
    return this.told(this.questions.table.fought, this.plain.fought);
  }

  override awaitsFirstTurn(name: string): boolean {
    return this.told(this.questions.of(name).awaitsFirstTurn, this.plain.awaitsFirstTurn(name));
  }

  override present(): readonly string[] {
    return this.told(this.questions.inPlay, this.plain.present());
  }

  override inPlay(): readonly string[] {
    return this.told(this.questions.inPlay, this.plain.inPlay());
  }

  /** Anyone may come to have it, so the rule is left to ask each of them. */
  override given(): readonly string[] {
    return this.inPlay();
  }

  override activeEffects(name: string): readonly ActiveEffect[] {
    return this.watchedEffects(this.plain.activeEffects(name), this.questions.of(name));
  }

  override actor(name: string): Actor {
    const actor = super.actor(name);
    return this.hidesReactions && actor.reactions
      ? extended(actor, { reactions: () => [] })
      : actor;
  }

  override plan(who: string, phrase: string): Plan {
    this.acts(who);
    return super.plan(who, phrase);
  }

  /** Says that a request of theirs is being planned. */
  acts(name: string | undefined): void {
    if (name !== undefined && this.plain.sound(name))
      this.told(this.questions.of(name).hitCounts, undefined);
  }

  override fallOf(name: string): Fall | undefined {
    const loaded = this.plain.sound(name);
    return loaded && this.told(this.questions.of(name).fall, loaded.fall);
  }

  protected override tallyFor(name: string, tally: Tally): Tally {
    const own = this.questions.of(name);
    this.told(own.derivation, this.meet(own));
    const special: Partial<Tally> = {
      activeEffects: () => this.watchedEffects(tally.activeEffects(), own),
      gist: (read) => this.gistOf(read, own),
      doubt: () => undefined,
    };
    // Every other method is watched, so that a new one cannot go unseen.
    return new Proxy(tally, {
      get: (_, method: keyof Tally) =>
        special[method] ??
        ((...args: unknown[]): unknown =>
          this.told(own.reading(method, args), readTally(tally, method, args))),
    });
  }

  private meet(own: OwnQuestions): void {
    if (this.knowsTime) this.told(own.effects, undefined);
    else if (!this.met.includes(own)) this.met.push(own);
  }

  private told<Value>(question: Question, value: Value): Value {
    if (!this.isMuted) this.listener(question);
    return value;
  }

  private gistOf<Gist extends string>(read: () => Gist, own: OwnQuestions): Gist {
    const { isMuted, onGist } = this;
    this.isMuted ||= !onGist;
    const gist = read();
    this.isMuted = isMuted;
    onGist?.(gist);
    return onGist ? gist : this.told(own.gist, gist);
  }

  /** A count of initiative differs in every fight, and hardly any rule reads it. */
  private watchedEffects(effects: readonly ActiveEffect[], own: OwnQuestions): ActiveEffect[] {
    const watched = (effect: ActiveEffect): ActiveEffect =>
      Object.defineProperty({ ...effect }, 'detail', {
        enumerable: true,
        get: () => this.told(own.initiative, effect.detail),
      });
    this.meet(own);
    return this.told(
      own.effectNames,
      effects.map((effect) => (effect.name === INITIATIVE ? watched(effect) : effect)),
    );
  }
}
