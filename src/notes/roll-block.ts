import { sharedEnds } from '../record/shared-ends';
import type { Block, BlockLine } from './block';
import { readRollLines, type RollLine } from './roll-line';

export interface RollBlock {
  readonly block: Block;
  readonly lines: readonly RollLine[];
  /** The same object for as long as the block's text is, wherever it moves. */
  readonly identity: object;
}

/** With the block as it was `before` an edit, only the lines that differ are read again. */
export function rollBlock(block: Block, before?: RollBlock): RollBlock {
  if (before) return edited(block, before);
  // Indexing reads less of a line than this does, so the lines wait until they are asked for.
  let lines: RollLine[] | undefined;
  return {
    block,
    identity: {},
    get lines(): RollLine[] {
      return (lines ??= readRollLines(block));
    },
  };
}

function edited(block: Block, before: RollBlock): RollBlock {
  const [old, now] = [before.block.lines, block.lines];
  const [head, tail] = sharedEnds<BlockLine>(
    old,
    now,
    (a, b) => a.text === b.text && a.column === b.column,
  );
  const [first, by] = [before.block.fence.line + 1, block.fence.line - before.block.fence.line];
  // A slice would keep the whole block's text of that moment in memory, for each line that is typed.
  const fresh = structuredClone(now.slice(head, now.length - tail));
  const lines = [
    ...movedLines(
      before.lines.filter(({ line }) => line < first + head),
      by,
    ),
    ...readRollLines({ lines: fresh }),
    ...movedLines(
      before.lines.filter(({ line }) => line >= first + old.length - tail),
      by + now.length - old.length,
    ),
  ];
  const isSame =
    head === old.length && head === now.length && block.missingFence === before.block.missingFence;
  return { block, lines, identity: isSame ? before.identity : {} };
}

export function movedLines(lines: readonly RollLine[], by: number): readonly RollLine[] {
  if (by === 0) return lines;
  return lines.map((each) => ({
    ...each,
    line: each.line + by,
    span: { ...each.span, line: each.line + by },
  }));
}
