// What the stamps show: a session that is missing, or a number that was mistyped.
import type { RollLine } from '../../notes/roll-line';
import { requestSearch } from '../../notes/roll-parts';
import type { Edit } from '../../notes/span';
import { withoutMarks } from '../../record/line';
import { findStamp, printStamp, type Stamp } from '../../record/stamp';
import { opensSession } from '../../state/entries';
import type { Page } from '../../workspace/page';
import type { Fix, Problem } from './problem';

type Played = RollLine & { readonly record: NonNullable<RollLine['record']> };

const NUMBER = /(?<=^new\s+session\s+)\d+/i;
const TOLD = /(?<=\{table: session \d+ -> )\d+/;

/** The records that open a session or follow one of another, each with the record above and below it. */
const edgesIn = requestSearch(({ record }, at, part) => {
  const goesOn = (line?: RollLine): boolean =>
    line !== undefined &&
    line.record?.stamp.session === record?.stamp.session &&
    !opensSession(line);
  return record !== undefined && ![-2, -1, 0, 1].every((by) => goesOn(part[at + by]));
});

export function sessionProblems(page: Page): Problem[] {
  const played = page.note.rolls.flatMap(edgesIn).map(({ line }) => line as Played);
  const sessions = played.length > 0 ? page.campaign.journal.played() : [];
  const problems: (Problem | undefined)[] = [];
  played.forEach((line, at) => {
    const [{ session }, above] = [line.record.stamp, played[at - 1]?.record.stamp];
    const opens = opensSession(line);
    if (!opens && above?.session === session) return;
    const [before, below] = [sessions[sessions.indexOf(session) - 1], played[at + 1]?.record.stamp];
    problems.push(opens ? gap(page, line, before) : mistyped(page, line, before, above, below));
  });
  return problems.filter((each) => each !== undefined);
}

function gap(
  page: Page,
  line: Played,

  before: number | undefined,
): Problem | undefined {
  const { phrase, record, requestEnd } = line;
  const [{ session }, next] = [record.stamp, (before ?? 0) + 1];
  const isMeant = /anyway/i.test(phrase.slice(withoutMarks(phrase).length));
  const isFirstEver = before === undefined && NUMBER.test(phrase) && record.effects.length === 0;
  if (session <= next || isMeant || isFirstEver) return undefined;
  const missing = session - next > 1 ? `sessions ${next} to ${session - 1}` : `session ${next}`;
  return {
    span: { ...line.span, end: requestEnd },
    severity: 'warning',
    code: 'missing-session',
    message: `No note has a record of ${missing}. If one was moved to a hidden or ignored folder, or deleted, all that was gained in it no longer counts.`,
    fix: {
      title: `Nothing was rolled in ${missing}`,
      edit: { line: line.line, start: requestEnd, end: requestEnd, text: ' anyway' },
    },
    otherFixes: renumbering(page, inSession(page, session), next),
  };
}

function mistyped(
  page: Page,
  line: Played,

  before: number | undefined,
  above: Stamp | undefined,
  below: Stamp | undefined,
): Problem | undefined {
  const { journal } = page.campaign;
  const { stamp } = line.record;
  const isFree = (session: number): boolean => !journal.hasEntry(session, stamp.entry);
  const isBetween =
    above !== undefined &&
    above.session === below?.session &&
    [above.entry + 1, below.entry - 1].every((entry) => entry === stamp.entry) &&
    isFree(above.session);
  // Play begins every session but the first with `new session`, as its first entry.
  const isUnopened =
    before !== undefined &&
    !journal.hasEntry(stamp.session, 1) &&
    journal.inSession(stamp.session)[0]?.stamp.entry === stamp.entry;
  const fitting = [above, below].find(
    (each) => each && Math.abs(each.entry - stamp.entry) === 1 && isFree(each.session),
  );
  if (!isBetween && !(isUnopened && (fitting || stamp.session > before + 1))) return undefined;
  const meant = fitting?.session ?? before ?? 1;
  const [fix] = renumbering(page, isUnopened ? inSession(page, stamp.session) : [line], meant);
  const cause = isUnopened
    ? 'which no "new session" began'
    : `and stands among those of session ${meant}`;
  return {
    span: stampEdit(page, line, stamp.session),
    severity: 'warning',
    code: 'mistyped-stamp',
    message: `${printStamp(stamp)} puts this record in session ${stamp.session}, ${cause}.`,
    fix,
  };
}

function inSession({ note }: Page, session: number): Played[] {
  return note.rolls.flatMap(({ lines }) =>
    lines.filter((line): line is Played => line.record?.stamp.session === session),
  );
}

function stampEdit({ note }: Page, { line, span, record }: Played, session: number): Edit {
  const { start = 0, end = 0 } = findStamp(note.lines[line]?.slice(0, span.end) ?? '') ?? {};
  return { line, start, end, text: printStamp({ ...record.stamp, session }) };
}

function renumbering(page: Page, lines: readonly Played[], session: number): Fix[] {
  const [edit, ...more] = lines.flatMap((line) => {
    const number = NUMBER.exec(line.phrase);
    const start = line.phraseStart + (number?.index ?? 0);
    const renamed = number && {
      line: line.line,
      start,
      end: start + number[0].length,
      text: String(session),
    };
    const told = TOLD.exec(page.note.lines[line.line] ?? '');
    const retold = told && {
      line: line.line,
      start: told.index,
      end: told.index + told[0].length,
      text: String(session),
    };
    return [renamed ?? [], retold ?? [], stampEdit(page, line, session)].flat();
  });
  return edit ? [{ title: `This is session ${session}`, edit, more }] : [];
}
