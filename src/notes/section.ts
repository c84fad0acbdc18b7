// What one run of a note's lines holds. A section begins at a heading or a fence that is not nested.
import { keyOf } from '../record/names';
import { findStamp, type Stamp } from '../record/stamp';
import { BLOCK_KINDS, type Block, type BlockLine } from './block';
import { gridsIn, type Grid } from './grid';
import type { Token } from './markdown';
import { moved } from './moved';
import { movedLines, rollBlock, type RollBlock } from './roll-block';
import { readCampaignBlock, readRulesBlock } from './rules-block';
import type { Span } from './span';
import { readYamlBlock, type YamlBlock } from './yaml-block';

export interface Heading {
  readonly line: number;
  /** The line after it; an underlined heading takes two. */
  readonly next: number;
  readonly level: number;
  readonly text: string;
}

/** A stamped line that stands outside every live block, and is not an example. */
export interface Stray {
  readonly span: Span;
  readonly stamp: Stamp;
  /** The line of the unclosed fence that has swallowed it. */
  readonly swallowedBy?: number;
}

export interface Contents {
  readonly blocks: readonly Block[];
  readonly rolls: readonly RollBlock[];
  readonly characters: readonly YamlBlock[];
  readonly campaigns: readonly YamlBlock[];
  readonly rules: readonly YamlBlock[];
  readonly encounters: readonly YamlBlock[];
  readonly headings: readonly Heading[];
  readonly strays: readonly Stray[];
  readonly grids: readonly Grid[];
  /** Each fence and comment, up to the line after it. Nothing in them is prose. */
  readonly verbatim: readonly { readonly line: number; readonly next: number }[];
}

export interface Section extends Contents {
  readonly line: number;
  /** The same object for as long as its text is, wherever it moves. */
  readonly identity: object;
}

/** The roll block that began on the same fence before an edit. */
export type Earlier = (block: Block) => RollBlock | undefined;

export function sectionsIn(
  tokens: readonly Token[],
  first: number,
  lines: readonly string[],
  earlier?: Earlier,
): Section[] {
  const grids = gridsIn(tokens, lines);
  const sections: Section[] = [];
  let [from, line, grid] = [0, first, 0];
  for (let at = 0; at <= tokens.length; at++) {
    const token = tokens[at];
    if (token && (token.level > 0 || (token.type !== 'heading_open' && token.type !== 'fence')))
      continue;
    const next = token?.map?.[0] ?? Infinity;
    // Below a link definition, markdown-it reads an underlined heading as it would not at a note's start.
    if (token && /^[-=]$/.test(token.markup) && lines[next - 1]?.trim()) continue;
    let beyond = grid;
    while ((grids[beyond]?.line ?? Infinity) < next) beyond++;
    // An HTML table may run on through what Markdown takes for other blocks.
    if (
      next === line ||
      grids.slice(grid, beyond).some((each) => each.kind === 'html' && each.next > next)
    )
      continue;
    sections.push(
      readSection(tokens.slice(from, at), line, grids.slice(grid, beyond), lines, earlier),
    );
    [from, line, grid] = [at, next, beyond];
  }
  return sections;
}

function readSection(
  tokens: readonly Token[],
  first: number,
  grids: readonly Grid[],
  lines: readonly string[],
  earlier: Earlier | undefined,
): Section {
  const blocks: Block[] = [];
  const headings: Heading[] = [];
  const strays: Stray[] = [];
  const verbatim: { line: number; next: number }[] = [];
  tokens.forEach((token, index) => {
    const [line = 0, next = 0] = token.map ?? [];
    if (token.type === 'heading_open') {
      const title = tokens[index + 1]?.content ?? '';
      headings.push({ line, next, level: Number(token.tag.slice(1)), text: title });
    }
    const block = token.type === 'fence' ? readBlock(token, lines) : undefined;
    if (block) blocks.push(block);
    if (token.type === 'fence' || token.type === 'code_block' || isComment(token))
      verbatim.push({ line, next });
    if (block?.kind !== 'roll' && token.content.includes('=>'))
      strays.push(...straysIn(token, lines));
  });
  const ofKind = (kind: Block['kind']): Block[] => blocks.filter((block) => block.kind === kind);
  return {
    line: first,
    identity: {},
    blocks,
    rolls: ofKind('roll').map((block) => rollBlock(block, earlier?.(block))),
    characters: ofKind('character').map(readYamlBlock),
    campaigns: ofKind('campaign').map(readCampaignBlock),
    rules: blocks.filter(({ kind }) => kind === 'rules' || kind === 'system').map(readRulesBlock),
    encounters: ofKind('encounter')
      .flatMap(partsOf)
      .map((block) => readYamlBlock(block)),
    headings,
    strays,
    grids,
    verbatim,
  };
}

/** One block may hold several encounters, with `---` between them. Each such line stands for a fence. */
function partsOf(block: Block): Block[] {
  const parts = [{ ...block, lines: [] as BlockLine[] }];
  for (const each of block.lines) {
    const { line, column, text } = each;
    if (text.trim() !== '---') parts.at(-1)?.lines.push(each);
    else
      parts.push({
        ...block,
        fence: { line, start: column, end: column + text.length },
        lines: [],
      });
  }
  return parts.filter(({ lines }) => parts.length === 1 || lines.some(({ text }) => text.trim()));
}

/** The lines of a roll block are most of a session's note, so they are moved by the shortest way. */
export function movedSection(section: Section, by: number): Section {
  if (by === 0) return section;
  const blocks = new Map(
    section.blocks.map((block) => [
      block,
      {
        ...block,
        fence: moved(block.fence, by),
        lines: block.lines.map((each) => ({ ...each, line: each.line + by })),
      },
    ]),
  );
  const rolls = section.rolls.map(({ block, identity, played, lines, parts }) => ({
    block: blocks.get(block) ?? block,
    identity,
    played,
    parts,
    lines: movedLines(lines, by),
  }));
  return {
    ...moved({ ...section, blocks: [], rolls: [] }, by),
    blocks: [...blocks.values()],
    rolls,
  };
}

function isComment({ type, content }: Token): boolean {
  return type === 'html_block' && /^\s*<!--/.test(content);
}

function contentOf(fence: Token): string[] {
  const lines = fence.content.split('\n');
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

/** A fence left open runs to the end of the note, or borrows the closing fence of a later block. */
function isUnclosed(fence: Token, content = contentOf(fence)): boolean {
  const [open = 0, next = 0] = fence.map ?? [];
  const borrows =
    fence.content.includes(fence.markup) && content.some((text) => opensFence(text, fence));
  return next - open - content.length < 2 || borrows;
}

function opensFence(text: string, fence: Token): boolean {
  return text.trimStart().startsWith(fence.markup);
}

function readBlock(fence: Token, lines: readonly string[]): Block | undefined {
  const language = keyOf(fence.info).split(' ')[0];
  const kind = BLOCK_KINDS.find((each) => each === language);
  if (!kind) return undefined;
  const open = fence.map?.[0] ?? 0;
  const [opening, content] = [lines[open] ?? '', contentOf(fence)];
  return {
    kind,
    fence: { line: open, start: opening.indexOf(fence.markup), end: opening.trimEnd().length },
    // Each line loses a prefix of its own width, so only its end is a fixed point.
    lines: content.map((text, index) => {
      const line = open + 1 + index;
      return { line, column: (lines[line] ?? '').length - text.length, text };
    }),
    ...(kind === 'roll' && /\btrial\b/.test(keyOf(fence.info)) ? { isTrial: true } : {}),
    ...(isUnclosed(fence, content) ? { missingFence: fence.markup } : {}),
  };
}

function straysIn(token: Token, lines: readonly string[]): Stray[] {
  const [first = 0, next = 0] = token.map ?? [];
  const swallowed = token.type === 'fence' && isUnclosed(token);
  const quotesFence = token.type === 'fence' && /^[\s>]*(?:```|~~~)/m.test(token.content);
  if ((quotesFence && !swallowed) || isComment(token)) return [];
  return lines.slice(first, next).flatMap((text, index) => {
    const found = findStamp(text);
    if (!found || !text.slice(0, found.start).includes('=>')) return [];
    if (!/^\s*(?:#\s.*)?$/.test(text.slice(found.end))) return [];
    const span = { line: first + index, start: found.start, end: found.end };
    return [{ span, stamp: found.stamp, ...(swallowed ? { swallowedBy: first } : {}) }];
  });
}
