// What each kind of lens does to its note.
import type { Chance } from '../../play/play';
import type { GameState } from '../../state/game-state';
import { lineAt, type Page } from '../../workspace/page';
import { sessionAhead, sessionMarks } from '../../workspace/session-marks';
import type { Action } from '../lens';
import { correct } from './correcting';
import { addStep, playLine, rollAgain, startSession, type Writing } from './playing';
import { playAll } from './run';
import { showLine } from './showing';
import { convert } from './stat-block-editing';
import { takeBack } from './taking-back';

export function playAction(
  page: Page,
  action: Action,
  line: number,
  chance: Chance,
  startFirst: boolean,
): Writing {
  if (page.trouble !== undefined) return { error: page.trouble };
  const mark = startFirst ? sessionAhead(page, line) : undefined;
  if (!mark) return perform(page, action, line, chance, page.campaign.game);
  const start = startSession(page, mark, chance, page.campaign.game);
  if ('error' in start) return start;
  const played = perform(page, action, line, chance, start.game);
  return 'error' in played ? played : { ...played, edits: [...start.edits, ...played.edits] };
}

function perform(
  page: Page,
  action: Action,
  line: number,
  chance: Chance,
  game: GameState,
): Writing {
  if (action.kind === 'all') return playAll(page, line, chance, game);
  if (action.kind === 'convert') return convert(page, line, action.name);
  if (action.kind === 'session') {
    const mark = sessionMarks(page).find(({ session }) => session === action.session);
    return mark
      ? startSession(page, mark, chance, game)
      : { error: `Nothing here announces session ${action.session}.` };
  }
  const at = lineAt(page, line);
  if (!at) return { error: `Line ${line + 1} is not a request in a roll block.` };
  if (action.kind === 'takeBack') return takeBack(page, at);
  if (action.kind === 'show') return showLine(page, at);
  if (action.kind === 'correct') return correct(page, at, chance, action.afresh);
  const own = at.roll.block.isTrial ? at.script.game : game;
  if (action.kind === 'step') return addStep(page, at, action.step, chance, own);
  return (action.kind === 'play' ? playLine : rollAgain)(page, at, chance, own);
}
