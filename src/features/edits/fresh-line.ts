// Playing from the keyboard leaves a line to type the next request on.
import type { Edit } from '../../notes/span';
import { lineAt, type Page } from '../../workspace/page';
import { actionAround } from '../outline';
import { marginOf } from './asking';

export interface FreshLine {
  /** The given edits, and the one that adds the line if none is there. */
  readonly edits: readonly Edit[];
  /** Its end, in the note as those edits leave it. */
  readonly cursor: { readonly line: number; readonly column: number };
}

/** An empty line at the block's margin, below the action that the line is part of. */
export function freshLineAfter(
  page: Page,
  line: number,
  edits: readonly Edit[],
): FreshLine | undefined {
  const at = lineAt(page, line);
  if (!at) return undefined;
  const { note } = page;
  const { roll } = at;
  const last = roll.lines[actionAround(roll.lines, at.index)[1]]?.line ?? line;
  const margin = marginOf(note, roll);
  const added = edits
    .filter((edit) => edit.line <= last)
    .reduce(
      (sum, { text, line: from, endLine = from }) =>
        sum + text.split('\n').length - 1 - (endLine - from),
      0,
    );
  const cursor = { line: last + added + 1, column: margin.length };

  const below = roll.block.lines[last - roll.block.fence.line];
  if (below?.text.trim() === '') {
    const written = note.lines[below.line] ?? '';
    const tidy = { line: below.line, start: 0, end: written.length, text: margin };
    return { edits: written === margin ? edits : [...edits, tidy], cursor };
  }
  const end = note.lines[last]?.length ?? 0;
  return { edits: [...edits, { line: last, start: end, end, text: `\n${margin}` }], cursor };
}
