// Pipe tables, HTML tables and lists, all as rows of cells.
import { Parser } from 'htmlparser2';
import { blockTokens, type Token } from './markdown';
import type { Span } from './span';

export interface Cell {
  /** As written, less any HTML tags. No-break spaces that indent it are kept. */
  readonly text: string;
  readonly span: Span;
}

export interface Grid {
  readonly kind: 'pipe' | 'html' | 'numbered' | 'bullets';
  /** Its first line, and the line after its last. */
  readonly line: number;
  readonly next: number;
  readonly caption?: string;
  /** The number of a list's first item, where that is not 1. */
  readonly start?: number;
  /** A cell that spans columns stands in each. A list has one column, and no header row. */
  readonly rows: readonly (readonly Cell[])[];
  /** Obsidian's `^id`. */
  readonly id?: string;
  /** The same object for as long as the grid's text is, wherever it moves. */
  readonly identity: object;
}

type Unidentified = Omit<Grid, 'id' | 'identity'>;

const ONLY_ID = /^[\s>]*\^([\p{L}\p{N}_-]+)\s*$/u;
const FINAL_ID = /[\s|]\^([\p{L}\p{N}_-]+)[\s|]*$/u;

/** An id stands on the next line, after a blank one, or at the end of the last row. */
function withId(
  { kind, line, next, caption, start, rows }: Unidentified,
  lines: readonly string[],
): Grid {
  let last = next - 1;
  while (last > line && /^[\s>]*$/.test(lines[last] ?? '')) last--;
  const below = /^[\s>]*$/.test(lines[last + 1] ?? '') ? last + 2 : last + 1;
  const own = ONLY_ID.exec(lines[last] ?? '') ?? FINAL_ID.exec(lines[last]?.slice(-200) ?? '');
  const id = (own ?? ONLY_ID.exec(lines[below] ?? ''))?.[1];
  return { kind, line, next, caption, start, id, rows: own ? withoutId(rows) : rows, identity: {} };
}

function withoutId(rows: Grid['rows']): Grid['rows'] {
  const row = (rows.at(-1) ?? []).map((cell) => ({
    ...cell,
    text: ` ${cell.text}`.replace(FINAL_ID, '').trim(),
  }));
  return [...rows.slice(0, -1), ...(row.some(({ text }) => text) ? [row] : [])];
}

function cellAt(text: string, line: number, lines: readonly string[], from: number): Cell {
  const raw = lines[line] ?? '';
  const [first = ''] = text.split(/[|\n]/);
  const start = Math.max(from, raw.indexOf(first, from));
  return { text, span: { line, start, end: Math.min(raw.length, start + text.length) } };
}

function pipeGrid(tokens: readonly Token[], at: number, lines: readonly string[]): Unidentified {
  const [line = 0, next = 0] = tokens[at]?.map ?? [];
  const rows: Cell[][] = [];
  let row = line;
  for (let token; (token = tokens[++at]) && token.type !== 'table_close';) {
    if (token.type === 'tr_open') {
      row = token.map?.[0] ?? row;
      rows.push([]);
    }
    const cells = rows.at(-1);
    if (token.type === 'inline')
      cells?.push(cellAt(token.content, row, lines, cells.at(-1)?.span.end ?? 0));
  }
  return { kind: 'pipe', line, next, rows };
}

function listGrid(tokens: readonly Token[], at: number, lines: readonly string[]): Unidentified {
  const { map, level = 0, type } = tokens[at] ?? {};
  const [line = 0, next = 0] = map ?? [];
  const start = tokens[at]?.attrGet('start') ?? undefined;
  const items: Token[][] = [];
  for (let token; (token = tokens[++at]) && token.level > level;) {
    if (token.type === 'list_item_open' && token.level === level + 1) items.push([token]);
    if (token.type === 'inline') items.at(-1)?.push(token);
  }
  const rows = items.map(([item, ...parts]) => [
    cellAt(parts.map(({ content }) => content).join('\n'), item?.map?.[0] ?? line, lines, 0),
  ]);
  const kind = type === 'ordered_list_open' ? 'numbered' : 'bullets';
  return { kind, line, next, rows, start: start === undefined ? start : Number(start) };
}

const WIDEST = 50;

/** Reads every table that opens in an HTML block. A blank line ends the block, but not the table. */
function htmlGrids(first: number, blockEnd: number, lines: readonly string[]): Unidentified[] {
  const grids: Unidentified[] = [];
  let [line, offset, depth, skipped] = [first, 0, 0, 0];
  let open: { line: number; caption?: string; rows: Cell[][] } | undefined;
  let cell: { text: string; span?: Span; width: number; height: number } | undefined;
  let reaching: { cell: Cell; rows: number }[] = [];
  const here = (): Span => ({
    line,
    start: Math.max(0, parser.startIndex - offset),
    end: Math.max(0, parser.endIndex + 1 - offset),
  });
  const fillFromAbove = (row: Cell[]): void => {
    for (let above; (above = reaching[row.length]) && above.rows-- > 0;)
      row.push({ ...above.cell, text: '' });
  };

  const parser: Parser = new Parser({
    onopentag(name, { colspan, rowspan }): void {
      if (name === 'table' && depth++ === 0) [open, reaching] = [{ line, rows: [] }, []];
      if (name === 'sup') skipped++;
      if (cell && /^(?:br|p|li|div)$/.test(name)) cell.text += ' ';
      if (depth !== 1) return;
      if (name === 'tr') open?.rows.push([]);
      if (/^(?:td|th|caption)$/.test(name))
        cell = {
          text: '',
          width: Math.min(WIDEST, Number(colspan) || 1),
          height: Number(rowspan) || 1,
        };
    },
    ontext(text): void {
      if (!cell || skipped > 0) return;
      cell.text += text;
      if (text.trim() === '') return;
      cell.span =
        cell.span?.line === line ? { ...cell.span, end: here().end } : (cell.span ?? here());
    },
    onclosetag(name): void {
      if (name === 'sup') skipped = Math.max(0, skipped - 1);
      if (name === 'table' && depth > 0 && --depth === 0 && open)
        grids.push({ kind: 'html', next: line + 1, ...open });
      if (depth !== 1 || !cell || !open || !/^(?:td|th|caption)$/.test(name)) return;
      const made = {
        text: cell.text
          .replace(/[ \t\r\n]+/g, ' ')
          .replace(/^ /, '')
          .trimEnd(),
        span: cell.span ?? here(),
      };
      const row = open.rows.at(-1);
      if (name === 'caption') open.caption = made.text;
      else if (row) {
        fillFromAbove(row);
        for (let column = 0; column < cell.width; column++)
          reaching[row.push(made) - 1] = { cell: made, rows: cell.height - 1 };
      }
      cell = undefined;
    },
  });
  for (; line < lines.length && (line < blockEnd || depth > 0); line++) {
    const text = `${lines[line] ?? ''}\n`;
    parser.write(text);
    offset += text.length;
  }
  line--;
  parser.end();
  return grids;
}

function unidentifiedIn(tokens: readonly Token[], lines: readonly string[]): Unidentified[] {
  const grids: Unidentified[] = [];
  tokens.forEach(({ type, map, content, info }, at) => {
    const [line = 0, next = 0] = map ?? [];
    if (type === 'table_open') grids.push(pipeGrid(tokens, at, lines));
    if (type === 'ordered_list_open' || type === 'bullet_list_open')
      grids.push(listGrid(tokens, at, lines));
    if (type === 'fence' && info.startsWith('ad-'))
      grids.push(...unidentifiedIn(blockTokens(content, line + 1), lines));
    const previous = grids.at(-1);
    const isInside = previous?.kind === 'html' && previous.next > line;
    if (type === 'html_block' && !isInside && /<table/i.test(content))
      grids.push(...htmlGrids(line, next, lines));
  });
  return grids;
}

export function gridsIn(tokens: readonly Token[], lines: readonly string[]): Grid[] {
  return unidentifiedIn(tokens, lines).map((grid) => withId(grid, lines));
}

/** A cell's words, without the marks of Markdown around them. */
export function plainText(text: string): string {
  return text
    .replace(/\[\[(?:[^[\]|]*\|)?([^[\]]*)\]\]|\[([^[\]]*)\]\((?:[^()]|\([^()]*\))*\)/g, '$1$2')
    .replace(/<sup>.{0,80}?<\/sup>|\[\^[^[\]]*\]|\^[^\s^]*\^|[*_`]/g, '')
    .replace(/<[^<>\s][^<>]*>|&nbsp;/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();
}
