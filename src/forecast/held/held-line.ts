// One line's plan, and what each roll has come to under it, kept while all that it read stays the same.
import type { Expression } from '../../dice/expression';
import { rollDice } from '../../dice/roll';
import { givenSource } from '../../dice/source';
import { followingDepth } from '../../play/play';
import type { Planned } from '../../play/planning';
import { actorOf } from '../../play/result';
import { rollLine } from '../../play/roll-line';
import { obstacleTo, Script } from '../../play/script';
import type { ScriptLine } from '../../play/script-line';
import { extended } from '../../record/extended';
import type { StampedStep, Step, Sum } from '../../record/record';
import { printAction, type FollowUp } from '../../rules/contract/action';
import { unlessRefused } from '../../rules/contract/plan';
import { invitesReaction } from '../tactics/reactions';
import { NO_DICE, type Dice } from './dice';
import type { FightState, HeldEffects } from './fight-state';
import type { LivePlans } from './live-plans';
import { Memo, type Listener } from './memo';
import type { Question } from './question';
import type { WatchedState } from './watched-state';

/** A follow-up with its words, which are printed once. */
export interface Pending {
  readonly action: FollowUp;
  readonly actor: string | undefined;
  readonly target: string | undefined;
  readonly phrase: string;
  readonly isReaction: boolean;
  /** For one that names its actor, once it has been played. */
  line: HeldLine | undefined;
}

/** The lines that may come next, after all the rolls that end alike. */
export interface Sequel {
  readonly steps: Map<string, HeldLine>;
  /** The step that is taken in place of what follows, if any. */
  reaction: Memo<Pending | undefined> | undefined;
}

export interface HeldOutcome {
  /** As the lines below it see it. */
  readonly line: ScriptLine;
  readonly step: Step | undefined;
  /** The same for two rolls that a rule cannot tell apart. */
  readonly roll: number | string;
  readonly follows: readonly Pending[];
  /** Absent when the line could not be played. */
  readonly effects: HeldEffects | undefined;
  readonly total: number | undefined;
  readonly invitesReaction: boolean;
  /** Known once a line has followed it. */
  sequel: Sequel | undefined;
  readonly from: HeldLine;
}

interface HeldPlan {
  readonly isAllowed: boolean;
  /** It is put to several. */
  readonly isGroup: boolean;
  /** It keeps a whole game state alive, so only those in use are kept, and the others are made again. */
  planned: Planned | undefined;
  /** Its rule has been needed since it was last looked at for letting go. */
  isWanted: boolean;
  readonly line: ScriptLine;
  readonly actor: string | undefined;
  /** The indent of what follows it. */
  readonly depth: number;
  /** Whom it attacks. */
  readonly target: string | undefined;
  /** What it attacks with, and who was last told of that. */
  readonly weapon: string | undefined;
  toldTo: object | undefined;
  readonly dice: readonly Expression[];
  readonly isAmount: boolean;
  /** For a roll of one small part, which most are. */
  readonly byTotal: HeldOutcome[];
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

const NO_STEPS: readonly Pending[] = [];

function isSmall(roll: number | string): roll is number {
  return typeof roll === 'number' && roll <= 100;
}

export function pending(action: FollowUp): Pending {
  const { actor, target } = action;
  return { action, actor, target, phrase: printAction(action), isReaction: false, line: undefined };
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
  return extended(step, {
    stamp,
    sum: watched(sum),
    against: watched(against),
    kept: watched(kept),
  });
}

/** The lines above with any more, read against the state now. */
export function scriptUnder(
  game: WatchedState,
  above: Above,
  listener: Listener,
  ...more: ScriptLine[]
): Script {
  const stamp = { session: game.session, entry: game.entry, tail: '' };
  const lines = above.outcomes.map(({ line, step }, at) =>
    step
      ? extended(line, { record: watchedRecord(step, stamp, () => listener(above.rollAt(at))) })
      : line,
  );
  game.acts((lines[0] ?? more[0])?.who);
  return new Script([...lines, ...more], game);
}

export class HeldLine {
  private readonly plans: Memo<HeldPlan>;
  private readonly follows = new Map<string, readonly Pending[]>();
  private readonly sequels = new Map<string, Sequel>();

  constructor(
    private readonly state: FightState,
    private readonly live: LivePlans,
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
      return live.add(plain?.isAllowed ? plain : planned(listener, false));
    });
  }

  plan(): HeldPlan {
    return this.plans.get();
  }

  /** The plan itself, for reading more of it than is held. */
  get planned(): Planned | undefined {
    const held = this.plan();
    return held.planned ?? (held.isAllowed ? this.plans.again().planned : undefined);
  }

  roll(held: HeldPlan, dice: Dice): HeldOutcome {
    let roll: number | string = 0;
    dice.begin(held.isAmount);
    for (const each of held.dice) {
      const { total } = rollDice(each, dice.recording);
      const fits: boolean =
        typeof roll === 'number' && total >= 0 && total < BASE && held.dice.length <= MOST_DIGITS;
      roll = fits ? (roll as number) * BASE + total : `${roll} ${total}`;
    }
    return (
      (isSmall(roll) ? held.byTotal[roll] : held.outcomes.get(roll)) ??
      this.settle(held, roll, dice)
    );
  }

  /** What is shared by all the rolls that end as this one does. */
  sequelOf(outcome: HeldOutcome): Sequel {
    if (outcome.sequel) return outcome.sequel;
    const { line, step } = outcome;
    const gist = JSON.stringify([line, step?.verdict, step?.text, step?.effects, !step?.kept]);
    const sequel = this.sequels.get(gist) ?? {
      steps: new Map<string, HeldLine>(),
      reaction: undefined,
    };
    this.sequels.set(gist, sequel);
    return (outcome.sequel = sequel);
  }

  private settle(held: HeldPlan, roll: number | string, dice: Dice): HeldOutcome {
    const { line, actor } = held;
    const { edition } = this.plans;
    held.isWanted = true;
    const planned = held.isAllowed ? (held.planned ?? this.revived(held)) : undefined;
    const { step, follows = [] } =
      (planned &&
        unlessRefused(() =>
          rollLine(planned.plan, undefined, givenSource(dice.faces(), NO_DICE)),
        )) ??
      {};
    // The rule has read something new, in which its own state may differ from this one.
    if (this.plans.edition !== edition) return this.settle(this.plan(), roll, dice);
    const outcome = {
      line,
      step,
      roll,
      from: this,
      sequel: undefined,
      follows: this.shared(follows),
      effects: step && this.state.hold(step.effects, actor),
      total: step?.sum?.total,
      invitesReaction: step !== undefined && invitesReaction(planned, line, step, follows),
    };
    if (isSmall(roll)) held.byTotal[roll] = outcome;
    else held.outcomes.set(roll, outcome);
    this.state.kept++;
    return outcome;
  }

  private shared(follows: readonly FollowUp[]): readonly Pending[] {
    if (follows.length === 0) return NO_STEPS;
    const key = JSON.stringify(follows);
    const steps = this.follows.get(key) ?? follows.map(pending);
    this.follows.set(key, steps);
    return steps;
  }

  private revived(held: HeldPlan): Planned | undefined {
    const { planned } = this.plans.again();
    this.live.add(Object.assign(held, { planned }));
    return planned;
  }
}

function heldPlan(script: Script, asked: ScriptLine): HeldPlan {
  const at = script.lines.length - 1;
  const planning = script.plan(at);
  const planned = 'plan' in planning && !obstacleTo(planning) ? planning : undefined;
  const { sum = [], against = [], topic, target } = planned?.plan ?? {};
  const line = planned?.written ? extended(asked, planned.written) : asked;
  return {
    planned,
    isWanted: false,
    isAllowed: planned !== undefined,
    isGroup: planned?.members !== undefined,
    line,
    actor: planned?.written?.who ?? actorOf(script.lines, at),
    depth: planned ? followingDepth(script.lines.with(at, line), at, planned) : 0,
    target: topic?.kind === 'attack' && !planned?.anyway ? planned?.args?.text('who') : undefined,
    dice: [...sum, ...against].flatMap(({ amount }) => (typeof amount === 'number' ? [] : amount)),
    weapon: topic?.kind === 'attack' ? topic.name : undefined,
    isAmount: target === undefined && against.length === 0 && topic?.kind !== 'attack',
    toldTo: undefined,
    byTotal: [],
    outcomes: new Map(),
  };
}
