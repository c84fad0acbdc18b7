// The one model of what the players may see. Each field is filled on purpose; none copies a record.
import type { Step } from '../record/record';

/** What is left out unless it is asked for. */
export const RECAP_PARTS = ['prose', 'comments', 'unplayed', 'dcs', 'monsters', 'secret'] as const;

export type RecapPart = (typeof RECAP_PARTS)[number];

/** It has no stamp, because a gap between two would betray a line that is left out. */
export interface Deed {
  readonly kind: 'deed';
  /** How many deeds it is a step of. */
  readonly level: number;
  readonly side: 'hero' | 'foe' | 'table';
  readonly who?: string;
  readonly phrase: string;
  readonly roll: Omit<Step, 'effects'>;
  /** Such as "Mira: hp −5". */
  readonly outcomes: readonly string[];
  readonly isSecret?: boolean;
  readonly comment?: string;
}

export type Beat =
  | Deed
  | { readonly kind: 'scene'; readonly title: string }
  | { readonly kind: 'battle' }
  | { readonly kind: 'peace' }
  /** Such as "Round 2", "Mira's turn", "Ogre falls" and "10 minutes pass". */
  | { readonly kind: 'round' | 'turn' | 'fall' | 'news' | 'time'; readonly text: string }
  /** Markdown. */
  | { readonly kind: 'passage'; readonly text: string };
