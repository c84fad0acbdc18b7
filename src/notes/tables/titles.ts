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
