// Records in order of play, each with the line that it stands on.
import type { Note, RollBlock } from '../../notes/note';
import { placeAt } from '../../notes/roll-block';
import type { RollLine } from '../../notes/roll-line';
import { keyOf } from '../../record/names';
import type { StampedStep } from '../../record/record';
import { printStamp } from '../../record/stamp';
import { whereIn, type Entry } from '../../state/entries';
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
  const notes = new Map<string, Note | undefined>();
  for (const path of new Set(entries.map((entry) => entry.path)))
    notes.set(path, path === page.path ? page.note : await page.noteAt(path));
  return entries.flatMap((entry) => {
    const [{ path, actor }, note] = [entry, notes.get(entry.path)];
    const place = note && whereIn(note, entry);
    return note && place ? { path, note, actor, ...place } : [];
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

/** The newest records of the open session. */
export async function sessionLog(page: Page, most: number): Promise<LoggedRoll[]> {
  const { game, journal } = page.campaign;
  const all = await locate(page, journal.inSession(game.session).slice(-most));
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
    .offers(placeAt(roll, line.line))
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
  const entries: Entry[] = [];
  for (const session of journal.played().slice(-2).reverse()) {
    const all = entries.length < 4 * MOST_RECENT ? journal.inSession(session) : [];
    for (
      let at = all.length - 1, entry;
      entries.length < 4 * MOST_RECENT && (entry = all[at]);
      at--
    )
      if (isTheirs(entry.actor) || entry.effects.some(({ owner }) => isTheirs(owner)))
        entries.unshift(entry);
  }
  // A line with no name takes the last one above it, though plain dice and table events are nobody's.
  const own = (await locate(page, entries)).filter(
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
