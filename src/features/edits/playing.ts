// From a played line to the smallest edits that write it down.
import type { RollBlock } from '../../notes/note';
import type { RollLine } from '../../notes/roll-line';
import type { Edit } from '../../notes/span';
import { isOwnRequest } from '../../play/own-requests';
import { play, stepDepth, type Chance } from '../../play/play';
import { parentOf, stepsUnder } from '../../play/result';
import { Script } from '../../play/script';
import type { ScriptLine } from '../../play/script-line';
import { printRecord } from '../../record/print';
import { standingTotal, type Verdict } from '../../record/record';
import type { GameState } from '../../state/game-state';
import type { Posting } from '../../state/ledger';
import { isUnplayed, linesOf, type Page, type PageLine } from '../../workspace/page';
import type { SessionMark } from '../../workspace/session-marks';

export interface PlayResult {
  readonly edits: readonly Edit[];
  /** The line as played, and the steps added under it. */
  readonly text: string;
  readonly total?: number;
  readonly verdict?: Verdict;
  /** The free text in the line's record. */
  readonly freeText?: string;
  readonly game: GameState;
  /** Where it changes the past. */
  readonly mending?: Mending;
}

export interface Mending {
  readonly roll: RollBlock;
  /** The lines that are replaced or removed, and the records that stand in their place. */
  readonly old: readonly RollLine[];
  readonly played: readonly Posting[];
}

export type Writing = PlayResult | { readonly error: string };

export function playLine(page: Page, at: PageLine, chance: Chance, game: GameState): Writing {
  return playAmong(page, at.line, [...at.roll.lines], chance, game);
}

/** `lines` is the block as play has left it so far, and is brought up to date. */
export function playAmong(
  page: Page,
  line: RollLine,
  lines: ScriptLine[],
  chance: Chance,
  game: GameState,
): Writing {
  if (line.record) return { error: 'This line has been played. "Roll again" makes a new attempt.' };
  if (line.fault) return { error: line.fault.message };
  const from = lines.indexOf(line);
  const { index, depth } = placeFor(new Script(lines, game, page.verbs), from);
  const block =
    depth === line.depth ? lines : lines.toSpliced(from, 1).toSpliced(index, 0, { ...line, depth });
  const played = play(block, index, game, chance, page.verbs);
  if ('fault' in played) return { error: played.fault.message };
  const above = index === from ? undefined : (lines[index] as RollLine);
  lines.splice(from, 1);
  lines.splice(index, 0, ...played.lines);

  const [first, ...steps] = played.lines;
  const raw = page.note.lines[line.line] ?? '';
  const record = `${line.resultStart === undefined ? ' =>' : ''} ${first?.record ? printRecord(first.record) : ''}`;
  const edit = {
    line: line.line,
    start: line.resultStart ?? line.requestEnd,
    end: line.span.end,
    text: record,
  };
  const isAsTyped = !first || (first.who === line.who && first.phrase === line.phrase);
  const request = isAsTyped
    ? raw.slice(line.span.start, line.requestEnd)
    : printLine({ ...first, record: undefined }, first.depth);
  const text = request + raw.slice(line.requestEnd, edit.start) + record;
  const texts = [text, ...steps.map((step) => printLine(step, depth))];

  const start = startAt(raw, line, depth);
  const below = linesBelow(
    page,
    above ?? line,
    { ...line, depth, span: { ...line.span, start } },
    steps,
  );
  if (above) {
    const moved = `\n${raw.slice(0, start)}${text}${raw.slice(edit.end)}${below.text}`;
    return written(played, [lineRemoval(page, line.line), { ...below, text: moved }], texts);
  }
  const edits = edit.end === raw.length ? [{ ...edit, text: record + below.text }] : [edit, below];
  if (!isAsTyped) edits.unshift({ ...line.span, start, end: line.requestEnd, text: request });
  else if (depth !== line.depth)
    edits.unshift({ ...line.span, start, end: line.span.start, text: '' });
  return written(played, edits, texts);
}

/** A request that the editor has indented goes to the margin, below any played steps that it would part from their line. */
function placeFor(script: Script, index: number): { index: number; depth: number } {
  const { lines } = script;
  if (!isOwnRequest(script, index)) return { index, depth: lines[index]?.depth ?? 0 };
  let top = index;
  while (parentOf(lines, top) >= 0) top = parentOf(lines, top);
  const depth = lines[top]?.depth ?? 0;
  let last = index;
  for (let at = index + 1, line; (line = lines[at]) && line.depth > depth; at++)
    if (line.record) last = at;
  return { index: last, depth };
}

/** The column at which a line would begin with a smaller indent. */
function startAt(raw: string, { span, depth: own }: RollLine, depth: number): number {
  let { start } = span;
  for (let width = own; width > depth && /\s/.test(raw.charAt(start - 1)); start--)
    width -= raw.charAt(start - 1) === '\t' ? 4 : 1;
  return start;
}

export function lineRemoval({ note }: Page, line: number): Edit {
  return line + 1 < note.lines.length
    ? { line, start: 0, endLine: line + 1, end: 0, text: '' }
    : { line, start: 0, end: note.lines[line]?.length ?? 0, text: '' };
}

/** The same request as a new line, below the old one and its steps. */
export function rollAgain(page: Page, at: PageLine, chance: Chance, game: GameState): Writing {
  const { who, phrase, depth } = at.line;
  const after = at.index + stepsUnder(at.roll.lines, at.index).length;
  return addLine(page, at, after, { who, phrase, depth }, chance, game);
}

export function addStep(
  page: Page,
  at: PageLine,
  phrase: string,
  chance: Chance,
  game: GameState,
): Writing {
  return addLine(
    page,
    at,
    at.index,
    { phrase, depth: stepDepth(at.roll.lines, at.index) },
    chance,
    game,
  );
}

function addLine(
  page: Page,
  at: PageLine,
  after: number,
  added: ScriptLine,
  chance: Chance,
  game: GameState,
): Writing {
  if (!at.line.record) return { error: 'This line has not been played yet.' };
  const lines: readonly ScriptLine[] = at.roll.lines;
  const played = play(lines.toSpliced(after + 1, 0, added), after + 1, game, chance, page.verbs);
  if ('fault' in played) return { error: played.fault.message };
  const edit = linesBelow(page, at.roll.lines[after] ?? at.line, at.line, played.lines);
  return written(
    played,
    [edit],
    played.lines.map((line) => printLine(line, added.depth)),
  );
}

/** Plays the note's own `new session` line, or else writes one in a new block under the mark. */
export function startSession(
  page: Page,
  mark: SessionMark,
  chance: Chance,
  game: GameState,
): Writing {
  const waiting = linesOf(page, mark.first, mark.last).find(({ roll, line, script, index }) => {
    if (roll.block.isTrial) return false;
    const planning = isUnplayed(line) && script.plan(index);
    return planning && 'plan' in planning && planning.plan.opens === mark.session;
  });
  if (waiting) return playLine(page, waiting, chance, game);

  const played = play([{ phrase: `new session ${mark.session}`, depth: 0 }], 0, game, chance);
  if ('fault' in played) return { error: played.fault.message };
  const lines = played.lines.map((line) => printLine(line, 0));
  const block = ['```roll', ...lines, '```'].join('\n');
  const above = page.note.lines[mark.first - 1];
  const gap = page.note.lines[mark.first]?.trim() ? '\n' : '';
  const edit =
    above === undefined
      ? { line: 0, start: 0, end: 0, text: `${block}\n${gap}` }
      : {
          line: mark.first - 1,
          start: above.length,
          end: above.length,
          text: `\n\n${block}${gap}`,
        };
  return written(played, [edit], lines);
}

function written(
  { lines, game }: { lines: readonly ScriptLine[]; game: GameState },
  edits: readonly Edit[],
  texts: readonly string[],
): PlayResult {
  const record = lines[0]?.record;
  return {
    edits: edits.filter(({ text, start, end, endLine }) => text !== '' || start < end || endLine),
    text: texts.join('\n'),
    total: record && standingTotal(record),
    verdict: record?.verdict,
    freeText: record?.text,
    game,
  };
}

/** New lines under `after`, with the quote or list prefix and the indent of `like`. */
export function linesBelow(
  page: Page,
  after: RollLine,
  like: RollLine,
  lines: readonly ScriptLine[],
): Edit {
  const prefix = page.note.lines[like.line]?.slice(0, like.span.start) ?? '';
  const end = page.note.lines[after.line]?.length ?? 0;
  const text = lines.map((line) => `\n${prefix}${printLine(line, like.depth)}`).join('');
  return { line: after.line, start: end, end, text };
}

export function printLine({ who, phrase, depth, record }: ScriptLine, base: number): string {
  const request = who === undefined ? phrase : `${who}: ${phrase}`;
  return (
    ' '.repeat(Math.max(0, depth - base)) + request + (record ? ` => ${printRecord(record)}` : '')
  );
}
