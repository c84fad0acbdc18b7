// The prose that the GM has marked for the players, and where each passage stands in the story.
import { isProse, type Note } from '../notes/note';
import type { Page } from '../workspace/page';
import { sessionMarks } from '../workspace/session-marks';
import type { PlayedLine } from './lines';
import {
  asReadAloud,
  headingsOver,
  hiddenAround,
  placesIn,
  type Callout,
  type Stretch,
} from './places';
import type { Beat } from './story';
import type { ToldBeat } from './teller';

const KINDS = ['players', 'shown'];
const LATER = /^\W*(?:next|later|upcoming|prep|plans?|to ?do|for next|notes for)\b/i;

/** The story with the passages of its session put in. */
export function withPassages(
  page: Page,
  session: number,
  played: readonly PlayedLine[],
  told: readonly ToldBeat[],
): Beat[] {
  const home = page.campaign.journal.noteThatBegan(session);
  const notes = new Map(played.map(({ line }) => [line.path, line.note]));
  const before = new Map<number, Beat[]>();
  for (const [path, note] of notes) {
    const own = told.flatMap(({ line }, at) => (line.path === path ? { at, line: line.line } : []));
    const open = played.flatMap(({ line, isSecret }) =>
      line.path === path && !isSecret ? line.line : [],
    );
    for (const callout of placesIn(note).callouts) {
      if (!KINDS.includes(callout.kind) || hiddenAround(note, callout.line)) continue;
      const section = sectionAround(note, callout.line);
      const isInside = (line: number): boolean => section.line <= line && line < section.next;
      const isReached = open.some(isInside)
        ? sessionAt(note, callout.line, section) === session
        : path === home && isOfSession({ ...page, path, note }, section, session);
      if (!isReached) continue;
      const next = own.filter(({ line }) => line > callout.line).sort((a, b) => a.at - b.at)[0];
      const last = own.findLast(({ line }) => line < callout.line);
      const at = next && (isInside(next.line) || !last) ? next.at : (last?.at ?? -1) + 1;
      before.set(at, [...(before.get(at) ?? []), ...beatsOf(note, callout)]);
    }
  }
  return [
    ...told.flatMap(({ beat }, at) => [...(before.get(at) ?? []), beat]),
    ...(before.get(told.length) ?? []),
  ];
}

/** From the heading above a line to the next heading. */
function sectionAround({ headings, lines }: Note, line: number): Stretch {
  return {
    line: headings.findLast((heading) => heading.line <= line)?.line ?? 0,
    next: headings.find((heading) => heading.line > line)?.line ?? lines.length,
  };
}

function sessionsIn({ rolls }: Note, { line, next }: Stretch): (number | undefined)[] {
  return rolls
    .flatMap(({ lines }) => lines)
    .filter((each) => line <= each.line && each.line < next)
    .map(({ record }) => record?.stamp.session);
}

/** That of the first record after a line in its section, or else of the last one before it. */
function sessionAt(note: Note, line: number, section: Stretch): number | undefined {
  return (
    sessionsIn(note, { ...section, line }).find(Number.isInteger) ??
    sessionsIn(note, { ...section, next: line }).findLast(Number.isInteger)
  );
}

/** A section of the session's own note with no open roll in it: talk, unless it is still to come. */
function isOfSession(page: Page, section: Stretch, session: number): boolean {
  const { note } = page;
  if (sessionsIn(note, section).some((each) => each !== session)) return false;
  const mark = sessionMarks(page).findLast(
    ({ line, last }) => line <= section.line && section.line <= last,
  );
  const earlier = sessionsIn(note, { line: 0, next: section.line }).findLast(Number.isInteger);
  if ((mark?.session ?? earlier ?? session) !== session) return false;
  const isAfterPlay = !sessionsIn(note, { ...section, next: Infinity }).includes(session);
  return !isAfterPlay || !headingsOver(note, section.line).some((text) => LATER.test(text));
}

/** A callout or a fence inside a passage is no part of it. */
function beatsOf(note: Note, { line, next, depth, title }: Callout): Beat[] {
  const inner = placesIn(note).callouts.filter((each) => line < each.line && each.line < next);
  const margin = new RegExp(`^(?:\\s*> ?){${depth}}`);
  let isInner = false;
  const lines = note.lines.slice(line + 1, next).map((quoted, after) => {
    const [at, text] = [line + 1 + after, quoted.replace(margin, '')];
    // A callout's paragraph goes on, quoted or not, up to a blank line.
    isInner =
      inner.some((each) => each.line <= at && at < each.next) || (isInner && text.trim() !== '');
    return isInner || !isProse(note, at) ? '' : text;
  });
  // The title may open a comment that the lines below it close.
  const [heading = '', ...rest] = asReadAloud(`.${[title, ...lines].join('\n')}`)
    .slice(1)
    .split('\n');
  const text = rest.join('\n').trim();
  return [
    ...(heading.trim() ? [{ kind: 'scene', title: heading.trim() } as const] : []),
    ...(text ? [{ kind: 'passage', text } as const] : []),
  ];
}
