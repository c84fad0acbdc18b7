// Typing a request changes no record, so a check of the records that found nothing need not run again.
import { isSameList } from '../../record/same-list';
import type { GameState } from '../../state/game-state';
import type { Page } from '../../workspace/page';
import type { Problem } from './problem';

/** `check` must depend on nothing but the note's records, the journal and the state of play. */
export function untilRecordsChange<Found extends Problem>(
  check: (page: Page) => Found[] | Promise<Found[]>,
): (page: Page) => Promise<Found[]> {
  const quiet = new WeakMap<GameState, Map<string, readonly unknown[]>>();
  return async (page) => {
    const { game, journal } = page.campaign;
    const now = [journal.revision, ...page.note.rolls.map(({ played }) => played)];
    const byNote = quiet.get(game) ?? new Map<string, readonly unknown[]>();
    const then = byNote.get(page.path);
    if (then && isSameList(then, now)) return [];
    const problems = await check(page);
    if (problems.length === 0) quiet.set(game, byNote.set(page.path, now));
    return problems;
  };
}
