// Requests made outside a roll block: which note takes the record, and the edit that adds it.
import { isProse, readNote, type Note, type RollBlock } from '../../notes/note';
import { baseName } from '../../notes/paths';
import { applyEdits, splitLines, type Edit } from '../../notes/span';
import type { Chance } from '../../play/play';
import type { Planning } from '../../play/planning';
import { obstacleTo } from '../../play/script';
import { takesAnyLine } from '../../players/lines';
import { placesIn } from '../../players/places';
import { compareStamps, findStamp } from '../../record/stamp';
import type { Entry } from '../../state/entries';
import { isNamedAfter } from '../../state/note-copies';
import { lineAt, linesOf, type Page, type PageLine } from '../../workspace/page';
import { sessionAhead, type SessionMark } from '../../workspace/session-marks';
import { addStep, playLine, startSession, type Writing } from './playing';
import { takeBack } from './taking-back';
import { GO_ON, goOn } from './waiting-blows';

/** `@3.4-k7f reroll` asks for a step under that record, wherever it stands, and `take back` removes it. */
function stepAsked(page: Page, request: string): { entry?: Entry; step: string } | undefined {
  const [, first = '', step] = /^\s*(@\S+)\s+(\S.*)$/.exec(request) ?? [];
  const stamp = findStamp(first)?.stamp;
  if (!stamp || step === undefined) return undefined;
  return {
    step,
    entry: inSession(page, stamp.session).find((each) => compareStamps(each.stamp, stamp) === 0),
  };
}

/** A session begins where the GM asks for it. All else follows the session's last record. */
export function destinationOf(page: Page, request: string): string {
  const under = stepAsked(page, request);
  if (under) return under.entry?.path ?? page.path;
  const planning = planningOf(page, request);
  if (planning && opensSession(planning)) return page.path;
  return lastEntry(page)?.path ?? page.path;
}

function lastEntry(page: Page): Entry | undefined {
  return inSession(page, page.campaign.game.session).at(-1);
}

/** A session's records, as the copy of its note that the GM is using has them: the one in view, or the original. */
function inSession({ path, campaign: { journal } }: Page, session: number): readonly Entry[] {
  const entries = journal.inSession(session);
  const holders = new Set(
    entries.flatMap(({ stamp }) => journal.copies(stamp).map((copy) => copy.path)),
  );
  const usedFor = (note: string): string => {
    const family = [...holders].filter(
      (other) =>
        (isNamedAfter(note, other) || isNamedAfter(other, note)) && journal.overlap(note, other),
    );
    if (note === path || family.includes(path)) return path;
    return family.find((other) => isNamedAfter(note, other)) ?? note;
  };
  const used = new Map([...holders].map((note) => [note, usedFor(note)]));
  return entries.flatMap(
    (entry) => journal.copies(entry.stamp).find((copy) => copy.path === used.get(entry.path)) ?? [],
  );
}

/** The later session that the record would stand under, at the end of this note. */
export function sessionAheadAtEnd(page: Page, request: string): SessionMark | undefined {
  const planning = planningOf(page, request);
  if (!planning || obstacleTo(planning) || opensSession(planning)) return undefined;
  return sessionAhead(page, page.note.lines.length);
}

export function playAtEnd(
  page: Page,
  request: string,
  chance: Chance,
  startFirst: boolean,
): Writing {
  const name = page.path.includes('/') ? baseName(page.path) : 'This note';
  if (page.trouble !== undefined)
    return { error: `${name} cannot take the record. ${page.trouble}` };
  const under = stepAsked(page, request);
  if (under) {
    const at = under.entry?.path === page.path ? lineAt(page, under.entry.line) : undefined;
    if (!at) return { error: 'That record is no longer in the notes.' };
    if (under.step === 'take back') return takeBack(page, at);
    if (under.step.startsWith(`${GO_ON} vs `))
      return goOn(page, at, under.step.slice(`${GO_ON} vs `.length).replace(/\s+/g, ' '), chance);
    if (at.script.offers(at.index).some(({ step }) => step === under.step))
      return addStep(page, at, under.step, chance, page.campaign.game);
    return { error: `"${under.step}" is not on offer for that record now.` };
  }
  const slip = slipOf(page, request);
  if ('error' in slip) return slip;

  const mark = startFirst ? sessionAheadAtEnd(page, request) : undefined;
  const start = mark && startSession(page, mark, chance, page.campaign.game);
  if (start && 'error' in start) return start;
  const played = playLine(slip.page, slip.at, chance, start?.game ?? page.campaign.game);
  if ('error' in played) return played;

  const lines = splitLines(textAfter(slip.page.note, played.edits)).slice(1, -1);
  const opens = start !== undefined || opensSession(slip.at.script.plan(slip.at.index));
  const following = opens ? undefined : afterLastRecord(page, lines);
  if (following) return { ...played, edits: [following] };

  const last = page.note.rolls.at(-1);
  const joins = last && endsInLiveBlock(page.note) && takesAnyLine(page.note, last);
  const edits = [
    ...(start?.edits ?? []),
    joins ? intoBlock(page.note, last, lines) : asNewBlock(page.note, lines),
  ];
  if (endsInLiveBlock(readNote(textAfter(page.note, edits), page.note)))
    return { ...played, edits };
  return {
    error: `${name} ends inside a code block or an HTML comment that is never closed, so a record added there would not count. Close it first.`,
  };
}

/** The request in a block of its own, so that it is never read as a step of some earlier line. */
function slipOf(page: Page, request: string): { page: Page; at: PageLine } | { error: string } {
  const text = request.trim();
  if (splitLines(text).length > 1)
    return { error: 'A request is one line. Ask for one at a time.' };
  if (/^(?:```|~~~)/.test(text)) return { error: 'A request cannot begin with a code fence.' };
  const slip = { ...page, note: readNote(fenced([text])) };
  const [at] = linesOf(slip);
  if (!at) return { error: 'There is nothing to play. Ask for something, such as "2d6".' };
  if (at.line.record) return { error: 'This request has been played. Leave out its record.' };
  return { page: slip, at };
}

function planningOf(page: Page, request: string): Planning | undefined {
  const slip = slipOf(page, request);
  return 'error' in slip ? undefined : slip.at.script.plan(slip.at.index);
}

function opensSession(planning: Planning): boolean {
  return 'plan' in planning && planning.plan.opens !== undefined;
}

function closingFence({ block }: RollBlock): number {
  return block.fence.line + block.lines.length + 1;
}

function endsInLiveBlock({ rolls, lines }: Note): boolean {
  const last = rolls.at(-1);
  if (!last || last.block.missingFence !== undefined) return false;
  return lines.slice(closingFence(last) + 1).every(isBlank);
}

/** In that record's block, or in a new one below it where the block would hide or show the line. */
function afterLastRecord(page: Page, lines: readonly string[]): Edit | undefined {
  const { note } = page;
  const entry = lastEntry(page);
  const roll = entry?.path === page.path ? lineAt(page, entry.line)?.roll : undefined;
  if (!roll || roll.block.missingFence !== undefined) return undefined;
  if (takesAnyLine(note, roll)) return intoBlock(note, roll, lines);
  const closing = closingFence(roll);
  const around = placesIn(note).hidden.filter(
    ({ line, next }) => line <= closing && closing < next,
  );
  const below = Math.max(closing + 1, ...around.map(({ next }) => next));
  // A comment's closing mark, and the rest of its paragraph, stay above.
  const line = note.lines.findIndex(
    (text, at) => at >= below && (/^(?:\s*$|#+ )/.test(text) || (at > below && !isProse(note, at))),
  );
  if (line < 0 || note.lines.slice(line).every(isBlank)) return undefined;
  return { line, start: 0, end: 0, text: `\n${fenced(lines)}\n` };
}

/** The opening fence gives a block's margin. Below it, a list's bullet becomes spaces. */
export function marginOf(note: Note, { block: { fence } }: Pick<RollBlock, 'block'>): string {
  const margin = note.lines[fence.line]?.slice(0, fence.start) ?? '';
  return margin.replace('\ufeff', '').replace(/[^>\s]/g, ' ');
}

/** An empty last line is where the GM types next, so it stays last. */
function intoBlock(note: Note, roll: RollBlock, lines: readonly string[]): Edit {
  const text = lines.map((each) => `${marginOf(note, roll)}${each}\n`).join('');
  const last = roll.block.lines.at(-1);
  const line = last && isBlank(last.text) ? last.line : closingFence(roll);
  return { line, start: 0, end: 0, text };
}

function asNewBlock(note: Note, lines: readonly string[]): Edit {
  const [last = '', above = ''] = note.lines.slice(-2).reverse();
  const gap = last !== '' ? '\n\n' : isBlank(above) ? '' : '\n';
  const at = { line: note.lines.length - 1, start: last.length, end: last.length };
  return { ...at, text: `${gap}${fenced(lines)}\n` };
}

function fenced(lines: readonly string[]): string {
  return ['```roll', ...lines, '```'].join('\n');
}

function textAfter(note: Note, edits: readonly Edit[]): string {
  return applyEdits(note.lines.join('\n'), edits);
}

function isBlank(line: string): boolean {
  return line.trim() === '';
}
