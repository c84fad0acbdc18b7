// Walks a note's headings, tables and paragraphs in order, and hands each to the gatherer of rows.
import type { Grid } from '../grid';
import { lineSearch } from '../line-search';
import type { Heading, Note } from '../note';
import { GAP, pastedGridAt } from './columns';
import { textOf } from './headings';
import { holdsText, paragraphsIn, type Paragraph } from './paragraphs';
import { piecesIn } from './pieces';
import { Runs } from './runs';
import { isRunningText } from './small-tables';
import type { Found, StatWords, Stretch } from './stats';
import { BY_AGE, statTablesOf } from './tables';

/** It looks back from each digit and line end, since those are few among the letters of a note. */
const VITAL =
  /[\d\r\n](?<=(?<![a-z])(?:hp|hd|[ek]?ac|hit[ _](?:points|dic?e)|armou?r[ _]class|fort(?:itude)?)[^a-z\d\r\n]*[\d\r\n])/i;

/** Far quicker than reading a line, and true of some line of every stat block. */
export const hasVital = (text: string): boolean => text !== '' && VITAL.test(`${text}\n`);

/** How many lines of a stat block may stand over the first such line. */
export const HEAD = 30;

/** Most long paragraphs near a stat block are prose, and need no closer look. */
const mayOpen = (source: string): boolean =>
  source.length < 160 || hasVital(source) || /\b(?:init|CR|XP|size)/i.test(source);

type Part = { readonly line: number; readonly next: number } & (
  { readonly heading: Heading } | { readonly grid: Grid } | { readonly isText: boolean }
);

// A session's note is mostly records, and they speak of hit points.
const vitalLines = lineSearch({ test: hasVital }, true);

const rowsAsText = ({ rows }: Grid): Paragraph[] =>
  rows.map((cells) => {
    const line = cells[0]?.span.line ?? 0;
    return {
      line,
      next: line + 1,
      source: [...new Set(cells)].map(({ text }) => text).join(' | '),
    };
  });

function pastedGrids(note: Note, top: number, vitals: readonly number[], words: StatWords): Grid[] {
  const grids: Grid[] = [];
  for (const line of vitals) {
    const floor = grids.at(-1)?.next ?? top;
    const grid = line >= floor ? pastedGridAt(note, line, floor, words) : undefined;
    const around = grid && note.verbatim.find((each) => each.line <= line && line < each.next);
    if (grid && (!around || holdsText(note, around.line, around.next))) grids.push(grid);
  }
  return grids;
}

/** No table reaches across such a heading, whatever stands around it. */
const partsTables = ({ lines }: Note, { line, text }: Heading): boolean =>
  /^#+ /.test(lines[line] ?? '') && !GAP.test(lines[line]?.trimEnd() ?? '') && !BY_AGE.test(text);

interface Gathered {
  readonly found: readonly Found[];
  /** The lines of the headings from which a reading may start afresh. A stretch's `next` may be one. */
  readonly starts: readonly number[];
}

/** Every stat block that is not a plug-in's data. */
export function printedIn(
  note: Note,
  words: StatWords,
  { line: top, next: bottom }: Stretch,
): Gathered {
  const vitals = vitalLines(note);
  if (vitals.length === 0 && note.grids.every(({ kind }) => kind === 'bullets'))
    return { found: [], starts: [] };
  const isWithin = (line: number): boolean => top <= line && line < bottom;
  const grids = [
    ...note.grids.filter(
      ({ kind, line }) => (kind === 'pipe' || kind === 'html') && isWithin(line),
    ),
    ...pastedGrids(note, top, vitals.filter(isWithin), words),
  ];
  const tables = statTablesOf(grids, note.headings, words);
  if (vitals.length === 0)
    return { found: [...tables.whole, ...tables.parts.values()], starts: [] };

  const [runs, starts] = [new Runs(words), [] as number[]];
  let [from, vital] = [top, 0];
  const isNear = (line: number, next: number): boolean => {
    while ((vitals[vital] ?? Infinity) < line) vital++;
    return runs.isOpen || (vitals[vital] ?? Infinity) < next + HEAD;
  };
  const read = (paragraphs: readonly Paragraph[], isFence = false): void => {
    for (const each of paragraphs) {
      const isWanted = isNear(each.line, each.next) && (runs.isOpen || mayOpen(each.source));
      if (isWanted) runs.paragraph(piecesIn(each, words, runs.awaited), each.depth, isFence);
      else runs.close();
    }
  };
  let fenceEnd = 0;
  const readTo = (to: number): void => {
    const stop = Math.min(to, fenceEnd);
    if (from < stop) read(paragraphsIn(note, from, stop), true);
    from = Math.max(from, stop);
    if (from < to && isNear(from, to)) read(paragraphsIn(note, from, to));
  };
  const parts: Part[] = [
    ...note.verbatim
      .filter(({ line }) => isWithin(line))
      .map((each) => ({ ...each, isText: holdsText(note, each.line, each.next) })),
    ...note.headings
      .filter(({ line }) => top <= line && line <= bottom)
      .map((heading) => ({ ...heading, heading })),
    ...grids.map((grid) => ({ line: grid.line, next: grid.next, grid })),
  ];
  for (const part of parts.sort((a, b) => a.line - b.line)) {
    const { line, next } = part;
    readTo(line);
    if ('isText' in part && part.isText) {
      [from, fenceEnd] = [Math.max(from, line), next];
      continue;
    }
    const isCovered = from > line;
    from = Math.max(from, next);
    if ('heading' in part) {
      const { text: source, level } = part.heading;
      const pieces = isNear(line, next) ? piecesIn({ line, next, source }, words) : [];
      const isApart = runs.heading(textOf(part.heading), level, line, pieces);
      if (isApart && !isCovered && partsTables(note, part.heading)) starts.push(line);
    } else if ('grid' in part) {
      const found = tables.parts.get(line);
      if (found) runs.table(found);
      else if (isRunningText(part.grid, words)) read(rowsAsText(part.grid));
      else if (tables.whole.some((each) => each.line === line)) runs.close();
    }
  }
  readTo(bottom);
  return { found: [...tables.whole, ...runs.all()], starts };
}
