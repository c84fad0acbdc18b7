// One line's plan, and what each roll has come to under it, kept while all that it read stays the same.
import type { Expression } from '../../dice/expression';
import { rollDice } from '../../dice/roll';
import { givenSource, type FaceSource } from '../../dice/source';
import { followingDepth } from '../../play/play';
import type { Planned } from '../../play/planning';
import { actorOf } from '../../play/result';
import { rollLine } from '../../play/roll-line';
import { obstacleTo, Script } from '../../play/script';
import type { ScriptLine } from '../../play/script-line';
import { isTimed } from '../../play/turns';
import type { StampedStep, Step, Sum } from '../../record/record';
import { printAction, type FollowUp } from '../../rules/contract/action';
import { unlessRefused } from '../../rules/contract/plan';
import type { GameState } from '../../state/game-state';
import { invitesReaction } from '../tactics/reactions';
import type { FightState } from './fight-state';
import { Memo, type Listener } from './memo';
import type { Question } from './question';

/** A follow-up with its words, which are printed once. */
export interface Pending {
  readonly action: FollowUp;
  readonly phrase: string;
  readonly isReaction?: true;
  /** For one that names its actor. */
  line?: HeldLine;
}

/** The lines that may come next, after all the rolls that end alike. */
export interface Sequel {
  readonly steps: Map<string, HeldLine>;
  /** The step that is taken in place of what follows, if any. */
  reaction?: Memo<Pending | undefined>;
}

export interface HeldOutcome {
  /** As the lines below it see it. */
  readonly line: ScriptLine;
  readonly step: Step | undefined;
  /** The same for two rolls that a rule cannot tell apart. */
  readonly roll: number | string;
  readonly follows: readonly Pending[];
  readonly isTimed: boolean;
  readonly invitesReaction: boolean;
  readonly sequel: Sequel;
}

export interface HeldPlan {
  /** Absent when the line cannot be played. */
  readonly planned: Planned | undefined;
  readonly line: ScriptLine;
  readonly actor: string | undefined;
  /** The indent of what follows it. */
  readonly depth: number;
  /** Whom it attacks. */
  readonly target: string | undefined;
  /** What it attacks with, until that has been noted. */
  weapon: string | undefined;
  readonly dice: readonly Expression[];
  readonly isAmount: boolean;
  readonly outcomes: Map<number | string, HeldOutcome>;
}

/** The lines that have been played since the last that names someone. */
export interface Above {
  readonly outcomes: HeldOutcome[];
  /** The dice of each, for as many as a rule has read. */
  readonly rolls: Question[];
  rollAt(index: number): Question;
}

/** A roll's parts are the digits of one number, while they fit. */
const [BASE, MOST_DIGITS] = [1_024, 5];

const NO_DICE: FaceSource = () => {
  throw new Error('A held plan has rolled more dice than it did a moment ago.');
};

export function pending(action: FollowUp): Pending {
  return { action, phrase: printAction(action) };
}

/** A record whose dice tell the listener when they are read. */
function watchedRecord(step: Step, stamp: StampedStep['stamp'], read: () => void): StampedStep {
  const watched = (sum: Sum | undefined): Sum | undefined =>
    sum && {
      get terms(): Sum['terms'] {
        read();
        return sum.terms;
      },
      get total(): number {
        read();
        return sum.total;
      },
    };
  const { sum, against, kept } = step;
  return { ...step, stamp, sum: watched(sum), against: watched(against), kept: watched(kept) };
}

/** The lines above with any more, read against the state now. */
export function scriptUnder(
  game: GameState,
  above: Above,
  listener: Listener,
  ...more: ScriptLine[]
): Script {
  const stamp = { session: game.session, entry: game.entry, tail: '' };
  const lines = above.outcomes.map(({ line, step }, at) =>
    step ? { ...line, record: watchedRecord(step, stamp, () => listener(above.rollAt(at))) } : line,
  );
  return new Script([...lines, ...more], game);
}

export class HeldLine {
  private readonly plans: Memo<HeldPlan>;
  private readonly sequels = new Map<string, Sequel>();
  private readonly faces: number[] = [];

  constructor(
    private readonly state: FightState,
    readonly line: ScriptLine,
    above: Above,
    isReaction = false,
  ) {
    const planned = (listener: Listener, hidesReactions: boolean): HeldPlan => {
      const game = Object.assign(state.watched(listener), { hidesReactions });
      return heldPlan(scriptUnder(game, above, listener, line), line);
    };
    this.plans = new Memo(state, (listener) => {
      const plain = above.outcomes.length > 0 && !isReaction ? planned(listener, true) : undefined;
      return plain?.planned ? plain : planned(listener, false);
    });
  }

  plan(): HeldPlan {
    return this.plans.get();
  }

  /** The faces that the last roll took. */
  get lastFaces(): number[] {
    return [...this.faces];
  }

  roll(held: HeldPlan, dice: Dice): HeldOutcome {
    let roll: number | string = 0;
    dice.into = this.faces;
    dice.isAmount = held.isAmount;
    this.faces.length = 0;
    for (const each of held.dice) {
      const { total } = rollDice(each, dice.recording);
      const fits: boolean =
        typeof roll === 'number' && total >= 0 && total < BASE && held.dice.length <= MOST_DIGITS;
      roll = fits ? Number(roll) * BASE + total : `${roll} ${total}`;
    }
    return held.outcomes.get(roll) ?? this.settle(held, roll);
  }

  private settle(held: HeldPlan, roll: number | string): HeldOutcome {
    const { planned, line } = held;
    const { edition } = this.plans;
    const { step, follows = [] } =
      (planned &&
        unlessRefused(() =>
          rollLine(planned.plan, undefined, givenSource(this.lastFaces, NO_DICE)),
        )) ??
      {};
    // The rule has read something new, in which its own state may differ from this one.
    if (this.plans.edition !== edition) return this.settle(this.plan(), roll);
    const steps = follows.map(pending);
    const gist = JSON.stringify([line, step?.verdict, step?.text, step?.effects, !step?.kept]);
    const sequel = this.sequels.get(gist) ?? { steps: new Map<string, HeldLine>() };
    this.sequels.set(gist, sequel);
    const outcome = {
      line,
      step,
      roll,
      sequel,
      follows: steps,
      isTimed: step?.effects.some(isTimed) ?? false,
      invitesReaction: step !== undefined && invitesReaction(planned, line, step, follows),
    };
    held.outcomes.set(roll, outcome);
    this.state.kept++;
    return outcome;
  }
}

/** A fight's dice, which can note the faces that they give. */
export class Dice {
  source = NO_DICE;
  /** For dice that give an amount, such as damage, where they differ from those that decide a verdict. */
  amounts: FaceSource | undefined;
  isAmount = false;
  into: number[] = [];

  readonly recording: FaceSource = (lowest, highest) => {
    const face = ((this.isAmount && this.amounts) || this.source)(lowest, highest);
    this.into.push(face);
    return face;
  };
}

function heldPlan(script: Script, asked: ScriptLine): HeldPlan {
  const at = script.lines.length - 1;
  const planning = script.plan(at);
  const planned = 'plan' in planning && !obstacleTo(planning) ? planning : undefined;
  const { sum = [], against = [], topic, target } = planned?.plan ?? {};
  const line = { ...asked, ...planned?.written };
  return {
    planned,
    line,
    actor: planned?.written?.who ?? actorOf(script.lines, at),
    depth: planned ? followingDepth(script.lines.with(at, line), at, planned) : 0,
    target: topic?.kind === 'attack' && !planned?.anyway ? planned?.args?.text('who') : undefined,
    dice: [...sum, ...against].flatMap(({ amount }) => (typeof amount === 'number' ? [] : amount)),
    weapon: topic?.kind === 'attack' ? topic.name : undefined,
    isAmount: target === undefined && against.length === 0 && topic?.kind !== 'attack',
    outcomes: new Map(),
  };
}
