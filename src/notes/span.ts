/** Part of one line. Lines and columns count from 0, columns in UTF-16 units. */
export interface Span {
  readonly line: number;
  readonly start: number;
  readonly end: number;
}

/** New text for a span. Its line ends are `\n`, whatever the note uses. */
export interface Edit extends Span {
  readonly text: string;
  /** The line that `end` is on, where that is a later one. */
  readonly endLine?: number;
}

const LINE_END = /\r\n|\r|\n/;

export function splitLines(text: string): string[] {
  return text.split(text.includes('\r') ? LINE_END : '\n');
}

/** Edits must not overlap. Each line keeps its own line end, and lends it to lines added after it. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  const pieces = text.split(new RegExp(`(${LINE_END.source})`));
  const usualEnd = pieces[1] ?? '\n';
  const lastFirst = edits.toReversed().sort((a, b) => b.start - a.start);
  for (const { line, start, end, endLine = line, text: added } of lastFirst) {
    const old = pieces[2 * line] ?? '';
    const lineEnd = pieces[2 * line + 1] || usualEnd;
    // A byte-order mark is one only while it comes first.
    const mark = Number(line === 0 && old.startsWith('\ufeff'));
    pieces[2 * line] =
      old.slice(0, Math.max(mark, start)) +
      added.replaceAll('\n', lineEnd) +
      (endLine === line ? old.slice(Math.max(mark, end)) : '');
    if (endLine === line) continue;
    pieces.fill('', 2 * line + 1, 2 * endLine);
    pieces[2 * endLine] = pieces[2 * endLine]?.slice(end) ?? '';
  }
  return pieces.join('');
}
