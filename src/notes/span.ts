/** Part of one line. Lines and columns count from 0, columns in UTF-16 units. */
export interface Span {
  readonly line: number;
  readonly start: number;
  readonly end: number;
}

/** New text for a span. Its line ends are `\n`, whatever the note uses. */
export interface Edit extends Span {
  readonly text: string;
}

const LINE_END = /\r\n|\r|\n/;

export function splitLines(text: string): string[] {
  return text.split(text.includes('\r') ? LINE_END : '\n');
}

/** Edits must not overlap. Each line keeps its own line end, and lends it to lines added after it. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  const pieces = text.split(new RegExp(`(${LINE_END.source})`));
  const lastFirst = edits.toReversed().sort((a, b) => b.start - a.start);
  for (const { line, start, end, text: added } of lastFirst) {
    const old = pieces[2 * line] ?? '';
    const lineEnd = pieces[2 * line + 1] ?? pieces[1] ?? '\n';
    // A byte-order mark is one only while it comes first.
    const mark = Number(line === 0 && old.startsWith('\ufeff'));
    pieces[2 * line] =
      old.slice(0, Math.max(mark, start)) +
      added.replaceAll('\n', lineEnd) +
      old.slice(Math.max(mark, end));
  }
  return pieces.join('');
}
