import type { Span } from './span';

export const BLOCK_KINDS = [
  'roll',
  'character',
  'campaign',
  'rules',
  'system',
  'encounter',
] as const;
export type BlockKind = (typeof BLOCK_KINDS)[number];

/** A line inside a fence, without its quote or list prefix. */
export interface BlockLine {
  readonly line: number;
  /** Where `text` would begin if it were laid against the end of the note's line. */
  readonly column: number;
  readonly text: string;
}

export interface Block {
  readonly kind: BlockKind;
  /** The opening fence. */
  readonly fence: Span;
  readonly lines: readonly BlockLine[];
  /** A `roll trial` block: its records count in it, and nowhere else. */
  readonly isTrial?: true;
  /** The fence that would close it, where none of its own does. */
  readonly missingFence?: string;
}
