import { firstWhere } from '../record/first-where';
import { sharedEnds } from '../record/shared-ends';
import { strandedSteps } from '../record/stranded';
import type { Block, BlockLine } from './block';
import { placed, readRollLines, type RollLine } from './roll-line';
import { onceEachPart, partsAfterEdit, partsOf, requestSearch, type Part } from './roll-parts';

const DRAW = /draw\b/i;

export interface RollBlock {
  readonly block: Block;
  readonly lines: readonly RollLine[];
  readonly parts: readonly Part[];
  /** The same object for as long as the block's text is, wherever it moves. */
  readonly identity: object;
  /** The same for as long as its records are, with their places in it and the lines that lead to them. */
  readonly played: object;
}

/** With the block as it was `before` an edit, only the lines that differ are read again. */
export function rollBlock(block: Block, before?: RollBlock): RollBlock {
  if (before) return edited(block, before);
  // Indexing reads less of a line than this does, so the lines wait until they are asked for.
  let lines: RollLine[] | undefined;
  let parts: Part[] | undefined;
  return {
    block,
    identity: {},
    played: {},
    get lines(): RollLine[] {
      return (lines ??= readRollLines(block));
    },
    get parts(): Part[] {
      return (parts ??= partsOf(this.lines));
    },
  };
}

function edited(block: Block, before: RollBlock): RollBlock {
  const [old, now] = [before.block.lines, block.lines];
  const [head, tail] = sharedEnds<BlockLine>(
    old,
    now,
    (a, b) => a === b || (a.text === b.text && a.column === b.column),
  );
  const [first, by] = [before.block.fence.line + 1, block.fence.line - before.block.fence.line];
  // A slice would keep the whole block's text of that moment in memory, for each line that is typed.
  const fresh = structuredClone(now.slice(head, now.length - tail));
  const [from, to] = [placeAt(before, first + head), placeAt(before, first + old.length - tail)];
  const [typed, below] = [readRollLines({ lines: fresh }), before.lines.slice(to)];
  const lines = movedLines(before.lines.slice(0, from), by).concat(
    typed,
    movedLines(below, by + now.length - old.length),
  );
  const isPlayed = ({ record }: RollLine): boolean => record !== undefined;
  const isInPlace =
    now.length === old.length &&
    typed.length === to - from &&
    below[0]?.who !== undefined &&
    below[0].depth === 0;
  const keepsRecords =
    block.isTrial === before.block.isTrial &&
    ![...typed, ...before.lines.slice(from, to)].some(isPlayed) &&
    (isInPlace || !below.some(isPlayed));
  const isUntouched = head === old.length && head === now.length;
  const isSame = keepsRecords && isUntouched && block.missingFence === before.block.missingFence;
  return {
    block,
    lines,
    parts: isUntouched ? before.parts : partsAfterEdit(before, lines, from, to),
    identity: isSame ? before.identity : {},
    played: keepsRecords ? before.played : {},
  };
}

export function movedLines(lines: readonly RollLine[], by: number): readonly RollLine[] {
  if (by === 0) return lines;
  return lines.map((each) => placed(each, each.line + by, 0, each.span.start, each.span.end));
}

/** The place, among a block's requests, of the first that stands on this line of the note or below it. */
export function placeAt({ lines }: RollBlock, line: number): number {
  return firstWhere(lines, (each) => each.line >= line);
}

const drawingIn = requestSearch(({ phrase }) => DRAW.test(phrase));

/** The requests of a block that may draw from a table. */
export function drawRequests(roll: RollBlock): readonly string[] {
  return drawingIn(roll).map(({ line }) => line.phrase);
}

const hasStranded = onceEachPart((lines) => strandedSteps(lines).size > 0);

/** As `strandedSteps`. A step that is in its place by its own part is so by the whole block. */
export function strandedIn(roll: RollBlock): ReturnType<typeof strandedSteps> {
  return roll.parts.some((part) => hasStranded(roll, part))
    ? strandedSteps(roll.lines)
    : new Map<number, undefined>();
}
