// What a record offers for mending a mistake.
import { requestOf } from '../play/own-requests';
import type { Chance } from '../play/play';
import { rework, type Reworking } from '../play/rework';
import type { Script } from '../play/script';
import type { ScriptLine } from '../play/script-line';
import { onceEach } from '../record/once-each';
import { printEffects } from '../record/print';
import type { Step } from '../record/record';
import type { PageLine } from '../workspace/page';
import type { Remedy } from './diagnostics/problem';

export const TAKE_BACK: Remedy = { title: 'Take back', action: { kind: 'takeBack' } };
export const CORRECT: Remedy = { title: 'Work it out again', action: { kind: 'correct' } };
export const CORRECT_AFRESH: Remedy = {
  title: "Work it out again with the sheet's bonuses",
  action: { kind: 'correct', afresh: true },
};

const lowest = (face: number): number => face;
const NO_CHANCE: Chance = { dice: lowest, stamps: lowest };

const previewsIn = onceEach<Script, Map<string, Reworking | undefined>>(() => new Map());

/** What a correction would write, with no real roll for any dice that it lacks. */
export function preview(script: Script, head: number, afresh = false): Reworking | undefined {
  const [known, key] = [previewsIn(script), `${head} ${afresh}`];
  if (!known.has(key)) {
    const reworking = rework(script, head, NO_CHANCE, afresh);
    known.set(key, 'error' in reworking ? undefined : reworking);
  }
  return known.get(key);
}

/** All that counts in some lines, without the words and details that a later release may add. */
export function substanceOf(lines: readonly (ScriptLine | undefined)[]): string {
  const said = ({ sum, against, kept, verdict, effects, text }: Step): unknown[] => [
    [sum, against, kept].map((each) => each?.total),
    verdict,
    printEffects(
      effects.map((each) => (each.kind === 'begin' ? each : { ...each, detail: undefined })),
    ),
    // A draw has nothing but its text.
    effects.length === 0 && !verdict ? text : undefined,
  ];
  return JSON.stringify(lines.map((line) => line?.record && said(line.record))).toLowerCase();
}

/** Each way to work a request out again that would change something. */
export function correctionsOf(script: Script, head: number): Remedy[] {
  const [written, afresh] = [preview(script, head), preview(script, head, true)];
  const old = (written ?? afresh)?.old.map((at) => script.lines[at]) ?? [];
  const seen = new Set([substanceOf(old)]);
  const isNew = (each: Reworking | undefined): boolean =>
    each !== undefined && seen.size < seen.add(substanceOf(each.lines)).size;
  return [...(isNew(written) ? [CORRECT] : []), ...(isNew(afresh) ? [CORRECT_AFRESH] : [])];
}

export function mendingsOf({ script, index, line }: PageLine): Remedy[] {
  return line.record ? [...correctionsOf(script, requestOf(script, index)), TAKE_BACK] : [];
}
