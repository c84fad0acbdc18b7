import type { DiceFault } from '../dice/parse';
import type { Actor } from '../rules/contract/system';
import type { GameState } from '../state/game-state';
import { names, type Token } from './tokens';

/** A phrase, as a slot sees it. */
export interface Reader {
  readonly phrase: string;
  readonly tokens: readonly Token[];
  readonly keywords: ReadonlySet<string>;
  readonly game: GameState;
  readonly actor: Actor | undefined;
  /** The verb is plain dice, whose target can only be a number. */
  readonly isPlainDice: boolean;
  /** The verb takes a bonus to its damage, besides one to its roll. */
  readonly isAttack: boolean;
  /** Says that the reading depends on a sheet, and so may differ after the next record. */
  readsSheet(): void;
  /** Says exactly what is wrong with text that was surely meant for the slot at this token. */
  reject(at: number, fault: DiceFault): void;
}

export function textOf({ phrase, tokens }: Reader, from: number, to: number): string {
  return phrase.slice(tokens[from]?.start, tokens[to - 1]?.end);
}

export function isKeyword({ tokens, keywords }: Reader, at: number): boolean {
  if (tokens[at]?.kind !== 'word') return false;
  for (const [name] of names(tokens, at)) if (keywords.has(name)) return true;
  return false;
}
