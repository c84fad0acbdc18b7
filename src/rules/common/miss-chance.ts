// The roll by which an attack that has hit may miss after all.
import { pool } from '../../dice/expression';
import type { FollowUp } from '../contract/action';
import { Refusal, type Plan, type Verb } from '../contract/plan';
import { namedProtection, type Protecting } from '../language/protections';

/** `landing` is what follows if it does not. */
export function missChanceVerb(
  usual: Protecting | undefined,
  landing: () => readonly FollowUp[],
): Verb {
  return {
    pattern: 'miss chance [<n:percent>]',
    plan(args): Plan {
      const chance = args.number('n') ?? usual?.amount;
      if (chance === undefined)
        throw new Refusal('No rule gives a miss chance here. Give one, as in "miss chance 20%".');
      return {
        title: `Miss chance of ${chance}%`,
        sum: [{ amount: pool(1, 100), reason: `${chance} or less is a miss` }],
        target: chance + 1,
        reasons: () => (usual && !args.has('n') ? [`${namedProtection(usual)}.`] : []),
        settle: ({ total }) =>
          total <= chance ? { verdict: 'miss' } : { verdict: 'hit', follows: landing() },
      };
    },
  };
}
