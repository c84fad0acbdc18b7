// The rest of a full attack whose target fell, turned on someone else.
import { readNote } from '../../notes/note';
import type { RollLine } from '../../notes/roll-line';
import { applyEdits, type Edit } from '../../notes/span';
import type { Chance } from '../../play/play';
import { stepsUnder } from '../../play/result';
import { NO_TARGET, WAITS_FOR_TARGET } from '../../play/script';
import { lineAt, type Page, type PageLine } from '../../workspace/page';
import { playLine, type PlayResult, type Writing } from './playing';

/** Follows a stamp, and is followed by `vs` and a name. */
export const GO_ON = 'go on';

export function waitingBlows({ roll, index }: Pick<PageLine, 'roll' | 'index'>): RollLine[] {
  const steps = roll.lines.slice(index + 1, index + 1 + stepsUnder(roll.lines, index).length);
  return steps.filter(({ record, phrase }) => !record && WAITS_FOR_TARGET.test(phrase));
}

/** As many as it takes to fell the new target. Any others go on waiting. */
export function goOn(start: Page, head: PageLine, target: string, chance: Chance): Writing {
  const blows = waitingBlows(head);
  const [first, last] = [blows[0], blows.at(-1)];
  if (!first || !last) return { error: 'That attack has no blows left.' };
  const after = (page: Page, edits: readonly Edit[]): Page => ({
    ...page,
    note: readNote(applyEdits(page.note.lines.join('\n'), edits), page.note),
  });
  const added = ({ note }: Page): number => note.lines.length - start.note.lines.length;

  let page = start;
  const results: PlayResult[] = [];
  for (const blow of blows) {
    const { game } = results.at(-1) ?? start.campaign;
    if (results.length > 0 && game.fallOf(target)) break;
    const line = blow.line + added(page);
    const column = page.note.lines[line]?.lastIndexOf(NO_TARGET, blow.requestEnd) ?? 0;
    const aimed = after(page, [
      { line, start: column, end: column + NO_TARGET.length, text: target },
    ]);
    const at = lineAt(aimed, line);
    const played = at ? playLine(aimed, at, chance, game) : { error: `"${target}" is not a name.` };
    if ('error' in played) return played;
    results.push(played);
    page = after(aimed, played.edits);
  }
  const edit = {
    line: first.line,
    start: 0,
    endLine: last.line,
    end: start.note.lines[last.line]?.length ?? 0,
    text: page.note.lines.slice(first.line, last.line + added(page) + 1).join('\n'),
  };
  const { game } = results.at(-1) ?? start.campaign;
  return { ...results[0], edits: [edit], text: results.map(({ text }) => text).join('\n'), game };
}
