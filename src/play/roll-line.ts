import { boundsOf } from '../dice/bounds';
import { givenSource, WrongFace, type FaceSource } from '../dice/source';
import type { Typed } from '../record/parse';
import { plural } from '../record/prose';
import type { Step, Sum } from '../record/record';
import type { FollowUp } from '../rules/contract/action';
import { diceOf, type Addend } from '../rules/contract/addend';
import { rollOf, type Plan } from '../rules/contract/plan';
import { rollSum } from './working';

export interface RolledLine {
  readonly step: Step;
  readonly follows: readonly FollowUp[];
}

/** Plays one line with random dice, or with what the GM typed. Throws `WrongFace`. */
export function rollLine(plan: Plan, typed: Typed | undefined, source: FaceSource): RolledLine {
  const faces = [...(typed?.faces ?? [])];
  const given = faces.length;
  const tooFew: FaceSource = () => {
    throw new WrongFace(`This roll needs more than the ${plural(given, 'face')} typed.`);
  };
  const roll = (addends: readonly Addend[] | undefined, then: FaceSource): Sum | undefined =>
    addends?.length ? rollSum(addends, givenSource(faces, then)) : undefined;

  const called = typed && !typed.faces ? typed.total : undefined;
  const sum =
    called === undefined ? roll(plan.sum, typed ? tooFew : source) : calledSum(plan, called);
  // The opponent's dice are the GM's to roll, so they need not be typed.
  const against = roll(plan.against, source);
  if (faces.length > 0) {
    throw new WrongFace(`This roll takes ${plural(given - faces.length, 'face')}, not ${given}.`);
  }
  if (typed?.total !== undefined && typed.total !== sum?.total) {
    throw new WrongFace(
      `These faces come to ${sum?.total}, not ${typed.total}. Leave only the faces after "=>", or only the total.`,
    );
  }
  return settled(plan, sum, against);
}

export function settled(plan: Plan, sum: Sum | undefined, against: Sum | undefined): RolledLine {
  const outcome = plan.settle(rollOf({ sum, against }));
  const { verdict, text, kept, effects = [], follows = [] } = outcome;
  return { step: { sum, against, kept, verdict, text, effects }, follows };
}

/** A player may have a bonus that the sheet lacks, so only plain dice are held to their range. */
function calledSum(plan: Plan, total: number): Sum {
  if (plan.sum.length === 0)
    throw new WrongFace(
      plan.isGroup
        ? 'Each of these rolls on a line of their own, so this line takes no total. Give each a line with their total.'
        : 'This request has no roll, so it takes no total.',
    );
  if (plan.needsFaces)
    throw new WrongFace(
      `${plan.splits ? 'The target takes these types of damage differently, so this' : 'This'} roll needs each face, as in "=> [3, 5]", and not a total.`,
    );
  if (plan.topic?.kind === 'dice') {
    const { min, max } = boundsOf(diceOf(plan.sum));
    if (total < min || total > max) {
      const range =
        max === Infinity
          ? `${min} or more`
          : min === -Infinity
            ? `${max} or less`
            : `${min} to ${max}`;
      throw new WrongFace(`These dice come to ${range}, so ${total} cannot be their total.`);
    }
  }
  return { terms: [], total };
}
