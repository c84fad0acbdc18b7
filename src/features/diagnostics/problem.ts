import type { Edit, Span } from '../../notes/span';
import type { Action } from '../lens';

export interface Problem {
  readonly span: Span;
  readonly severity: 'error' | 'warning' | 'info';
  readonly code: string;
  readonly message: string;
  readonly fix?: Fix;
  /** Where an edit has several meanings, the fix for each of the others. */
  readonly otherFixes?: readonly Fix[];
  /** Quick fixes that are worked out when they are chosen, since they may roll. They come first. */
  readonly remedies?: readonly Remedy[];
  readonly related?: readonly Related[];
}

export interface Remedy {
  readonly title: string;
  readonly action: Action;
}

export interface Related {
  readonly path: string;
  readonly line: number;
  readonly message: string;
}

export interface Fix {
  readonly title: string;
  readonly edit: Edit;
  /** Further edits to the same note. */
  readonly more?: readonly Edit[];
  /** Another note than the problem's, to be created if it is not there. */
  readonly path?: string;
}

export function fixesOf({ fix, otherFixes = [] }: Problem): Fix[] {
  return fix ? [fix, ...otherFixes] : [];
}

export function replacement(span: Span, text: string | undefined): Fix | undefined {
  if (text === undefined) return undefined;
  return { title: text === '' ? 'Remove it' : `Change to "${text}"`, edit: { ...span, text } };
}

/** The comment with which a GM overrules what the rules would make of a line. */
export const AS_WRITTEN = 'as written';
