// One click marks a draw, or the GM's own dice, for the players.
import type { RollBlock } from '../../notes/note';
import { isGmsOwn, readBlock } from '../../players/lines';
import type { Page, PageLine } from '../../workspace/page';
import type { Writing } from './playing';

/** Of these places among a block's requests, those of this session's records that `shown` would show. */
export function showableIn(page: Page, roll: RollBlock, places: readonly number[]): number[] {
  const { game } = page.campaign;
  const isCandidate = (
    line: Pick<RollBlock['lines'][number], 'record' | 'who' | 'phrase'>,
  ): boolean => line.record?.stamp.session === game.session && isGmsOwn(line, page);
  const candidates = new Set(places.filter((at) => roll.lines[at] && isCandidate(roll.lines[at])));
  if (roll.block.isTrial || candidates.size === 0 || game.party().length === 0) return [];
  return readBlock(
    page,
    page.path,
    page.note,
    roll,
    [...candidates].reduce((a, b) => Math.min(a, b)),
  )
    .filter((line) => candidates.has(line.index) && !line.isShown && !line.isSecret)
    .filter(({ parent }) => !parent || !isGmsOwn(parent, page))
    .map(({ index }) => index);
}

export function showLine(page: Page, { roll, index, line }: PageLine): Writing {
  if (showableIn(page, roll, [index]).length === 0)
    return { error: 'This line is already shown, or is marked as secret.' };
  const { requestEnd } = line;
  return {
    edits: [{ line: line.line, start: requestEnd, end: requestEnd, text: ' shown' }],
    text: `${line.phrase} shown`,
    game: page.campaign.game,
  };
}
