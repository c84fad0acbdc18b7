// What names a table, where it has no caption.
import { plainText, type Grid } from '../grid';

/** A first row of one cell, across the whole width. */
export function bannerOf({ rows: [first = []] }: Grid): string | undefined {
  return first.length > 1 && first[0] === first.at(-1) ? first[0]?.text : undefined;
}

/** A line of bold type over a table names it, even with a span that rolls it in between. */
export function boldTitle(lines: readonly string[], line: number): string | undefined {
  const above = lines
    .slice(Math.max(0, line - 4), line)
    .findLast((text) => !/^[\s>]*(?:`dice[^`]*`\s*)?$/.test(text));
  return (
    plainText(/^[\s>]*\*\*([^*]{1,80})\*\*\s*$/.exec(above ?? '')?.[1] ?? '').replace(/:$/, '') ||
    undefined
  );
}

/** The end of the paragraph over a table, however its lines are wrapped. */
export function wordsAbove(lines: readonly string[], line: number): string {
  const isEmpty = (at: number): boolean => /^[\s>]*$/.test(lines[at] ?? '');
  const end = isEmpty(line - 1) ? line - 1 : line;
  let start = end;
  while (
    start > Math.max(0, end - 5) &&
    !isEmpty(start - 1) &&
    !/^[\s>]*\|/.test(lines[start - 1] ?? '')
  ) {
    if (/^\W*Table:|^#/i.test(lines[--start] ?? '')) break;
  }
  return lines.slice(start, Math.max(0, end)).join(' ').slice(-300);
}
