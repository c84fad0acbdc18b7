// Reads a line with no name as a step of the lines above it.
import { extended } from '../record/extended';
import type { Stamp } from '../record/stamp';
import type { Plan, Verb } from '../rules/contract/plan';
import type { Actor, Asked } from '../rules/contract/system';
import { VerbList } from '../rules/contract/verb-list';
import type { GameState } from '../state/game-state';
import { expectations, match } from './match';
import { explain, type LineFault } from './mismatch';
import { whyPassed } from './moment';
import { planOfMatch, type Planning } from './planning';
import { headingOf, resultOf } from './result';
import type { ScriptLine } from './script-line';

/** As much of a script as a step needs. */
interface Block {
  readonly lines: readonly ScriptLine[];
  readonly game: GameState;
  plan(index: number): Planning;
  subject(index: number): number;
  before(stamp: Stamp): Block;
}

interface Above {
  readonly verbs: readonly Verb[];
  /** Those of the verbs that revise the nearest line, such as a re-roll. */
  readonly reactions?: readonly Verb[];
  readonly head: number;
  readonly actor?: Actor;
  readonly waiting?: true;
  readonly line?: Asked['line'];
}

export function stepsAbove(block: Block, index: number): Above {
  const verbs: Verb[] = [];
  let reactions: readonly Verb[] | undefined;
  for (let above = block.subject(index - 1); above >= 0; above = block.subject(above - 1)) {
    const planning = block.plan(above);
    if ('fault' in planning) return { verbs, head: index, waiting: true };
    const { plan, actor, head, args } = planning;
    const result = resultOf(block.lines, above, plan, index);
    if (!result) return { verbs: [], head, waiting: true };
    if (!reactions) verbs.push(...(reactions = actor?.reactions?.(result) ?? []));
    verbs.push(...(plan.steps?.(result) ?? []));
    if (above === head) return { verbs, reactions, head, actor, line: args && { args, result } };
  }
  return { verbs, head: index };
}

/** `common` are the verbs that need no line above. */
export function planStep(
  block: Block,
  index: number,
  phrase: string,
  anyway: boolean,
  common: readonly Verb[],
): Planning {
  const { lines, game } = block;
  const { verbs, reactions = [], head, actor, waiting, line } = stepsAbove(block, index);
  // What is indented under someone's line is theirs, so any request of theirs may be a step.
  const isStep = headingOf(lines, index) !== index;
  const all = new VerbList([() => verbs, () => (isStep && actor?.verbs()) || [], () => common]);
  const step = match(phrase, all, game, actor);
  if (!step && actor?.reactions && !waiting && /^re-?roll$/i.test(phrase)) {
    const message =
      'The line above has no roll to make again. A re-roll stands right under the roll that it amends.';
    return { fault: { code: 'bad-request', part: 'phrase', message } };
  }
  if (!step) {
    const fault = explain(phrase, expectations(phrase, all, game, actor, true));
    const isPlain = fault.code === 'bad-dice' || fault.fix !== undefined || fault.start !== 0;
    return { fault: isPlain ? fault : noStep(game, phrase, isStep, waiting) };
  }

  const follows = verbs.includes(step.verb);
  const read = planOfMatch(game, step, anyway, actor, follows ? line : undefined);
  const planned = { head, anyway, actor, ...read };
  if (!follows || lines[index]?.record) return planned;
  const revises = reactions.includes(step.verb);
  const plan = (read.plan.amends && amendmentThen(block, index, phrase, actor)) || read.plan;
  const passed = whyPassed(lines, revises ? block.subject(index - 1) : head, game, revises);
  return extended(planned, {
    plan: passed === undefined ? plan : extended(plan, { forbidden: passed }),
  });
}

/** A re-roll is paid for now, but its line is settled afresh by the state in which it was played. */
function amendmentThen(
  block: Block,
  index: number,
  phrase: string,
  actor: Actor | undefined,
): Plan | undefined {
  const subject = block.subject(index - 1);
  const stamp = block.lines[subject]?.record?.stamp;
  if (!stamp || !hasChanged(block.game, stamp)) return undefined;
  const then = block.before(stamp).plan(subject);
  const result = 'plan' in then ? resultOf(block.lines, subject, then.plan, index) : undefined;
  const found = result && match(phrase, actor?.reactions?.(result) ?? [], block.game, actor);
  return found?.verb.plan(found.args);
}

function hasChanged(game: GameState, since: Stamp): boolean {
  for (const { effects } of game.recordsFrom(since)) if (effects.length > 0) return true;
  return false;
}

function noStep(game: GameState, phrase: string, isStep: boolean, waiting = false): LineFault {
  if (isStep && waiting)
    return {
      code: 'waiting',
      part: 'phrase',
      message: 'This step waits until the line above it is played.',
    };
  const example = `${game.party()[0] ?? 'Name'}: ${phrase}`;
  const message = isStep
    ? `"${phrase}" is not a step that can follow the line above.`
    : `Who does this? Put a name before it, as in "${example}". A step goes indented under a played line.`;
  return { code: 'bad-request', part: 'phrase', message };
}
