// Works a played request and its steps out again, by the state at their own moment.
import { WrongFace } from '../dice/source';
import { withoutMarks } from '../record/line';
import { keyOf, sameName } from '../record/names';
import type { StampedStep } from '../record/record';
import { compareStamps, printStamp, type Stamp } from '../record/stamp';
import { printAction, type FollowUp } from '../rules/contract/action';
import { isRolled } from '../rules/contract/addend';
import { Refusal, type Plan } from '../rules/contract/plan';
import type { GameState } from '../state/game-state';
import type { Posting } from '../state/ledger';
import { contradictionsIn, mentions } from './contradictions';
import { rollAsFallen } from './fallen-dice';
import { possibleSteps, stepsOf, verbOf } from './own-requests';
import { nextStamp, recorded, stepDepth, type Chance } from './play';
import { actorOf, headingOf, ownSteps, parentOf } from './result';
import type { Planned, Planning } from './planning';
import { Script } from './script';
import type { ScriptLine } from './script-line';

export interface Reworked extends ScriptLine {
  /** The place in the block of the line that it replaces, unless it is new. */
  readonly from?: number;
}

export interface Reworking {
  /** The request and its steps, as they should now stand. */
  readonly lines: readonly Reworked[];
  /** The places of the lines that they replace. Those that none of them is `from` have to go. */
  readonly old: readonly number[];
}

/** With `afresh`, bonuses come from the request and the sheet, and not from the old records. */
export function rework(
  script: Script,
  head: number,
  chance: Chance,
  afresh = false,
): Reworking | { readonly error: string } {
  const line = script.lines[head];
  if (!line?.record) return { error: 'This line has not been played yet.' };
  try {
    return new Rework(script, head, line.record.stamp, chance, afresh).run(line);
  } catch (error) {
    if (error instanceof Refusal || error instanceof WrongFace) return { error: error.message };
    throw error;
  }
}

const MOST_LINES = 500;

const isSameWho = (a: string | undefined, b: string | undefined): boolean =>
  sameName(a ?? '', b ?? '');
const requestIn = ({ phrase }: ScriptLine): string => keyOf(withoutMarks(phrase));

class Rework {
  /** The block down to the request, and then those of its lines that have been worked out. */
  private readonly lines: Reworked[];
  private readonly steps: readonly number[];
  /** The old steps that have not been reached, in order of play. */
  private readonly left: Set<number>;
  /** The old steps that no longer follow. A new step of the same kind takes their dice. */
  private readonly spare: ScriptLine[] = [];
  private readonly plans: Plan[] = [];
  private readonly followed = new Set<string>();
  private readonly stale: readonly string[];
  private readonly afresh: boolean;
  private readonly others: Iterator<Posting, undefined>;
  private other: Posting | undefined;
  private game: GameState;
  private stamp: Stamp;
  private last: Reworked | undefined;

  constructor(
    private readonly script: Script,
    private readonly head: number,
    first: Stamp,
    private readonly chance: Chance,
    afresh: boolean,
  ) {
    const { lines, game } = script;
    this.lines = lines.slice(0, head);
    this.steps = stepsOf(script, head);
    const stampAt = (at: number): Stamp =>
      lines[at]?.record?.stamp ?? { ...first, entry: Infinity };
    this.left = new Set(
      this.steps.toSorted((a, b) => compareStamps(stampAt(a), stampAt(b)) || a - b),
    );
    const found = contradictionsIn(lines[head], ownSteps(lines, head));
    this.stale = found.flatMap(({ stale }) => stale ?? []);
    this.afresh = afresh || found.some(({ kind }) => kind === 'request');
    [this.game, this.stamp] = [game.before(first), first];
    this.others = game.recordsFrom(first);
    this.other = this.others.next().value;
  }

  run(request: ScriptLine): Reworking {
    this.play({ ...request, from: this.head }, request.record, this.head, this.afresh);
    for (const from of this.left) this.review(from);
    return { lines: this.lines.slice(this.head), old: [this.head, ...this.steps] };
  }

  /** The place of the request whose step an old line is. */
  private headingOf(from: number): number {
    const { lines } = this.script;
    const heading = lines[from]?.who === undefined ? headingOf(lines, from) : from;
    return Math.max(this.head, heading === from ? parentOf(lines, from) : heading);
  }

  /** An old line keeps its place among the others, and a new one follows the last that was played. */
  private place(line: Reworked): number {
    const { from } = line;
    const next =
      from === undefined
        ? this.lines.indexOf(this.last ?? line) + 1
        : this.lines.findIndex((each) => each.from !== undefined && each.from > from);
    const at = next < 0 ? this.lines.length : next;
    this.lines.splice(at, 0, (this.last = line));
    return at;
  }

  /** Takes in whatever else was played before this stamp. */
  private catchUp(stamp: Stamp): void {
    const { lines } = this.script;
    const isOwn = (other: Stamp): boolean =>
      [this.head, ...this.steps].some((at) => {
        const own = lines[at]?.record?.stamp;
        return own && printStamp(own) === printStamp(other);
      });
    for (
      ;
      this.other && compareStamps(this.other.stamp, stamp) < 0;
      this.other = this.others.next().value
    )
      if (!isOwn(this.other.stamp)) this.game = this.game.after(this.other, this.other.actor);
    if (compareStamps(stamp, this.stamp) > 0) this.stamp = stamp;
  }

  /** A longer tail sorts a new step straight after the last, where the next entry is taken. */
  private newStamp(planned: Planned): Stamp {
    const fresh = nextStamp(this.game, planned, this.chance.stamps);
    const { session, entry } = this.script.game;
    const isLatest = fresh.session === session && fresh.entry > entry;
    return isLatest ? fresh : { ...this.stamp, tail: this.stamp.tail + fresh.tail.charAt(0) };
  }

  private planAt(at: number): Planning {
    return new Script([...this.lines], this.game, this.script.local).plan(at);
  }

  /** `dice` is the record that it takes its dice from, and `heading` holds the old steps that it may claim. */
  private play(
    line: Reworked,
    dice: StampedStep | undefined,
    heading: number | undefined,
    afresh: boolean,
  ): void {
    const { who, phrase, depth, from, record: old } = line;
    if (this.lines.length - this.head > MOST_LINES) return;
    const at = this.place({ who, phrase, depth, from });
    if (from !== undefined && !old) return;
    if (old) this.catchUp(old.stamp);
    const planning = this.planAt(at);
    if ('fault' in planning) {
      if (old) throw new Refusal(planning.fault.message);
      return;
    }
    const { plan } = planning;
    if (plan.opens !== undefined)
      throw new Refusal('The start of a session has nothing to work out.');
    // Whoever called out a total will throw the dice for a new step too.
    const isCalled = this.script.lines[this.head]?.record?.sum?.terms.length === 0;
    if (!old && !dice && isCalled && isRolled(this.plans[0]?.sum ?? [])) return;

    this.plans.push(plan);
    const { step, follows } = rollAsFallen(plan, dice, this.chance.dice, afresh);
    const stamp = old?.stamp ?? (this.stamp = this.newStamp(planning));
    const { record, game } = recorded(step, stamp, planning, actorOf(this.lines, at), this.game);
    this.game = game;
    this.lines[at] = this.last = { who, phrase, depth, from, record };

    const own = [...this.left].filter((each) => this.headingOf(each) === heading);
    const next = this.script.lines[own[0] ?? -1];
    // The steps of a roll that was re-rolled at once follow from the re-roll.
    if (
      next?.record?.kept &&
      (own[0] ?? 0) - 1 === from &&
      follows[0]?.verb !== verbOf(next.phrase)
    )
      return;
    const below = Math.max(stepDepth(this.lines, at), stepDepth(this.lines, planning.head));
    const standing = plan.amends ? ownSteps(this.lines, at) : [];
    for (const follow of follows) {
      const step = { who: follow.actor, phrase: printAction(follow), depth: below };
      if (
        !standing.some(
          (each) => isSameWho(each.who, step.who) && verbOf(each.phrase) === verbOf(step.phrase),
        )
      )
        this.follow(step, follow, heading, planning);
    }
  }

  private follow(
    step: ScriptLine,
    follow: FollowUp,
    heading: number | undefined,
    { members }: Planned,
  ): void {
    this.followed.add(verbOf(step.phrase));
    const { lines } = this.script;
    const like = [...this.left].filter(
      (at) =>
        this.headingOf(at) === heading && verbOf(lines[at]?.phrase ?? '') === verbOf(step.phrase),
    );
    const theirs = like.filter((at) => isSameWho(lines[at]?.who, step.who));
    const from =
      theirs[0] ?? like.find((at) => this.stale.some((name) => isSameWho(lines[at]?.who, name)));
    const old = lines[from ?? -1];
    if (from === undefined || !old) {
      // The party may have grown since.
      if (members && !this.afresh) return;
      const at = this.spare.findIndex(({ phrase }) => verbOf(phrase) === verbOf(step.phrase));
      const [spare] = at < 0 ? [] : this.spare.splice(at, 1);
      return this.play(step, spare?.record, step.who === undefined ? heading : undefined, true);
    }

    this.left.delete(from);
    // The GM may have added to a step, or aimed a further attack at someone else.
    const words = requestIn(old).split(' ');
    const isAimed = follow.target !== undefined || verbOf(step.phrase) === 'attack';
    const stands = isAimed
      ? !this.stale.some((name) => mentions(old.phrase, name)) &&
        !(this.afresh && mentions(old.phrase, follow.target ?? ''))
      : requestIn(step)
          .split(' ')
          .every((word) => words.includes(word));
    const line = { ...old, who: step.who, from, phrase: stands ? old.phrase : step.phrase };
    const isSame = stands && isSameWho(old.who, step.who);
    this.play(line, old.record, step.who === undefined ? heading : from, this.afresh || !isSame);
  }

  /** An old step that nothing has called for stays only if the GM added it, and still could. */
  private review(from: number): void {
    this.left.delete(from);
    const old = this.script.lines[from];
    const heading = this.headingOf(from);
    if (!old || !this.lines.some((line) => line.from === heading)) return;
    if (old.record) this.catchUp(old.record.stamp);
    const { last } = this;
    const at = this.place({ ...old, record: undefined, from });
    const planning = this.planAt(at);
    this.lines.splice(at, 1);
    this.last = last;

    const planned = 'plan' in planning ? planning : undefined;
    const isChosen = planned?.anyway === true || planned?.plan.amends === true;
    const isForbidden = old.who === undefined && (!planned || planned.plan.forbidden !== undefined);
    if (!isChosen && (this.wasCalledFor(old) || (old.record && isForbidden))) {
      if (planned) this.plans.push(planned.plan);
      return void this.spare.push(old);
    }
    if (planned)
      this.play({ ...old, from }, old.record, old.who === undefined ? heading : from, this.afresh);
    else this.place({ ...old, from });
  }

  private wasCalledFor(old: ScriptLine): boolean {
    const verb = verbOf(old.phrase);
    const isFollowed = this.followed.has(verb);
    if (isFollowed && old.who !== undefined && !this.afresh) return false;
    return this.plans.some((plan) =>
      possibleSteps(plan).some((step) =>
        isFollowed ? keyOf(printAction(step)) === requestIn(old) : verbOf(step.verb) === verb,
      ),
    );
  }
}
