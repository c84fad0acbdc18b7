// A roll block as actions: each a request, with the steps that stand under it.
import type { Note } from '../notes/note';
import type { RollLine } from '../notes/roll-line';
import { beginsPassage } from '../record/line';

/** The first and last place, among a block's requests, of the action that a line is part of. */
export function actionAround(lines: readonly RollLine[], index: number): [number, number] {
  let first = index;
  while (first > 0 && !beginsPassage(lines[first] as RollLine)) first--;
  for (let at = first + 1, line; (line = lines[at]); at++) {
    // A re-roll amends the line above it, even where the GM has not indented it.
    const amends = line.who === undefined && line.record?.kept !== undefined;
    if (amends || line.depth > (lines[first]?.depth ?? 0)) continue;
    if (at > index) return [first, at - 1];
    first = at;
  }
  return [first, lines.length - 1];
}

/** The first and last line of each request that has steps under it. */
export function foldsIn({ rolls }: Note): [number, number][] {
  const folds: [number, number][] = [];
  for (const { lines } of rolls)
    lines.forEach(({ line, depth }, index) => {
      let last = index;
      while ((lines[last + 1]?.depth ?? 0) > depth) last++;
      if (last > index) folds.push([line, lines[last]?.line ?? line]);
    });
  return folds;
}
