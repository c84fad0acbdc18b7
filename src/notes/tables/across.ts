// Tables whose keys run along a row.
import { boundsOf } from '../../dice/bounds';
import type { Sum } from '../../dice/expression';
import { plainText, type Cell, type Grid } from '../grid';
import { diceAmong, dieFor, dieIn, dieOf, USUAL_SIDES, zerosFace } from './dice';
import { extentOf, readKey } from './keys';
import { isBlank } from './rows';
import { keysOf, type Row, type Unnamed } from './table';

/** Each cell of `keys` that is one, with the cell of `results` in its column. */
function paired(
  keys: readonly Cell[],
  results: (at: number) => Cell[],
  die: Sum | undefined,
): Row[] {
  const zeros = zerosFace(
    die,
    keys.map(({ text }) => text),
  );
  return keys.flatMap((key, at) => {
    const ranges = at > 0 && key !== keys[at - 1] ? readKey(key.text, zeros) : undefined;
    return ranges ? { key, ranges, cells: results(at) } : [];
  });
}

function rises(rows: readonly Row[]): boolean {
  const keys = keysOf(rows);
  return keys.every(({ low }, at) => at === 0 || low === (keys[at - 1]?.high ?? 0) + 1);
}

/** `d6 | 1-2 | 3-6` over `Weather | Rain | Sun`: a table that lies on its side. */
export function tableOnItsSide(header: readonly Cell[], body: Grid['rows']): Unnamed[] {
  const named = dieIn(header[0]?.text ?? '');
  if (!named || header.length < 3 || body.some(([label]) => readKey(label?.text ?? ''))) return [];
  const rows = paired(header, (at) => body.flatMap((cells) => cells[at] ?? []), named.die);
  const die = named.die ?? dieFor(keysOf(rows));
  if (!die || rows.length < header.length - 1 || body.length === 0) return [];
  const columns = body.map(([label]) => plainText(label?.text ?? ''));
  return [
    {
      ...named,
      part: '',
      die,
      header: named.die && header[0]?.span,
      columns,
      rows,
      isDeclared: true,
    },
  ];
}

/** The results head the columns, and each row is a table of its own, as for the spell Teleport. */
export function tablesAcross(
  header: readonly Cell[],
  body: Grid['rows'],
  intro: string,
): Unnamed[] {
  const hasRange = (cells: readonly Cell[]): boolean =>
    cells.some(({ text }, at) => at > 0 && /\d ?[-–—]+ ?\d/.test(text));
  if (header.length < 3 || !body.some(hasRange) || body.every(([label]) => isBlank(label)))
    return [];
  const [named] = diceAmong(header[0]?.text ?? '');
  // The key's own cell is where a result is pointed at.
  const read = (cells: readonly Cell[], die?: Sum): Row[] =>
    paired(
      cells,
      (at) => [
        {
          text: header[at]?.text ?? '',
          span: (cells[at] ?? header[at])?.span ?? { line: 0, start: 0, end: 0 },
        },
      ],
      die,
    );
  const isKeyed = (cells: readonly Cell[]): boolean =>
    cells.slice(1).every((cell) => isBlank(cell) || readKey(cell.text));
  if (!body.slice(0, 3).some(isKeyed)) return [];
  const keyed = body.filter((cells) => isKeyed(cells) && read(cells).length > 0);
  const several = keyed.map((cells) => read(cells)).filter(({ length }) => length > 1);
  const sound = several.filter(rises).map((rows) => extentOf(keysOf(rows)));
  const top = sound.find(({ low }) => low <= 3);
  if (!top || 2 * sound.length < several.length || 2 * keyed.length < body.length) return [];
  const fits = (die: Sum): boolean =>
    boundsOf(die).min === top.low && boundsOf(die).max === top.high;
  // Ranges of ages or levels rise along a row too, but each row of those ends at a figure of its own.
  const isShared = 2 * sound.filter(({ high }) => high === top.high).length > sound.length;
  const isUsual =
    top.low === 1 && (top.high === 100 || (sound.length > 1 && USUAL_SIDES.includes(top.high)));
  const shared = named ?? diceAmong(intro).find(fits) ?? (isUsual ? dieOf(top.high) : undefined);
  if (!shared || !isShared || (named && !fits(named))) return [];
  return keyed.map((cells) => {
    const label = plainText(cells[0]?.text ?? '');
    const [own] = diceAmong(label);
    const part = own ? label.replace(/\s*\(.*\)/, '') : label;
    const die = own ?? shared;
    return { part, die, columns: [], rows: read(cells, die), isDeclared: true };
  });
}
