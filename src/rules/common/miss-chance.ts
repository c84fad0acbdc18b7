// The roll by which an attack that has hit may miss after all.
import { pool } from '../../dice/expression';
import { ownedBy } from '../../record/effect';
import { step, type FollowUp } from '../contract/action';
import { Refusal, type Outcome, type Plan, type Verb } from '../contract/plan';
import { namedProtection, type MissChance } from '../language/protections';
import { wornBy } from '../language/wearing-out';

/** `landing` is what follows if it does not. An attack that `hasMissed` its target may still strike an image. */
export function missChanceVerb(
  usual: MissChance | undefined,
  landing: () => readonly FollowUp[],
  hasMissed = false,
): Verb {
  return {
    pattern: 'miss chance [<n:percent>]',
    plan(args): Plan {
      if (usual?.protection === 'images' && !args.has('n'))
        return amongImages(usual, landing, hasMissed);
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

function amongImages(
  images: MissChance,
  landing: () => readonly FollowUp[],
  hasMissed: boolean,
): Plan {
  const { amount, wear, further } = images;
  const onTheRealOne = (): Outcome =>
    hasMissed
      ? { verdict: 'miss', text: 'no image is struck' }
      : { verdict: 'hit', follows: further ? [step('miss', 'chance', `${further}%`)] : landing() };
  return {
    title: `The real one, among ${amount + 1}`,
    sum: [{ amount: pool(1, amount + 1), reason: `${amount} or less is an image` }],
    target: hasMissed ? undefined : amount + 1,
    reasons: () => [`${namedProtection(images)}.`],
    settle: ({ total }) =>
      total > amount
        ? onTheRealOne()
        : {
            verdict: 'miss',
            text: 'an image is struck',
            effects: wear && ownedBy(wear.bearer.name, wornBy(wear, 1)),
          },
  };
}
