// Removes one action with its steps, however old.
import type { Edit } from '../../notes/span';
import { stepsUnder } from '../../play/result';
import type { Page, PageLine } from '../../workspace/page';
import type { Writing } from './playing';

export function takeBack(page: Page, { roll, index, line }: PageLine): Writing {
  if (!line.record) return { error: 'This line has not been played, so it can just be deleted.' };
  const steps = stepsUnder(roll.lines, index).length;
  const lines = roll.lines.slice(index, index + 1 + steps);
  return {
    edits: lines.map((each) => lineRemoval(page, each.line)),
    text: page.note.lines[line.line]?.slice(line.span.start, line.requestEnd) ?? '',
    game: page.campaign.game,
  };
}

export function lineRemoval({ note }: Page, line: number): Edit {
  return line + 1 < note.lines.length
    ? { line, start: 0, endLine: line + 1, end: 0, text: '' }
    : { line, start: 0, end: note.lines[line]?.length ?? 0, text: '' };
}
