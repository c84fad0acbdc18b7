import { hasRequest, splitLine, type SplitLine } from '../record/line';
import type { Block, BlockLine } from './block';
import type { Span } from './span';

/** A line of a roll block, with its positions counted from the start of the note's line. */
export interface RollLine extends Omit<SplitLine, 'start' | 'end'> {
  readonly line: number;
  /** From its first character to its last, without the comment. */
  readonly span: Span;
}

export function readRollLines(block: Pick<Block, 'lines'>): RollLine[] {
  return block.lines.flatMap((line) => readRollLine(line) ?? []);
}

export function readRollLine({ line, column, text }: BlockLine): RollLine | undefined {
  const split = splitLine(text);
  return hasRequest(split) ? placed(split, line, column, split.start, split.end) : undefined;
}

/** On a line of the note, with each position moved right by `column`. */
export function placed(
  split: Omit<SplitLine, 'start' | 'end'>,
  line: number,
  column: number,
  start: number,
  end: number,
): RollLine {
  const { depth, who, phrase, comment, record, typed, fault, resultStart } = split;
  return {
    line,
    depth,
    who,
    phrase,
    comment,
    record,
    typed,
    fault,
    span: { line, start: column + start, end: column + end },
    phraseStart: column + split.phraseStart,
    requestEnd: column + split.requestEnd,
    resultStart: resultStart === undefined ? undefined : column + resultStart,
  };
}
