import type { Span } from '../../notes/span';

export type CompletionKind = 'name' | 'verb' | 'value' | 'table' | 'key';

/** One entry of a list that is in order, likeliest first. */
export interface Completion {
  readonly label: string;
  readonly kind: CompletionKind;
  /** What it replaces, and the part of that before the cursor. */
  readonly span: Span;
  readonly typed: string;
  readonly text: string;
  /** Such as its bonus. */
  readonly detail?: string;
  /** More must follow it. */
  readonly goesOn: boolean;
}

/** The list is made afresh at each key, so typing reaches whatever this leaves out. */
export const MOST_COMPLETIONS = 100;

/** Where the word under the cursor ends, so that a completion replaces all of it. */
export function endOfWord(line: string, column: number): number {
  const isInWord = /[\p{L}\p{M}\p{N}]$/u.test(line.slice(0, column));
  return (
    column + (isInWord ? (/^[\p{L}\p{M}\p{N}]*/u.exec(line.slice(column))?.[0].length ?? 0) : 0)
  );
}
