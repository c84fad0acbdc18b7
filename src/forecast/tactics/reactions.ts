// When a re-roll, a block or the like is worth its cost.
import { successOf } from '../../play/odds';
import type { Planned } from '../../play/planning';
import type { Script } from '../../play/script';
import type { ScriptLine } from '../../play/script-line';
import { passed, type Step } from '../../record/record';
import { asTyped, type FollowUp } from '../../rules/contract/action';

export const LEAST_CHANCE = 0.25;

const WORTH_MENDING = ['attack', 'defence', 'save'];

/** A failure, or damage taken, from which nothing follows but further attacks. */
export function invitesReaction(
  planned: Planned | undefined,
  { who }: ScriptLine,
  { verdict, effects }: Step,
  follows: readonly FollowUp[],
): boolean {
  if (!planned?.actor?.reactions || planned.plan.amends) return false;
  if (follows.some(({ target }) => target === undefined)) return false;
  if (effects.length > 0 && who === undefined) return false;
  const kind = planned.plan.topic?.kind ?? '';
  return verdict === undefined
    ? kind === 'harm' && effects.length > 0
    : !passed(verdict) && WORTH_MENDING.includes(kind);
}

/** The first step on offer under a played line that has a fair chance to mend it. */
export function reactionUnder(script: Script, index: number): FollowUp | undefined {
  const offer = script
    .offers(index)
    .find(({ plan }) => plan.forbidden === undefined && (successOf(plan) ?? 0) >= LEAST_CHANCE);
  return offer && asTyped(offer.step);
}
