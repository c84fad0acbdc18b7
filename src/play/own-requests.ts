// An editor indents whatever is typed below a step, so an indent alone does not make a line one.
import { keyOf } from '../record/names';
import { strandedAround } from '../record/stranded';
import { printAction, type FollowUp } from '../rules/contract/action';
import { rollOf, unlessRefused, type Outcome, type Plan } from '../rules/contract/plan';
import { headingOf, parentOf, stepsUnder, unindentedSteps } from './result';
import { Rolls } from './rolls';
import type { Script } from './script';

export function verbOf(phrase: string): string {
  return keyOf(phrase).split(' ')[0] ?? '';
}

/** Each step that some roll of a plan leads to. */
export function possibleSteps(plan: Plan): FollowUp[] {
  const found = new Map<string, FollowUp>();
  const key = ({ follows = [] }: Outcome): string => follows.map(({ verb }) => verb).join();
  unlessRefused(() =>
    new Rolls(plan).settle(
      (roll) => plan.settle(roll),
      ({ follows = [] }) => follows.forEach((each) => found.set(printAction(each), each)),
      (a, b) => key(a) === key(b),
    ),
  );
  return [...found.values()];
}

/** It would mean the same at the margin. */
function standsAlone(script: Script, index: number): boolean {
  if (script.lines[index]?.who !== undefined) return true;
  const planning = script.plan(index);
  return 'plan' in planning && planning.head === index && !planning.actor;
}

/** The plans, each by its own moment, of the played lines that may have written this one. */
function sourcesOf(script: Script, parent: number, index: number): Source[] {
  return script.lines.slice(parent, index).flatMap(({ who, record }, offset) => {
    const at = parent + offset;
    if (!record || (at > parent && (who !== undefined || headingOf(script.lines, at) > parent)))
      return [];
    const known = sources.get(script) ?? new Map<number, Source>();
    if (!known.has(at)) {
      const planning = script.before(record.stamp).plan(at);
      const plan = 'plan' in planning ? planning.plan : undefined;
      const follows = unlessRefused(() => plan?.settle(rollOf(record)).follows) ?? [];
      sources.set(script, known.set(at, { plan, follows }));
    }
    return known.get(at) ?? [];
  });
}

interface Source {
  /** Absent when the line can no longer be read. */
  readonly plan?: Plan;
  readonly follows: readonly FollowUp[];
}

const sources = new WeakMap<Script, Map<number, Source>>();

/** Whether an indented line is a request of its own, which no line above it called for. */
export function isOwnRequest(script: Script, index: number): boolean {
  const { lines } = script;
  const [line, parent] = [lines[index], parentOf(lines, index)];
  if (!line || !lines[parent]?.record || !standsAlone(script, index)) return false;
  const all = sourcesOf(script, parent, index);
  const isLike = ({ verb }: FollowUp): boolean => verbOf(verb) === verbOf(line.phrase);
  // The lines above a record may have been corrected since, so any roll of theirs will do.
  if (line.record)
    return !(
      all.some(({ plan, follows }) => !plan || follows.some(isLike)) ||
      all.some(({ plan }) => plan && possibleSteps(plan).some(isLike))
    );

  const isTheirs = (who: string | undefined): boolean => keyOf(who ?? '') === keyOf(line.who ?? '');
  const wanted = all
    .flatMap(({ follows }) => follows)
    .filter((f) => isLike(f) && isTheirs(f.actor));
  const written = lines
    .slice(parent + 1, index)
    .filter(({ who, phrase }) => isTheirs(who) && verbOf(phrase) === verbOf(line.phrase));
  return written.length >= wanted.length;
}

/** The request that a line is a step of, indented or not. A line that names someone is its own. */
export function requestOf(script: Script, index: number): number {
  const { lines } = script;
  if (isOwnRequest(script, index)) return index;
  const heading = headingOf(lines, index);
  const line = lines[heading];
  if (!line || standsAlone(script, heading)) return heading;
  const named = lines.findLastIndex(({ who }, at) => at < heading && who !== undefined);
  return unindentedSteps(lines, named).includes(line) ? named : heading;
}

/** The places of the steps of a played request, less any line that only stands under it. */
export function stepsOf(script: Script, head: number): number[] {
  const { lines } = script;

  const indented = stepsUnder(lines, head).length;
  const count =
    indented + (lines[head]?.who === undefined ? 0 : unindentedSteps(lines, head).length);
  const stranded = strandedAround(lines, head, head + count + 1);
  const steps: number[] = [];
  for (let at = head + 1; at <= head + count; at++) {
    if (stranded.has(at)) continue;
    const isOwn = at > head + indented ? standsAlone(script, at) : isOwnRequest(script, at);
    if (!isOwn) steps.push(at);
    else if (lines[at]?.who !== undefined || at > head + indented)
      at += stepsUnder(lines, at).length;
  }
  return steps;
}
