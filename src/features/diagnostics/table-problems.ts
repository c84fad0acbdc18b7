// Warnings on random tables, with their quick fixes.
import type { Note } from '../../notes/note';
import { mistakesIn, type Mend } from '../../notes/tables/mistakes';
import type { Page } from '../../workspace/page';
import { describeCycle } from '../draws';
import { replacement, type Fix, type Problem } from './problem';

const KEY = /(?:[<>]=|[≤≥]|up to)?(?:(?<=[=≤≥o]) )?-?\d(?:.*\d)?(?: ?[-+]| (?:or|and|&) \p{L}+)?/iu;

/** An empty row, where the one beside it fills a line of a pipe table and begins with its key. */
function addedRow(
  { lines, grids }: Note,
  { kind, span: { line, start }, text }: Mend,
): Fix | undefined {
  const beside = lines[line] ?? '';
  const grid = grids.find((each) => each.line < line && line < each.next);
  const [opening, width] = [beside.slice(0, start), grid?.rows[0]?.length ?? 0];
  if (grid?.kind !== 'pipe' || !/^[\s>]*\|?\s*$/.test(opening)) return undefined;
  // A block id must stay at the end of the table.
  if (kind === 'row below' && /\^[\w-]+[\s|]*$/.test(beside)) return undefined;
  const row = `${opening}${text} |${'  |'.repeat(width - 1)}`;
  const at = kind === 'row below' ? beside.length : 0;
  const edit = { line, start: at, end: at, text: at > 0 ? `\n${row}` : `${row}\n` };
  return { title: `Add a row for ${text}`, edit };
}

function fixFor(note: Note, mend: Mend, isAlone: boolean): Fix | undefined {
  const { kind, span, text } = mend;
  if (kind !== 'key' && kind !== 'die') return addedRow(note, mend);
  // Only the numbers change, so that bold type or a `dice:` span around them stays.
  const written = note.lines[span.line]?.slice(span.start, span.end) ?? '';
  const found = (kind === 'die' ? /d(?:\d+|%)/i : KEY).exec(written);
  const start = span.start + (found?.index ?? 0);
  const fix = found && replacement({ ...span, start, end: start + found[0].length }, text);
  if (!fix) return undefined;
  return isAlone ? fix : { ...fix, title: `Change "${found[0]}" to "${text}"` };
}

export function tableProblems({ path, tableScope, note }: Page): Problem[] {
  return tableScope.tablesIn(path).flatMap((place): Problem[] => {
    const mistakes = mistakesIn(place.table).map(({ span, code, message, mends }): Problem => {
      const [fix, ...otherFixes] = mends.flatMap(
        (mend) => fixFor(note, mend, code !== 'table-gap') ?? [],
      );
      return { span, severity: 'warning', code, message, fix, otherFixes };
    });
    const cycle = place.table.isDeclared ? tableScope.cycleFrom(place) : undefined;
    if (cycle?.at(-1)?.table !== place.table) return mistakes;
    const row = place.table.rows.find((each) =>
      tableScope.nextFrom(each, path).some(({ table }) => table === cycle[1]?.table),
    );
    const span = row?.cells[0]?.span ?? { line: place.table.line, start: 0, end: 0 };
    return [
      ...mistakes,
      { span, severity: 'warning', code: 'table-cycle', message: describeCycle(cycle) },
    ];
  });
}
