import type { Block } from '../../notes/block';
import type { RollBlock } from '../../notes/note';
import { baseName } from '../../notes/paths';
import type { RollLine } from '../../notes/roll-line';
import { requestSearch, type PlacedLine } from '../../notes/roll-parts';
import type { Span } from '../../notes/span';
import type { LineFault } from '../../play/mismatch';
import { play } from '../../play/play';
import { obstacleTo } from '../../play/script';
import { areKnown } from '../../play/short-names';
import { firstWhere } from '../../record/first-where';
import type { NearbyNotes } from '../../workspace/nearby-notes';
import { isUnplayed, scriptOf, type Page, type PageLine } from '../../workspace/page';
import { blockProblems, meantEnd } from './block-problems';
import { correctionProblems } from './corrections';
import { countedTwice } from './counted-twice';
import { doubtfulRecords } from './doubtful-records';
import type { EditMemory } from './edit-memory';
import { editedBlocks } from './edited-blocks';
import { impossibleRecords } from './impossible-records';
import { openComments } from './open-comments';
import { playedTwice } from './played-twice';
import { replacement, type Fix, type Problem } from './problem';
import { untilRecordsChange } from './quiet-checks';
import { recordProblems, strayProblems } from './record-problems';
import { sessionProblems } from './session-problems';
import { tableProblems } from './table-problems';

type LineProblem = Problem & { readonly stranger?: string };

/** The first line and the last. */
export type LineRange = readonly [from: number, to: number];

export async function problemsOf(
  page: Page,
  nearbyNotes: NearbyNotes,
  memory?: EditMemory,
  within?: LineRange,
): Promise<Problem[]> {
  const problems: LineProblem[] = [
    ...fileProblems(page),
    ...blockProblems(page),
    ...openComments(page.note),
    ...(await editedBlocks(page)),
    ...(await checkSessions(page)),
    ...(await checkCopies(page)),
    ...countedTwice(page),
    ...tableProblems(page),
    ...page.note.rolls.flatMap((roll) => correctionProblems(page, roll, memory)),
    ...(within
      ? problemsOfLines(page, requestsWithin(within))
      : [...(await checkRecords(page)), ...problemsOfLines(page, unrecordedIn)]),
    ...(await impossibleRecords(page)),
    ...page.note.strays.flatMap((stray) => strayProblems(page, stray)),
  ];
  const isMarked = ({ span }: Problem): boolean =>
    problems.some((each) => each.span.line === span.line && each.span.start === span.start);
  problems.push(...(memory?.blocks.copiedFigures(page) ?? []).filter((each) => !isMarked(each)));
  const explained: Problem[] = [];
  for (const { stranger, ...problem } of problems) {
    if (within && (problem.span.line < within[0] || problem.span.line > within[1])) continue;
    const alone = stranger !== undefined && page.campaign.folder === undefined;
    explained.push(
      (alone && (await fromNearbyNote(page, nearbyNotes, stranger, problem))) || problem,
    );
  }
  return explained.sort((a, b) => a.span.line - b.span.line);
}

function fileProblems({ path, trouble, note, campaign, isOpen }: Page): Problem[] {
  const span = { line: 0, start: 0, end: 0 };
  const severity = note.blocks.length > 0 ? 'error' : 'warning';
  const own: Problem[] =
    trouble === undefined ? [] : [{ span, severity, code: 'unreadable-note', message: trouble }];
  // Records in a note that is passed over do not count, which the GM must hear of without opening it.
  const others = [...(path === campaign.home || isOpen ? campaign.passedOver : [])]
    .filter(([other]) => other !== path)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return [
    ...own,
    ...others.map(([other, cause]): Problem => ({
      span,
      severity: 'warning',
      code: 'unreadable-note',
      message: `${baseName(other)}: ${cause}`,
    })),
  ];
}

const [checkSessions, checkCopies] = [
  untilRecordsChange(sessionProblems),
  untilRecordsChange(playedTwice),
];

const unrecordedIn = requestSearch(({ record }) => !record);

const checkRecords = untilRecordsChange((page) => problemsOfLines(page, doubtfulRecords(page)));

function requestsWithin([from, to]: LineRange): (roll: RollBlock) => PlacedLine[] {
  return ({ lines }) => {
    const first = firstWhere(lines, ({ line }) => line >= from);
    return lines
      .slice(
        first,
        firstWhere(lines, ({ line }) => line > to),
      )
      .map((line, at) => ({ index: first + at, line }));
  };
}

function problemsOfLines(
  page: Page,
  search: (roll: RollBlock) => readonly PlacedLine[],
): LineProblem[] {
  return page.note.rolls.flatMap((roll) => {
    const found = search(roll);
    if (found.length === 0) return [];
    const script = scriptOf(page, roll);
    return found.flatMap(({ index, line }) => lineProblems(page, { roll, script, index, line }));
  });
}

function lineProblems(page: Page, at: PageLine): LineProblem[] {
  const { line, script, index, roll } = at;
  const { span, record, fault, typed, resultStart = span.start } = line;
  if (!record && roll.block.missingFence !== undefined && line.line > meantEnd(roll.block))
    return [];

  const problems: LineProblem[] = [];
  if (fault) {
    const start = Math.max(resultStart, Math.min(resultStart + fault.at, span.end - 1));
    problems.push({
      span: { ...span, start },
      severity: 'error',
      code: 'bad-record',
      message: fault.message,
    });
  }
  if (record) {
    // A record is a fact, so its request is not judged again; but it must be about somebody.
    const known = line.who === undefined || areKnown(line.who, script.game);
    const planning = known ? undefined : script.plan(index);
    const nobody =
      planning && 'fault' in planning && planning.fault.part === 'who' ? planning.fault : undefined;
    const found = recordProblems(page, at, record);
    if (!nobody) return [...problems, ...found];
    return [
      ...problems,
      faultProblem(line, nobody),
      ...found.filter(({ code }) => code !== nobody.code),
    ];
  }

  const obstacle = obstacleTo(script.plan(index));
  if (obstacle) {
    // In a prepared scene, an earlier line that is still to be played may lift what forbids this one.
    const mayLift = obstacle.code === 'forbidden' && roll.lines.slice(0, index).some(isUnplayed);
    const problem = { ...faultProblem(line, obstacle), ...asTrial(roll.block, obstacle) };
    return [...problems, mayLift ? { ...problem, severity: 'info' } : problem];
  }
  if (!typed) return problems;
  const lowest = (face: number): number => face;
  const trial = play(roll.lines, index, script.game, { dice: lowest, stamps: lowest }, page.verbs);
  if ('fault' in trial) return [faultProblem(line, trial.fault)];
  const message =
    'This result has no stamp, so it changes nothing yet. "Complete" makes it a record.';
  return [
    { span: { ...span, start: resultStart + 1 }, severity: 'warning', code: 'unstamped', message },
  ];
}

/** The fix for a refusal that speaks of a trial block. */
function asTrial({ fence, isTrial }: Block, { message }: LineFault): Pick<Problem, 'fix'> {
  const span = { ...fence, start: fence.end };
  return !isTrial && message.includes('"roll trial"')
    ? { fix: { title: 'Make this block a trial', edit: { ...span, text: ' trial' } } }
    : {};
}

function faultProblem(line: RollLine, fault: LineFault): LineProblem {
  const { code, message, part, start = 0, end } = fault;
  const [from, to] = {
    who: [line.span.start, line.span.start + (line.who?.length ?? 0)],
    phrase: [line.phraseStart, line.requestEnd],
    result:
      line.resultStart === undefined
        ? [line.phraseStart, line.requestEnd]
        : [line.resultStart + 1, line.span.end],
  }[part] as [number, number];
  const exact: Span = {
    line: line.line,
    start: from + start,
    end: end === undefined ? to : from + end,
  };
  const span =
    exact.end > exact.start
      ? exact
      : { ...exact, start: Math.max(line.span.start, exact.start - 1) };
  if (code === 'forbidden' || code === 'waiting') {
    const edit = { line: line.line, start: line.requestEnd, end: line.requestEnd, text: ' anyway' };
    const fix = code === 'forbidden' ? { title: 'Allow it anyway', edit } : undefined;
    const severity = code === 'forbidden' ? 'warning' : 'info';
    const mend = fault.slip && slipFix(line, fault.slip);
    return { span, severity, code, message, fix: mend ?? fix, otherFixes: mend && fix && [fix] };
  }
  return {
    span,
    severity: 'error',
    code,
    message,
    fix: replacement(exact, fault.fix),
    otherFixes: fault.otherFixes?.flatMap((text) => replacement(exact, text) ?? []),
    stranger: fault.name,
  };
}

function slipFix(
  { line, phrase, phraseStart }: RollLine,
  { typed, meant }: NonNullable<LineFault['slip']>,
): Fix | undefined {
  const at = phrase.indexOf(typed);
  const start = phraseStart + at;
  return at < 0 ? undefined : replacement({ line, start, end: start + typed.length }, meant);
}

async function fromNearbyNote(
  page: Page,
  nearbyNotes: NearbyNotes,
  name: string,
  problem: Problem,
): Promise<Problem | undefined> {
  const found = await nearbyNotes.find(name, page.path);
  if (!found) return undefined;
  const edit = {
    line: found.homeLines,
    start: 0,
    end: 0,
    text: `${found.homeLines > 0 ? '\n' : ''}\`\`\`campaign\n\`\`\`\n`,
  };
  return {
    ...problem,
    message: `${name} is in ${baseName(found.path)}, but this note stands alone. Notes share their characters once their folder has a campaign.md with a campaign block.`,
    fix: { title: 'Create campaign.md', path: found.home, edit },
  };
}
