// The records that a GM has corrected in part, and that have to be worked out again.
import type { RollBlock } from '../../notes/note';
import { strandedIn } from '../../notes/roll-block';
import type { RollLine } from '../../notes/roll-line';

import { contradictionsIn, type Contradiction } from '../../play/contradictions';
import { requestOf } from '../../play/own-requests';
import { headingOf, ownSteps, unindentedSteps } from '../../play/result';
import type { Script } from '../../play/script';
import type { ScriptLine } from '../../play/script-line';
import { beginsPassage } from '../../record/line';
import { printStamp } from '../../record/stamp';

import { addUp } from '../../record/working';
import { scriptOf, type Page } from '../../workspace/page';
import { CORRECT, correctionsOf, preview, TAKE_BACK } from '../mending';
import type { EditMemory } from './edit-memory';
import { AS_WRITTEN, type Fix, type Problem } from './problem';

/** `index` is a place among the block's requests, which holds wherever the block moves. */
type Finding = Omit<Problem, 'span' | 'severity'> & { readonly index: number };

interface Suspect {
  readonly head: number;
  /** The request and its steps. */
  readonly lines: readonly ScriptLine[];
  readonly found: readonly (Contradiction & { readonly index: number })[];
}

/** What the text alone shows of a request that names someone, and of the lines up to the next. */
interface Passage {
  /** None where a step is stranded, as that depends on other lines. */
  readonly lines: readonly RollLine[];
  readonly wrongSums: readonly Finding[];
  readonly suspects: readonly Suspect[];
}

interface Reading {
  readonly stranded: readonly Finding[];
  readonly passages: readonly Passage[];
}

const readings = new WeakMap<object, Reading>();
/**
 * By a passage's first record: its lines, when nothing was wrong with them. An edit to another line
 * leaves those records the same objects, so they are not judged again after each key or roll.
 */
const sound = new WeakMap<object, readonly RollLine[]>();
/** The same for a suspect that the rules explain, in a passage that may have other faults. */
const explained = new WeakMap<object, readonly ScriptLine[]>();
/** The parts of blocks in which every passage is so. */
const soundParts = new WeakSet<object>();
const judged = new WeakMap<Script, readonly Finding[]>();

export function correctionProblems(page: Page, roll: RollBlock, memory?: EditMemory): Problem[] {
  const reading = readings.get(roll.identity) ?? read(roll);
  readings.set(roll.identity, reading);
  const script = scriptOf(page, roll);
  const findings = judged.get(script) ?? judge(script, reading);
  judged.set(script, findings);

  const edited = (memory?.editedIn(page, roll) ?? [])
    .filter(({ head }) => !findings.some(({ index }) => requestOf(script, index) === head))
    .map(({ index, remedies }): Finding => {
      const message = 'This line has been edited, and its record no longer follows from it.';
      return { index, code: 'edited-record', message, remedies };
    });
  return [...findings, ...edited].flatMap(({ index, ...finding }): Problem[] => {
    const line = roll.lines[index];
    const mayStand = finding.code === 'edited-record';
    if (!line || (mayStand && standsAsWritten(line))) return [];
    const span = { ...line.span, start: (line.resultStart ?? line.span.start) + 1 };
    return [
      {
        ...finding,
        severity: 'warning',
        span,
        ...(mayStand && { fix: keepAsWritten(page, line) }),
      },
    ];
  });
}

export function standsAsWritten({ comment }: RollLine): boolean {
  return comment?.toLowerCase().includes(AS_WRITTEN) === true;
}

export function keepAsWritten({ note }: Page, { line, comment }: RollLine): Fix {
  const end = note.lines[line]?.trimEnd().length ?? 0;
  const text = `${comment === undefined ? ' #' : ','} ${AS_WRITTEN}`;
  return { title: 'Keep it as written', edit: { line, start: end, end, text } };
}

function read(roll: RollBlock): Reading {
  const [{ lines, parts }, owners] = [roll, strandedIn(roll)];
  const stranded = [...owners].map(([index, owner]): Finding => {
    const counts =
      owner === undefined ? 'It gives nothing to the name above' : `It still counts for ${owner}`;
    const message = `This step was not played on the line above it, and its own has been deleted or parted from it. ${counts}.`;
    return { index, code: 'stranded-step', message, remedies: [TAKE_BACK] };
  });
  const passages: Passage[] = [];
  for (const { first, next, identity } of parts) {
    if (owners.size === 0 && soundParts.has(identity)) continue;
    const known = passages.length;
    for (let [from, to] = [first, first + 1]; from < next; from = to++) {
      while (to < next && !beginsPassage(lines[to] as RollLine)) to++;
      const hasStranded =
        owners.size > 0 && lines.slice(from, to).some((_, at) => owners.has(from + at));
      if (hasStranded || !isKept(sound, lines.slice(from, to)))
        passages.push(passageOf(lines, from, to, owners));
    }
    if (passages.length === known) soundParts.add(identity);
  }
  return { stranded, passages };
}

function isKept(
  kept: WeakMap<object, readonly ScriptLine[]>,
  lines: readonly ScriptLine[],
): boolean {
  const was = lines[0]?.record && kept.get(lines[0].record);
  return (
    was?.length === lines.length &&
    was.every(({ record, phrase, depth }, at) => {
      const now = lines[at];
      return now?.record === record && now?.phrase === phrase && now.depth === depth;
    })
  );
}

function passageOf(
  all: readonly RollLine[],
  from: number,
  to: number,
  stranded: ReadonlyMap<number, unknown>,
): Passage {
  const lines = all.slice(from, to);
  const wrongSums = lines.flatMap(({ record }, at) =>
    [record?.sum, record?.against, record?.kept].flatMap((sum): Finding[] => {
      if (!sum || sum.terms.length === 0 || addUp(sum.terms) === sum.total) return [];
      const message = `This comes to ${addUp(sum.terms)}, not ${sum.total}. The effects count as they are written.`;
      return [{ index: from + at, code: 'wrong-sum', message }];
    }),
  );
  const passedOver = new Set<ScriptLine>(lines.filter((_, at) => stranded.has(from + at)));
  const isWhole = passedOver.size === 0;
  const suspects = lines.flatMap((line, head): Suspect[] => {
    if (!line.record || passedOver.has(line) || headingOf(lines, head) !== head) return [];
    const loose = line.who === undefined ? [] : unindentedSteps(lines, head);
    const steps = [...ownSteps(lines, head), ...loose].filter((step) => !passedOver.has(step));
    for (const step of loose) passedOver.add(step);
    const places: readonly ScriptLine[] = lines;
    const found = contradictionsIn(line, steps).map((each) => ({
      ...each,
      // A line with a name would be worked out on its own, and it is the request that has changed.
      index: from + (each.line.who === undefined ? places.indexOf(each.line, head) : head),
    }));
    return found.length > 0 ? [{ head: from + head, lines: [line, ...steps], found }] : [];
  });
  return { lines: isWhole ? lines : [], wrongSums, suspects };
}

function judge(script: Script, { stranded, passages }: Reading): Finding[] {
  const doubtful = passages.filter(({ lines }) => sound.get(lines[0]?.record ?? lines) !== lines);
  return [...stranded, ...doubtful.flatMap((each) => judgePassage(script, each))];
}

function judgePassage(script: Script, { lines, wrongSums, suspects }: Passage): Finding[] {
  const remediesOf = (head: number): Finding['remedies'] => {
    const remedies = correctionsOf(script, head);
    return remedies.length > 0 ? remedies : [CORRECT];
  };
  const heads = wrongSums.map(({ index }) => requestOf(script, index));
  const edited = suspects.flatMap((suspect): Finding[] => {
    if (heads.includes(suspect.head) || isKept(explained, suspect.lines)) return [];
    const found = unexplained(script, suspect);
    if (!found) explained.set(suspect.lines[0]?.record ?? suspect, suspect.lines);
    if (!found) return [];
    const { index, message } = found;
    return [{ index, code: 'edited-record', message, remedies: remediesOf(suspect.head) }];
  });
  if (lines[0]?.record && wrongSums.length + edited.length === 0) sound.set(lines[0].record, lines);
  return [
    ...wrongSums.map((each, at) => ({ ...each, remedies: remediesOf(heads[at] ?? each.index) })),
    ...edited,
  ];
}

/** The first contradiction that the rules would not write themselves. */
function unexplained(
  script: Script,
  { head, found }: Suspect,
): Suspect['found'][number] | undefined {
  const lines = preview(script, head)?.lines;
  // A target that was mistyped cannot be played at all.
  if (!lines) return found.find(({ kind, line }) => kind === 'target' && line.who === undefined);
  const key = ({ kind, line }: Contradiction): string => kind + printStamp(line.record.stamp);
  const steps = [...ownSteps(lines, 0), ...unindentedSteps(lines, 0)];
  const remaining = contradictionsIn(lines[0], steps).map(key);
  return found.find((each) => !remaining.includes(key(each)));
}
