import { begin } from '../../record/effect';
import { addendsOf, type Addend } from '../contract/addend';
import type { Verb } from '../contract/plan';

/** Whoever has a place in the fight holds this effect, with their count as its detail. */
export const INITIATIVE = 'initiative';

/** Whoever has a place is this until their first turn, or until they lose it. */
export const FLAT_FOOTED = 'flat-footed';

export function initiativeVerb(sum: () => readonly Addend[]): Verb {
  return {
    pattern: '[roll] initiative|init [<bonus>]',
    plan: (args) => ({
      title: 'Initiative',
      topic: { kind: 'initiative', name: INITIATIVE },
      sum: [...sum(), ...addendsOf(args.dice('bonus'), 'A circumstance')],
      settle: ({ total }) => ({ effects: [begin(INITIATIVE, { detail: String(total) })] }),
    }),
  };
}
