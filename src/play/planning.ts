// What comes of reading one line of a roll block.
import { Refusal, type Args, type Verb } from '../rules/contract/plan';
import type { Actor, Asked } from '../rules/contract/system';
import type { GameState } from '../state/game-state';
import type { Member } from './group';
import type { Match } from './match';
import type { Understood } from './meaning';
import type { LineFault } from './mismatch';
import { unlessUnheeded } from './unheeded';

export interface Planned extends Understood {
  readonly actor?: Actor;
  readonly args?: Args;
  /** For a request to several, each one's part. */
  readonly members?: readonly Member[];
  /** The line whose request this one is a step of; its own, when it is a request itself. */
  readonly head: number;
  readonly anyway: boolean;
}

export type Planning = Planned | { readonly fault: LineFault };

/** What a line's phrase is read against. */
export interface Grammar {
  readonly verbs: readonly Verb[];
  /** Those of the verbs that follow from the lines above. */
  readonly steps: readonly Verb[];
  readonly actor?: Actor;
}

/** `line` is the request that a step stands under. */
export function planOfMatch(
  game: GameState,
  { verb, args: read }: Match,
  anyway: boolean,
  actor?: Actor,
  line?: Asked['line'],
): Pick<Planned, 'plan' | 'args'> {
  const args = anyway
    ? { ...read, has: (name: string) => name === 'anyway' || read.has(name) }
    : read;
  const own = unlessUnheeded(verb.plan(args), args, actor);
  // A re-roll is made from a plan that has been amended already.
  const plan = (own.amends ? undefined : actor?.amend?.(own, { args, line })) ?? own;
  const spoiled = actor && game.spoiled(actor.name, plan);
  if (spoiled) throw new Refusal(spoiled);
  return { plan, args };
}
