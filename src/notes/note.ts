import { keyOf } from '../record/names';
import { findStamp, type Stamp } from '../record/stamp';
import { BLOCK_KINDS, type Block } from './block';
import { gridsIn, type Grid } from './grid';
import { blockTokens, type Token } from './markdown';
import { readRollLines, type RollLine } from './roll-line';
import { splitLines, type Span } from './span';
import { readYamlBlock, type YamlBlock } from './yaml-block';

export interface RollBlock {
  readonly block: Block;
  readonly lines: readonly RollLine[];
}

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

export interface Note {
  readonly lines: readonly string[];
  /** The first line after any front matter. */
  readonly bodyStart: number;
  readonly blocks: readonly Block[];
  readonly rolls: readonly RollBlock[];
  readonly characters: readonly YamlBlock[];
  readonly campaigns: readonly YamlBlock[];
  readonly headings: readonly Heading[];
  readonly strays: readonly Stray[];
  readonly grids: readonly Grid[];
  /** The first line of each fence and comment, and the line after it. Nothing in them is prose. */
  readonly verbatim: readonly (readonly [number, number])[];
}

const FRONT_MATTER = /^---[^\S\n]*\n(?:(?!\s*(?:```|~~~)).*\n)*?---[^\S\n]*(?:\n|$)/;

export function readNote(text: string): Note {
  const lines = splitLines(text);
  const unmarked = lines.join('\n').replace(/^\ufeff/, '');
  const frontMatter = FRONT_MATTER.exec(unmarked)?.[0] ?? '';
  const bodyStart = splitLines(frontMatter).length - 1;
  const tokens = blockTokens('\n'.repeat(bodyStart) + unmarked.slice(frontMatter.length));

  const blocks: Block[] = [];
  const headings: Heading[] = [];
  const strays: Stray[] = [];
  const verbatim: [number, number][] = [[0, bodyStart]];
  tokens.forEach((token, index) => {
    const [line = 0, next = 0] = token.map ?? [];
    if (token.type === 'heading_open') {
      const title = tokens[index + 1]?.content ?? '';
      headings.push({ line, next, level: Number(token.tag.slice(1)), text: title });
    }
    const block = token.type === 'fence' ? readBlock(token, lines) : undefined;
    if (block) blocks.push(block);
    if (token.type === 'fence' || token.type === 'code_block' || isComment(token))
      verbatim.push([line, next]);
    if (block?.kind !== 'roll' && token.content.includes('=>'))
      strays.push(...straysIn(token, lines));
  });

  const ofKind = (kind: Block['kind']): Block[] => blocks.filter((block) => block.kind === kind);
  return {
    lines,
    bodyStart,
    blocks,
    rolls: ofKind('roll').map((block) => ({ block, lines: readRollLines(block) })),
    characters: ofKind('character').map(readYamlBlock),
    campaigns: ofKind('campaign').map(readYamlBlock),
    headings,
    strays,
    grids: gridsIn(tokens, lines),
    verbatim,
  };
}

export function isProse({ verbatim }: Note, line: number): boolean {
  return !verbatim.some(([first, next]) => first <= line && line < next);
}

function isComment({ type, content }: Token): boolean {
  return type === 'html_block' && /^\s*<!--/.test(content);
}

function contentOf(fence: Token): string[] {
  return fence.content === '' ? [] : fence.content.replace(/\n$/, '').split('\n');
}

/** A fence left open runs to the end of the note, or borrows the closing fence of a later block. */
function isUnclosed(fence: Token): boolean {
  const [open = 0, next = 0] = fence.map ?? [];
  const content = contentOf(fence);
  return next - open - content.length < 2 || content.some((text) => opensFence(text, fence));
}

function opensFence(text: string, fence: Token): boolean {
  return text.trimStart().startsWith(fence.markup);
}

function readBlock(fence: Token, lines: readonly string[]): Block | undefined {
  const language = keyOf(fence.info).split(' ')[0];
  const kind = BLOCK_KINDS.find((each) => each === language);
  if (!kind) return undefined;
  const open = fence.map?.[0] ?? 0;
  const opening = lines[open] ?? '';
  return {
    kind,
    fence: { line: open, start: opening.indexOf(fence.markup), end: opening.trimEnd().length },
    // Each line loses a prefix of its own width, so only its end is a fixed point.
    lines: contentOf(fence).map((text, index) => {
      const line = open + 1 + index;
      return { line, column: (lines[line] ?? '').length - text.length, text };
    }),
    ...(isUnclosed(fence) ? { missingFence: fence.markup } : {}),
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
