// Most keys in a session are typed inside a roll block, where Markdown has nothing to say.
import type { BlockLine } from './block';
import { hasOddSpaces } from './markdown';
import { rollBlock } from './roll-block';
import { movedSection, type Section } from './section';

/** What could close the fence, be rewritten by markdown-it, or belong to an HTML table around it. */
const MEANINGFUL = /```|~~~|<[/\p{L}]|\0/u;

interface FenceEdit {
  /** The identity of the section before it. */
  readonly before: object;
  /** Counted from the first line of the section. */
  readonly first: number;
  readonly removed: number;
  readonly added: number;
}

/** By a section's identity, the edit that has just made it. */
export const fenceEdits = new WeakMap<object, FenceEdit>();

/**
 * The section after the lines from `first` have been replaced, if they lie inside the closed roll
 * block that opens it, and cannot change where that ends.
 */
export function editedInFence(
  section: Section,
  first: number,
  removed: readonly string[],
  added: readonly string[],
): Section | undefined {
  const [roll, ...rolls] = section.rolls;
  if (!roll) return undefined;
  const { fence, lines: old, missingFence } = roll.block;
  const [from, by] = [first - fence.line - 1, added.length - removed.length];
  const isInside = fence.line === section.line && fence.start === 0 && missingFence === undefined;
  if (!isInside || from < 0 || from + removed.length > old.length) return undefined;
  if ([...removed, ...added].some((text) => MEANINGFUL.test(text) || hasOddSpaces(text)))
    return undefined;

  const below = old.slice(from + removed.length);
  const lines = old.slice(0, from).concat(
    // A slice would keep the whole note's text of that moment in memory, for each line that is typed.
    structuredClone(added).map((text, at): BlockLine => ({ line: first + at, column: 0, text })),
    by === 0 ? below : below.map(({ line, column, text }) => ({ line: line + by, column, text })),
  );
  const block = { ...roll.block, lines };
  const [blocks, verbatim] = [section.blocks.slice(1), section.verbatim.slice(1)];
  const rest = movedSection({ ...section, blocks, rolls, verbatim }, by);
  const [before, identity] = [section.identity, {}];
  fenceEdits.delete(before);
  fenceEdits.set(identity, {
    before,
    first: from + 1,
    removed: removed.length,
    added: added.length,
  });
  return {
    ...rest,
    line: section.line,
    identity,
    blocks: [block, ...rest.blocks],
    rolls: [rollBlock(block, roll), ...rest.rolls],
    verbatim: [{ line: fence.line, next: fence.line + lines.length + 2 }, ...rest.verbatim],
  };
}
