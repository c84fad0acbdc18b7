import type { Typed } from '../record/parse';
import type { StampedStep } from '../record/record';

export interface ScriptLine {
  readonly who?: string;
  readonly phrase: string;
  /** The width of its indent. */
  readonly depth: number;
  readonly record?: StampedStep;
  readonly typed?: Typed;
}

export const PARTY_UNLESS_NAMED =
  /^(?:(?:take a )?(?:\p{L}+ )?rest|award|(?:roll\s+)?initiative)\b/iu;
