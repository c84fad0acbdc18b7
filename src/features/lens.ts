import type { Span } from '../notes/span';

export type Action =
  | { readonly kind: 'play' }
  | { readonly kind: 'again' }
  | { readonly kind: 'all' }
  /** Removes a played line with its steps. */
  | { readonly kind: 'takeBack' }
  /** Works a played line and its steps out again. With `afresh`, the sheet gives the bonuses. */
  | { readonly kind: 'correct'; readonly afresh?: boolean }
  /** Marks a draw, or the GM's own dice, for the players. */
  | { readonly kind: 'show' }
  /** Adds the character block of a stat block's creature, by default its first. */
  | { readonly kind: 'convert'; readonly name?: string }
  | { readonly kind: 'step'; readonly step: string }
  | { readonly kind: 'session'; readonly session: number };

/** Which played lines have lenses: those of the newest action, or all. */
export type LensChoice = 'newest' | 'all';

export interface Lens {
  /** The line that it acts on. */
  readonly span: Span;
  /** The line that it is drawn above, where that is another. */
  readonly above?: number;
  /** Text that is drawn before it, and does nothing when clicked. */
  readonly lead?: string;
  readonly title: string;
  readonly action:
    | Action
    /** Copies a definition from the library. */
    | { readonly kind: 'copy' }
    | { readonly kind: 'request'; readonly request: string }
    | { readonly kind: 'sheet' | 'guide' | 'forecast'; readonly name: string };
}
