import { INVISIBLE, plainlySpaced } from '../record/names';
import { parseRecord, type Reading } from '../record/parse';
import { STRING } from '../record/spelling';
import type { Block, BlockLine } from './block';
import type { Span } from './span';

/** `[who:] phrase [=> record] [# comment]` */
export interface RollLine extends Reading {
  readonly line: number;
  /** The width of its indent inside the block. */
  readonly depth: number;
  /** From its first character to its last, without the comment. */
  readonly span: Span;
  readonly who?: string;
  readonly phrase: string;
  readonly phraseStart: number;
  /** Where the request ends, and where the text after `=>` begins. */
  readonly requestEnd: number;
  readonly resultStart?: number;
}

const ARROW_OR_COMMENT = /=>|#(?=\s|$)/;
const STRING_OR_COMMENT = new RegExp(`${STRING}|#(?=\\s|${INVISIBLE}|$)`, 'gs');
const INDENT = new RegExp(`^(?:\\s|${INVISIBLE})*`);
/** A table's name may hold a colon. */
const WHO = /^(?!draw\s)([^:：[\]]*?)\s*[:：]\s*/i;

export function readRollLines(block: Block): RollLine[] {
  return block.lines.flatMap((line) => readRollLine(line) ?? []);
}

export function readRollLine({ line, column, text }: BlockLine): RollLine | undefined {
  const indent = INDENT.exec(text)?.[0] ?? '';
  const body = text.slice(indent.length);
  const start = column + indent.length;

  const first = ARROW_OR_COMMENT.exec(plainlySpaced(body));
  const request = body.slice(0, first?.index).trimEnd();
  const afterArrow = first?.[0] === '=>' ? first.index + 2 : undefined;
  if (request === '' && afterArrow === undefined) return undefined;

  const result = afterArrow === undefined ? undefined : beforeComment(body.slice(afterArrow));
  const length = afterArrow === undefined ? request.length : afterArrow + (result?.length ?? 0);
  const plain = plainlySpaced(request).trimEnd();
  const [lead = '', who] = WHO.exec(plain) ?? [];
  return {
    line,
    depth: indent.replace(/\p{Cf}/gu, '').replaceAll('\t', '    ').length,
    span: { line, start, end: start + length },
    ...(who ? { who } : {}),
    phrase: plain.slice(lead.length),
    phraseStart: start + lead.length,
    requestEnd: start + request.length,
    ...(afterArrow === undefined ? {} : { resultStart: start + afterArrow }),
    ...(result ? parseRecord(result) : {}),
  };
}

function beforeComment(result: string): string {
  if (!result.includes('#')) return result.trimEnd();
  const comment = [...result.matchAll(STRING_OR_COMMENT)].find(([found]) => found === '#');
  return result.slice(0, comment?.index).trimEnd();
}
