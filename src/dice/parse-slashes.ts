// Slashes that are not division.
import type { Cursor } from './cursor';
import type { Expression } from './expression';

/** The `2d8` of a stat block's hit dice `1/2d8`. */
const SHARE_OF_A_DIE = /([248])d(\d+)/iy;

/** Stat blocks use the slash for more than division. */
export function refuseOtherSlashes(cursor: Cursor, left: Expression, start: number): void {
  const at = cursor.at;
  if (cursor.take(/\+\s*\d+/y))
    cursor.stop('This is the bonus of a further attack. Roll each on a line of its own.', at);
  const isOne = left.kind === 'constant' && left.value === 1;
  const [, parts, sides] = (isOne && cursor.take(SHARE_OF_A_DIE)) || [];
  if (sides === undefined) return;
  const mend = `1d${sides}/${parts ?? ''}`;
  cursor.stop(`For a part of a die, write ${mend}.`, start, mend);
}
