// Plays the requests of a fight: by held plans for speed, or as ordinary lines to be read.
import { givenSource, type FaceSource } from '../../dice/source';
import { MOST_STEPS, play, type React } from '../../play/play';
import { actorOf } from '../../play/result';
import { NO_TARGET } from '../../play/script';
import type { ScriptLine } from '../../play/script-line';
import type { FollowUp } from '../../rules/contract/action';
import type { GameState } from '../../state/game-state';
import { invitesReaction, reactionUnder } from '../tactics/reactions';
import { Dice } from './dice';
import { FightState, type Moment } from './fight-state';
import {
  HeldLine,
  pending,
  scriptUnder,
  type Above,
  type HeldOutcome,
  type Pending,
} from './held-line';
import { HeldTurns } from './held-turns';
import type { LivePlans } from './live-plans';
import { Memo } from './memo';
import { Patience } from './patience';
import type { Question } from './question';

/** A further attack whose target fell before it was made. */
interface Unaimed {
  readonly who: string;
  /** With `NO_TARGET` in place of the name. */
  readonly phrase: string;
}

interface Queued {
  readonly pending: Pending;
  readonly depth: number;
  /** Its target, if they stood when it was written. */
  readonly aim: string | undefined;
}

export class Table {
  readonly state: FightState;
  /** The moment at which every fight begins. */
  start: Moment;
  readonly dice = new Dice();
  readonly patience: Patience;
  /** While it is set, every line is played in the ordinary way, and added to it. */
  transcript: { readonly lines: ScriptLine[]; readonly stamps: FaceSource } | undefined;
  /** Whether someone takes a re-roll or the like when one is on offer. */
  reacts: (name: string) => boolean = () => false;
  /** Told at least once of each weapon that someone attacks with. */
  onWeapon: ((who: string, weapon: string) => void) | undefined;
  /** What the last request rolled. */
  total: number | undefined;
  /** Those of the last request. */
  unaimed: Unaimed[] = [];
  private readonly requests = new Map<string | undefined, Map<string, HeldLine>>();
  private readonly above: Above;
  private readonly turns: HeldTurns;
  private readonly queue: Queued[] = [];

  constructor(
    start: GameState,
    private readonly live: LivePlans,
  ) {
    this.state = new FightState(start);
    this.start = this.state.save();
    this.patience = new Patience(this.state);
    this.turns = new HeldTurns(this.state);
    const outcomes: HeldOutcome[] = [];
    const rolls: Question[] = [];
    const rollAt = (at: number): Question =>
      (rolls[at] ??= this.state.question(() => outcomes[at]?.roll));
    this.above = { outcomes, rolls, rollAt };
  }

  request(who: string | undefined, phrase: string): HeldLine {
    const own = this.requests.get(who) ?? new Map<string, HeldLine>();
    let line = own.get(phrase);
    if (!line) {
      line = new HeldLine(
        this.state,
        this.live,
        { who, phrase, depth: 0 },
        { ...this.above, outcomes: [] },
      );
      this.requests.set(who, own.set(phrase, line));
    }
    return line;
  }

  /** Plays a request with all that follows from it. One that is refused changes nothing. */
  play(request: HeldLine): void {
    this.begin();
    if (this.transcript) return this.ordinarily(request.line);
    this.playHeld(request, 0, false);
    this.drain(0);
  }

  /** Returns false when nobody is left to take one. */
  nextTurn(): boolean {
    const passing = this.turns.next();
    if (!passing) return false;
    this.begin();
    if (this.transcript) this.ordinarily({ phrase: 'next turn', depth: 0 });
    else {
      this.enqueue(passing.follows, 1);
      this.state.post(passing.effects);
      this.drain(0);
    }
    return true;
  }

  private begin(): void {
    if (this.unaimed.length > 0) this.unaimed = [];
    if (this.queue.length > 0) this.queue.length = 0;
  }

  /** `base` is the indent of the last line that named someone. */
  private drain(base: number): void {
    const { queue, state, above } = this;
    for (let steps = 1, next; queue.length > 0 && (next = queue.pop()); steps++) {
      if (steps >= MOST_STEPS) continue;
      const { pending: step, depth, aim } = next;
      const { actor } = step;
      if (aim !== undefined && !state.of(aim).stands) this.putOff(step.action);
      else if (actor !== undefined)
        this.playHeld((step.line ??= this.request(actor, step.phrase)), (base = depth), true);
      else {
        const last = above.outcomes[above.outcomes.length - 1];
        const lines = last?.from.sequelOf(last).steps;
        const own = Math.max(0, depth - base);
        const key = own === 2 ? step.phrase : `${own} ${step.phrase}`;
        let line = lines?.get(key);
        if (!line) {
          line = new HeldLine(
            state,
            this.live,
            { phrase: step.phrase, depth: own },
            above,
            step.isReaction,
          );
          lines?.set(key, line);
        }
        this.playHeld(line, base, true);
      }
    }
  }

  private playHeld(line: HeldLine, base: number, isStep: boolean): void {
    const { state, above, dice } = this;
    const { outcomes } = above;
    this.patience.check();
    if (!isStep || line.line.who !== undefined) while (outcomes.length > 0) outcomes.pop();
    const held = line.plan();
    if (isStep && held.target !== undefined && !state.of(held.target).stands) return;
    // Each member's line reads those of the others.
    if (held.isGroup) return this.ordinarily(line.line);
    if (held.weapon !== undefined && this.onWeapon && held.toldTo !== this.onWeapon) {
      this.onWeapon(held.actor ?? '', held.weapon);
      held.toldTo = this.onWeapon;
    }
    const outcome = line.roll(held, dice);
    const { effects } = outcome;
    if (!isStep) this.total = outcome.total;
    above.rolls[outcomes.length]?.forget();
    outcomes.push(outcome);
    if (!effects) return;
    const reacts = outcome.invitesReaction && this.reacts(held.actor ?? '');
    const reaction = reacts ? this.reactionTo(outcome) : undefined;
    // Taking back what a line has done needs the state before it, which only ordinary play keeps.
    if (reaction && effects.effects.length > 0) return this.ordinarily(line.line, dice.faces());
    this.enqueue(reaction ? [reaction] : outcome.follows, base + held.depth);
    state.post(effects);
  }

  private reactionTo(outcome: HeldOutcome): Pending | undefined {
    const { state, above } = this;
    const sequel = outcome.from.sequelOf(outcome);
    sequel.reaction ??= new Memo(state, (listener) => {
      const step = reactionUnder(
        scriptUnder(state.watched(listener), above, listener),
        above.outcomes.length - 1,
      );
      return step && { ...pending(step), isReaction: true };
    });
    return sequel.reaction.get();
  }

  private enqueue(steps: readonly Pending[], depth: number): void {
    for (let at = steps.length - 1, step; at >= 0 && (step = steps[at]); at--) {
      const { target } = step;
      const aim = target !== undefined && this.state.of(target).stands ? target : undefined;
      this.queue.push({ pending: step, depth, aim });
    }
  }

  private putOff({ actor, target, ...action }: FollowUp): void {
    const args = action.args.map((arg) => (arg === target ? NO_TARGET : arg));
    if (actor !== undefined)
      this.unaimed.push({ who: actor, phrase: pending({ ...action, args }).phrase });
  }

  private readonly react: React = (script, index, follows) => {
    const line = script.lines[index];
    const record = line?.record;
    if (record?.verdict === undefined && !record?.effects.length) return undefined;
    const planning = script.plan(index);
    const isInvited =
      line && 'plan' in planning && invitesReaction(planning, line, record, follows);
    return isInvited && this.reacts(actorOf(script.lines, index) ?? '')
      ? reactionUnder(script, index)
      : undefined;
  };

  /** `faces` have been rolled for it already. */
  private ordinarily(request: ScriptLine, faces: number[] = []): void {
    const { state, transcript } = this;
    const dice = givenSource(faces, this.dice.source);
    const stamps = transcript?.stamps ?? ((): number => 0);
    const played = play([request], 0, state.game, { dice, stamps }, [], this.react);
    if ('fault' in played) return;
    this.total = played.lines[0]?.record?.sum?.total;
    played.lines.forEach((line, at) => {
      const { who, phrase, record } = line;
      if (record) {
        state.post({ ...state.hold(record.effects, actorOf(played.lines, at)), isTimed: false });
        transcript?.lines.push(line);
      } else if (who !== undefined && phrase.split(' ').includes(NO_TARGET))
        this.unaimed.push({ who, phrase });
    });
  }
}
