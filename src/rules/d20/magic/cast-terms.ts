// The words of a pattern that any request to cast may hold.
import { Refusal, type Args, type Verb } from '../../contract/plan';
import type { Catalogue } from '../character/catalogue';
import { DEFENSIVELY } from './hindrances';
import { spellIndex } from './spells';

const JOINTS = 'at|on|vs|versus|against|to|for|summoning';

export const FIGURES = '[[at] caster level <casterLevel:n>] [cl <casterLevel:n>] [dc <saveDc:n>]';
export const DISTRACTIONS = `[${DEFENSIVELY}|onthedefensive] [after <hurt:n> damage]`;
/** Whom it is for, what is chosen, and how things stand for its attack roll. */
export const AIM = `[<aside>] [[${JOINTS}] <who...>] [for|summoning <count:n> <who>] [on self|herself|himself|itself|themselves|myself] [<choice>] [<situation...>] [<situation...>]`;

export function aimWords({ book, options }: Catalogue): Verb['words'] {
  return { choice: spellIndex(book).choices, situation: options.situation };
}

const MOST_SUMMONED = 20;

/** Throws a `Refusal`. */
export function targetsIn(args: Args, caster: string): readonly string[] {
  const [count, named] = [args.number('count'), args.list('who')];
  if (count === undefined) return args.has('self') ? [caster, ...named] : named;
  if (count < 1 || count > MOST_SUMMONED)
    throw new Refusal(`A spell can summon 1 to ${MOST_SUMMONED} creatures.`);
  return named.flatMap((name) => Array.from({ length: count }, () => name));
}
