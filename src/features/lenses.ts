import { misreading, nameOf } from '../state/character';
import { lineAt, scriptOf, unplayedIn, type Page } from '../workspace/page';
import { sessionMarks } from '../workspace/session-marks';
import { libraryLenses } from './definitions/copying';
import { statBlockLenses } from './edits/stat-block-editing';
import { encounterLenses } from './encounters/encounters';
import { guidesOf } from './guides';
import type { Lens, LensChoice } from './lens';
import { mendingsOf } from './mending';
import { tableLenses } from './prose';
import { offersIn, rollLenses } from './roll-lenses';

/** All that can be done with a line, whether or not it has lenses. */
export function offersAt(page: Page, line: number): Lens[] {
  const at = lineAt(page, line);
  if (!at) return lensesOf(page, 'newest').filter(({ span }) => span.line === line);
  const mendings = mendingsOf(at).map((each) => ({ ...each, span: at.line.span }));
  return [...offersIn(page, at.roll, [at.index]).flat(), ...mendings];
}

export function lensesOf(page: Page, choice: LensChoice): Lens[] {
  if (page.libraryPage !== undefined) return libraryLenses(page);
  const sheets = page.note.characters.flatMap((source): Lens[] => {
    const name = nameOf(source);
    if (name === undefined || misreading(name)) return [];
    const span = source.block.fence;
    const guides = guidesOf(page.campaign.game, name).map(({ title }): Lens => ({
      span,
      title,
      action: { kind: 'guide', name },
    }));
    return [{ span, title: 'Sheet', action: { kind: 'sheet', name } }, ...guides];
  });
  return [
    ...sessionLenses(page),
    ...sheets,
    ...statBlockLenses(page),
    ...encounterLenses(page),
    ...tableLenses(page),
    ...blockLenses(page),
    ...page.note.rolls.flatMap((roll) => rollLenses(page, roll, choice)),
  ];
}

function sessionLenses(page: Page): Lens[] {
  const { game, folder } = page.campaign;
  if (folder === undefined && page.note.blocks.length === 0) return [];
  return sessionMarks(page)
    .filter(({ session }) => !game.started || session > game.session)
    .map(({ session, line }) => ({
      span: { line, start: 0, end: 0 },
      title: `Start session ${session}`,
      action: { kind: 'session', session },
    }));
}

/** A line that is forbidden, or that waits, may play once those above it have. */
const MAY_PLAY = ['forbidden', 'waiting', 'refused'];

function blockLenses(page: Page): Lens[] {
  return page.note.rolls.flatMap((roll): Lens[] => {
    const { block } = roll;
    const mayPlay = (index: number): boolean => {
      const planning = scriptOf(page, roll).plan(index);
      return 'plan' in planning || MAY_PLAY.includes(planning.fault.code);
    };
    const waiting = unplayedIn(roll).filter(({ index }) => mayPlay(index)).length;
    return waiting > 1 && block.missingFence === undefined
      ? [{ span: block.fence, title: `Roll all ${waiting}`, action: { kind: 'all' } }]
      : [];
  });
}
