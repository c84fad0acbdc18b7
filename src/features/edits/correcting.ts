// From a request that has been worked out again to the edits that write it down.
import type { Edit } from '../../notes/span';
import { requestOf } from '../../play/own-requests';
import type { Chance } from '../../play/play';
import { actorOf } from '../../play/result';
import { rework, type Reworking } from '../../play/rework';
import { printRecord, printStep } from '../../record/print';
import type { Page, PageLine } from '../../workspace/page';
import { lineRemoval, linesBelow, printLine, type Writing } from './playing';

/** With `afresh`, bonuses come from the request and the sheet, and not from the old records. */
export function correct(page: Page, at: PageLine, chance: Chance, afresh = false): Writing {
  const { script, roll } = at;
  const head = requestOf(script, at.index);
  const reworking = rework(script, head, chance, afresh);
  if ('error' in reworking) return { error: `This cannot be worked out again. ${reworking.error}` };
  const { lines, old } = reworking;
  const edits = editsOf(page, at, reworking);
  if (edits.length === 0) return { error: 'This comes out just as it stands.' };
  const block = [...script.lines.slice(0, head), ...lines];
  const played = lines.flatMap(({ record }, index) =>
    record ? { ...record, actor: actorOf(block, head + index) } : [],
  );
  return {
    edits,
    text: lines.map((line) => printLine(line, lines[0]?.depth ?? 0)).join('\n'),
    game: script.game,
    mending: { roll, old: old.flatMap((index) => roll.lines[index] ?? []), played },
  };
}

function editsOf(page: Page, { roll }: PageLine, { lines, old }: Reworking): Edit[] {
  const head = roll.lines[old[0] ?? -1];
  return old.flatMap((index): Edit[] => {
    const line = roll.lines[index];
    const place = lines.findIndex(({ from }) => from === index);
    const now = lines[place];
    if (!line || !head) return [];
    if (!now) return [lineRemoval(page, line.line)];
    const next = lines.findIndex(({ from }, at) => at > place && from !== undefined);
    const added = lines.slice(place + 1, next < 0 ? undefined : next);
    const below = added.length > 0 ? [linesBelow(page, line, head, added)] : [];
    if (now.who !== line.who || now.phrase !== line.phrase)
      return [{ ...line.span, text: printLine(now, now.depth) }, ...below];
    const { record, resultStart: start = line.span.end } = line;
    if (!record || !now.record || printStep(record) === printStep(now.record)) return below;
    return [{ ...line.span, start, text: ` ${printRecord(now.record)}` }, ...below];
  });
}
