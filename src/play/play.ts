import { WrongFace, type FaceSource } from '../dice/source';
import { extended } from '../record/extended';
import { keyOf } from '../record/names';
import type { StampedStep, Step } from '../record/record';
import { LAST_ENTRY, TAIL_LENGTH, TAIL_LETTERS, type Stamp } from '../record/stamp';
import { printAction, type FollowUp } from '../rules/contract/action';
import { Refusal } from '../rules/contract/plan';
import type { GameState } from '../state/game-state';
import { withDeaths, withStarts } from './block-details';
import { withFalls } from './falls';
import type { LineFault } from './mismatch';
import { actorOf, headingOf, ownSteps } from './result';
import { rollLine } from './roll-line';
import type { Planned } from './planning';
import { NO_TARGET, obstacleTo, refused, Script, type LocalVerb } from './script';
import type { ScriptLine } from './script-line';
import { fromThisTurn, orderOf } from './turns';

/** Stamps have their own source, so that given faces all go to the dice. */
export interface Chance {
  readonly dice: FaceSource;
  readonly stamps: FaceSource;
}

export interface Played {
  /** The line itself, then the steps to add directly under it. Some may be left unplayed. */
  readonly lines: readonly ScriptLine[];
  readonly game: GameState;
}

/** A step, such as a re-roll, that is taken before anything follows from a line that has been played. */
export type React = (
  script: Script,
  index: number,
  follows: readonly FollowUp[],
) => FollowUp | undefined;

const STEP_INDENT = 2;
export const MOST_STEPS = 500;

/** Plays one line, and then each step that follows from it, each against the state so far. */
export function play(
  block: readonly ScriptLine[],
  index: number,
  start: GameState,
  chance: Chance,
  local: readonly LocalVerb[] = [],
  react?: React,
): Played | { readonly fault: LineFault } {
  const lines = [...block];
  let game = start;
  let last = index;
  /** The steps whose targets were standing when they were written. */
  const aimed = new Map<ScriptLine | undefined, FollowUp>();
  let at = index;
  for (; at <= last && at - index <= MOST_STEPS; at++) {
    const [asked, action] = [lines[at], aimed.get(lines[at])];
    if (asked && action?.target !== undefined && game.fallOf(action.target))
      lines[at] = {
        ...asked,
        phrase: printAction({
          ...action,
          args: action.args.map((arg) => (arg === action.target ? NO_TARGET : arg)),
        }),
      };
    const line = lines[at];
    const planning = new Script(lines, game, local).plan(at);
    const fault = obstacleTo(planning);
    if (fault && at === index) return { fault };
    if (fault && 'plan' in planning && planning.plan.isMoot) {
      lines.splice(at--, 1);
      last--;
      continue;
    }
    // A step that is refused stays unplayed, where its own mark says why.
    if (!line || fault || 'fault' in planning) continue;
    if (game.entry >= LAST_ENTRY && planning.plan.opens === undefined) {
      const message = `A stamp has taken this session's last entry, ${LAST_ENTRY}. Mend that stamp, or play "new session".`;
      return { fault: { code: 'bad-result', part: 'result', message } };
    }

    let rolled;
    try {
      rolled = rollLine(planning.plan, line.typed, chance.dice);
    } catch (error) {
      if (error instanceof Refusal) return refused(error.message);
      if (!(error instanceof WrongFace)) throw error;
      return { fault: { code: 'bad-result', part: 'result', message: error.message } };
    }
    const [before, actor] = [game, planning.written?.who ?? actorOf(lines, at)];
    const stamp = nextStamp(game, planning, chance.stamps);
    const made = recorded(rolled.step, stamp, planning, actor, game);
    game = made.game;
    lines[at] = extended(planning.written ? extended(line, planning.written) : line, {
      record: made.record,
      typed: undefined,
    });
    const reaction = react?.(new Script(lines, game, local), at, rolled.follows);
    const steps = newSteps(lines, at, planning, reaction ? [reaction] : rolled.follows, block);
    for (const [step, action] of steps)
      if (action.target !== undefined && !before.fallOf(action.target)) aimed.set(step, action);
    lines.splice(at + 1, 0, ...steps.keys());
    last += steps.size;
    // Whoever threw real dice for the line will throw them for its steps.
    if (line.typed) break;
  }
  const played = lines.slice(index, last + 1);
  return { lines: at - index > MOST_STEPS && at <= last ? cutShort(played) : played, game };
}

/** The first line says that its steps were stopped. Those left stay, to be played, unless they are too many. */
function cutShort([head, ...steps]: readonly ScriptLine[]): ScriptLine[] {
  if (!head?.record) return steps;
  const left = steps.length - MOST_STEPS;
  const fate =
    left > MOST_STEPS
      ? `${left} more are left out`
      : `${left} more ${left === 1 ? 'waits' : 'wait'} below`;
  const text = [head.record.text, `(stopped at the limit of ${MOST_STEPS} steps; ${fate})`]
    .filter(Boolean)
    .join(' ');
  return [
    { ...head, record: { ...head.record, text } },
    ...(left > MOST_STEPS ? steps.slice(0, MOST_STEPS) : steps),
  ];
}

/** A step as it is written down, and the state after it. */
export function recorded(
  step: Step,
  stamp: Stamp,
  { plan }: Planned,
  actor: string | undefined,
  before: GameState,
): { readonly record: StampedStep; readonly game: GameState } {
  const isRoll = plan.topic !== undefined;
  const effects = withStarts(
    fromThisTurn(step.effects, before, () => orderOf(before)),
    actor,
    before,
    isRoll,
  );
  const record = extended(step, { effects, stamp });
  const game = before.after(record, actor);
  const text = withFalls(record, actor, before, game);
  return {
    record: extended(record, { text, effects: withDeaths(effects, actor, before, game) }),
    game,
  };
}

export function nextStamp(game: GameState, { plan }: Planned, source: FaceSource): Stamp {
  const letter = (): string => TAIL_LETTERS.charAt(source(0, TAIL_LETTERS.length - 1));
  let tail = '';
  while (tail.length < TAIL_LENGTH) tail += letter();
  if (plan.opens !== undefined) return { session: plan.opens, entry: 1, tail };
  return { session: game.session, entry: game.entry + 1, tail };
}

export function stepDepth(lines: readonly ScriptLine[], index: number): number {
  const heading = headingOf(lines, index);
  return (lines[index]?.depth ?? 0) + (heading === index ? STEP_INDENT : 0);
}

/** The indent of the steps that follow from a line. */
export function followingDepth(
  lines: readonly ScriptLine[],
  index: number,
  { head }: Planned,
): number {
  return Math.max(stepDepth(lines, index), stepDepth(lines, head));
}

/** The steps that follow from a line, less those that stood under it before this play. */
function newSteps(
  lines: readonly ScriptLine[],
  index: number,
  planned: Planned,
  follows: readonly FollowUp[],
  written: readonly ScriptLine[],
): Map<ScriptLine, FollowUp> {
  if (follows.length === 0) return new Map();
  const request = ({ who, phrase }: ScriptLine): string => keyOf(`${who ?? ''}:${phrase}`);
  const standing = ownSteps(lines, index)
    .filter((line) => written.includes(line))
    .map(request);
  const depth = followingDepth(lines, index, planned);
  const steps = follows.map(
    (action) => [{ who: action.actor, phrase: printAction(action), depth }, action] as const,
  );
  return new Map(
    steps.filter(([step]) => {
      const at = standing.length === 0 ? -1 : standing.indexOf(request(step));
      return at < 0 || standing.splice(at, 1).length === 0;
    }),
  );
}
