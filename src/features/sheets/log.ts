// Records in order of play, each with the line that it stands on.
import type { Note, RollBlock } from '../../notes/note';
import type { RollLine } from '../../notes/roll-line';
import { keyOf } from '../../record/names';
import type { StampedStep } from '../../record/record';
import { compareStamps, printStamp } from '../../record/stamp';
import type { Entry } from '../../state/entries';
import { scriptOf, type Page } from '../../workspace/page';

export interface Located {
  readonly path: string;
  readonly note: Note;
  readonly roll: RollBlock;
  readonly line: RollLine;
  readonly record: StampedStep;
  /** Whose line it is: the nearest name at or above it. */
  readonly actor?: string;
}

export interface LoggedRoll {
  readonly path: string;
  readonly line: number;
  /** `who: phrase`, as typed. */
  readonly request: string;
  /** It is indented under another line. */
  readonly isStep: boolean;
  readonly record: StampedStep;
  /** The steps that could be added under it now, such as a re-roll. Only the newest have any. */
  readonly offers?: readonly { readonly title: string; readonly request: string }[];
}

export async function locate(page: Page, entries: readonly Entry[]): Promise<Located[]> {
  const notes = new Map<string, Map<number, Omit<Located, 'record' | 'actor'>>>();
  for (const path of new Set(entries.map((entry) => entry.path))) {
    const note = path === page.path ? page.note : await page.noteAt(path);
    notes.set(
      path,
      new Map(
        note?.rolls.flatMap((roll) =>
          roll.lines.map((line) => [line.line, { path, note, roll, line }] as const),
        ),
      ),
    );
  }
  return entries.flatMap(({ path, line, stamp, actor }) => {
    const found = notes.get(path)?.get(line);
    const record = found?.line.record;
    return found && record && compareStamps(record.stamp, stamp) === 0
      ? { ...found, record, actor }
      : [];
  });
}

function logged({ path, line, roll, record }: Located): LoggedRoll {
  const request = line.who === undefined ? line.phrase : `${line.who}: ${line.phrase}`;
  return {
    path,
    line: line.line,
    request,
    isStep: line.depth > (roll.lines[0]?.depth ?? 0),
    record,
  };
}

export async function sessionLog(page: Page, session: number): Promise<LoggedRoll[]> {
  const all = await locate(page, page.campaign.journal.inSession(session));
  return all.map((each, at) =>
    at < all.length - MOST_RECENT ? logged(each) : withOffers(page, each),
  );
}

/** More lines than one action of a whole party writes. */
const LONGEST_ACTION = 60;

/** The line that heads the session's last records. */
export async function newestAction(page: Page): Promise<Located | undefined> {
  const { game, journal } = page.campaign;
  const last = await locate(page, journal.inSession(game.session).slice(-LONGEST_ACTION));
  return last.findLast((each) => !logged(each).isStep);
}

const MOST_RECENT = 8;

function withOffers(page: Page, located: Located): LoggedRoll {
  const { roll, line, record } = located;
  const allowed = scriptOf(page, roll)
    .offers(roll.lines.indexOf(line))
    .filter(({ plan }) => plan.forbidden === undefined);
  return {
    ...logged(located),
    offers: allowed.map(({ step, plan }) => ({
      title: plan.title,
      request: `${printStamp(record.stamp)} ${step}`,
    })),
  };
}

/** What someone has rolled, or had done to them, newest first. */
export async function recentRolls(page: Page, name: string): Promise<LoggedRoll[]> {
  const isTheirs = (who: string | undefined): boolean =>
    who !== undefined && keyOf(who) === keyOf(name);
  const { journal } = page.campaign;
  const entries = journal
    .played()
    .slice(-2)
    .flatMap((session) => journal.inSession(session))
    .filter(
      ({ actor, effects }) => isTheirs(actor) || effects.some(({ owner }) => isTheirs(owner)),
    );
  // A line with no name takes the last one above it, though plain dice and table events are nobody's.
  const own = (await locate(page, entries.slice(-4 * MOST_RECENT))).filter(
    (each) =>
      each.line.who !== undefined ||
      logged(each).isStep ||
      each.record.effects.some(({ owner }) => isTheirs(owner)),
  );
  return own
    .slice(-MOST_RECENT)
    .reverse()
    .map((each) => withOffers(page, each));
}
