import { baseName } from '../notes/paths';
import type { GameState } from '../state/game-state';
import type { Page } from './page';

/** A heading or a file name that announces a session. */
export interface SessionMark {
  readonly session: number;
  /** Where its lens stands. */
  readonly line: number;
  /** The first and last line that it covers. */
  readonly first: number;
  readonly last: number;
}

const TITLE = /^\P{L}*session[\s_#-]*(\d{1,5})(?!\d|-\d\d-)/iu;

/** Later marks lie inside earlier ones, or after them. */
export function sessionMarks({ path, note }: Page): SessionMark[] {
  const marks = note.headings.flatMap(({ text, line, next, level }, index): SessionMark[] => {
    const number = TITLE.exec(text)?.[1];
    if (number === undefined) return [];
    const end = note.headings.slice(index + 1).find((heading) => heading.level <= level);
    return [{ session: Number(number), line, first: next, last: (end?.line ?? Infinity) - 1 }];
  });
  const number = TITLE.exec(baseName(path))?.[1];
  if (number === undefined) return marks;
  const session = Number(number);
  const titled = marks.find((mark) => mark.session === session);
  const title = note.headings[0]?.level === 1 ? note.headings[0] : undefined;
  const { line, first } = titled ?? {
    line: title?.line ?? note.bodyStart,
    first: title?.next ?? note.bodyStart,
  };
  return [{ session, line, first, last: Infinity }, ...marks.filter((mark) => mark !== titled)];
}

/** The session that a line stands under, when that is later than the one being played. */
export function sessionAhead(
  page: Page,
  line: number,
  { session, started }: GameState = page.campaign.game,
  marks: readonly SessionMark[] = sessionMarks(page),
): SessionMark | undefined {
  if (
    page.note.rolls.findLast(
      ({ block }) => block.fence.line <= line && line <= block.fence.line + block.lines.length,
    )?.block.isTrial
  )
    return undefined;
  const mark = marks.findLast(({ first, last }) => first <= line && line <= last);
  return started && mark && mark.session > session ? mark : undefined;
}
