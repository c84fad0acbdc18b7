// Divides a block of definitions by its indents alone, so that a slip in one leaves the others whole.
import type { BlockLine } from './block';

/** One definition under its heading, or else one entry at the top of the block. */
export interface Piece {
  readonly heading?: BlockLine;
  readonly lines: readonly [BlockLine, ...BlockLine[]];
  /** It does not line up with the definitions around it. */
  readonly isAskew?: boolean;
}

interface Line {
  readonly source: BlockLine;
  readonly indent: number;
  /** What follows its key. Nothing if it has no key. */
  readonly value?: string;
  readonly isItem: boolean;
}

type Run = [Line, ...Line[]];

const KEYED = /^(?:"[^"]*"|[^:：{}[\]]+?)(?::\*\*|[:：])\s*(.*)$/;
const ITEM = /^[-•*‐-―−]\s/;

function lineOf(source: BlockLine): Line | undefined {
  const { text: whole } = source;
  const text = (whole.includes('#') ? whole.replace(/(?:^|\s)#.*/, '') : whole).trim();
  if (text === '') return undefined;
  const margin = whole.length - whole.trimStart().length;
  const indent = whole.includes('\t')
    ? whole.slice(0, margin).replaceAll('\t', '    ').length
    : margin;

  return { source, indent, value: KEYED.exec(text)?.[1], isItem: ITEM.test(text) };
}

/** The brackets that would close those which a text leaves open. */
export function missingBrackets(text: string): string {
  const open: string[] = [];
  for (const [mark] of text.replace(/"[^"\n]*"|(?:^|\s)#.*/g, '').matchAll(/[[\]{}]/g)) {
    if (mark === '{' || mark === '[') open.unshift(mark === '{' ? '}' : ']');
    else if (mark === open[0]) open.shift();
  }
  return open.join('');
}

/** A name with its rules below it or in braces, which one rule seldom looks like. */
function looksDefined({ value }: Line): boolean {
  return value === '' || /^(?:\[\s*)?\{/.test(value ?? '');
}

/** Whether a line can be more of what a run of lines holds. */
function continues([first, second]: Run, line: Line): boolean {
  if (/^\s*[\]}]/.test(line.source.text)) return true;
  if (line.indent <= first.indent) return line.isItem && !first.isItem && first.value === '';
  if (line.value === undefined) return true;
  if (first.value === '') return line.indent >= (second ?? line).indent;
  return first.isItem || !looksDefined(first) || missingBrackets(first.value ?? '') !== '';
}

interface Group {
  readonly heading: Line;
  readonly runs: Run[];
}

/** The indent that most of a heading's definitions have. */
function usualIndent({ runs }: Group): number | undefined {
  const counts = new Map<number, number>();
  for (const [first] of runs)
    counts.set(first.indent, (counts.get(first.indent) ?? 0) + Number(looksDefined(first)));
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

function groupsIn(lines: readonly Line[]): Group[] {
  const groups: Group[] = [];
  for (const line of lines) {
    const [before, group] = [groups.at(-2), groups.at(-1)];
    const run = group?.runs.at(-1);
    const isTop = line.indent <= (lines[0]?.indent ?? 0) && line.value !== undefined;
    if (!group || (isTop && !line.isItem)) groups.push({ heading: line, runs: [] });
    else if (run && continues(run, line)) run.push(line);
    else if (before && hasSlippedOut(group, before, line)) {
      groups.pop();
      before.runs.push([group.heading, ...group.runs.flat()], [line]);
    } else group.runs.push([line]);
  }
  return groups;
}

/** Whether what seemed a heading is a definition that lost its indent, since its neighbours go on. */
function hasSlippedOut({ heading, runs }: Group, before: Group, line: Line): boolean {
  const isWhole =
    heading.value === ''
      ? runs.length > 0 && runs.every(([rule]) => !looksDefined(rule) && rule.indent > line.indent)
      : runs.length === 0 && !continues([heading], line);
  return isWhole && looksDefined(line) && line.indent === usualIndent(before);
}

export function piecesOf(block: readonly BlockLine[]): Piece[] {
  const sources = ([first, ...more]: Run): Piece['lines'] => {
    // Blank lines and `#` mean something inside a text of several lines.
    const from = first.source.line - (block[0]?.line ?? 0);
    const length = (more.at(-1) ?? first).source.line - first.source.line;
    return [first.source, ...block.slice(from + 1, from + 1 + length)];
  };
  return groupsIn(block.flatMap((each) => lineOf(each) ?? [])).flatMap((group): Piece[] => {
    const { heading, runs } = group;
    if (heading.value !== '' || runs.length === 0)
      return [{ lines: sources([heading, ...runs.flat()]) }];
    const usual = usualIndent(group);
    return runs.map((run) => ({
      heading: heading.source,
      lines: sources(run),
      isAskew: run[0].indent !== usual,
    }));
  });
}

/** Whether a piece that is askew is a definition, and not a rule of the one above it. */
export function isDefinition({ lines: [first] }: Piece): boolean {
  const line = lineOf(first);
  return line !== undefined && looksDefined(line);
}
