// Someone who has declared mechanics, at one moment.
import { keyOf } from '../../../record/names';
import type { EffectHolder } from '../../common/effects/active-effects';
import { stepOf } from '../../common/effects/triggers';
import { printAction, stepFor, type FollowUp } from '../../contract/action';
import { bonusOf, isRolled } from '../../contract/addend';
import { together, unlessRefused, type Consequence } from '../../contract/plan';
import type { Steps } from '../../language/declaration';
import type { Scope } from '../../language/scope';
import type { MechanicsIndex } from '../mechanics-index';
import type { Figures } from './figures';
import { THE_SYSTEM } from './terms';

export interface Roller extends EffectHolder {
  readonly index: MechanicsIndex;
  readonly figures: Figures;
}

/** The declared steps whose tests hold. */
export function stepsIn(scope: Scope, steps: Steps = []): FollowUp[] {
  return steps
    .filter((rule) => scope.holds({ rule, holding: THE_SYSTEM }))
    .flatMap((rule) => stepOf(rule, scope, THE_SYSTEM))
    .map((each) => stepFor(scope.bearer.name, each));
}

/** Steps that are set off deeper than this stay steps, so that rules which set each other off come to an end. */
const DEEPEST_MERGE = 3;
let depth = 0;

/**
 * Their own `gain` and `lose` steps that roll nothing, as effects of the line itself. So they count at
 * once, even where real dice leave the other steps to be played by hand.
 */
export function withStepsMerged<T extends Consequence>({ name, game }: Roller, outcome: T): T {
  const isOwn = ({ verb, actor }: FollowUp): boolean =>
    actor === name && ['gain', 'lose', 'refill'].includes(verb);
  if (depth >= DEEPEST_MERGE || !outcome.follows?.some(isOwn)) return outcome;
  const touched = new Set((outcome.effects ?? []).map((effect) => keyOf(effect.name)));
  const merged = (action: FollowUp): Consequence => {
    const plan = isOwn(action)
      ? unlessRefused(() => game.plan(name, printAction(action)))
      : undefined;
    if (!plan || isRolled(plan.sum)) return { follows: [action] };
    // There is nothing to lose.
    if (plan.forbidden !== undefined) return action.verb === 'lose' ? {} : { follows: [action] };
    const { effects = [], follows, text } = plan.settle({ total: bonusOf(plan.sum) });
    const names = effects.map((effect) => keyOf(effect.name));
    if (names.some((each) => touched.has(each))) return { follows: [action] };
    for (const each of names) touched.add(each);
    return {
      effects,
      follows,
      text: effects.length === 0 && action.verb === 'gain' ? text : undefined,
    };
  };
  depth++;
  try {
    return { ...outcome, ...together({ ...outcome, follows: [] }, ...outcome.follows.map(merged)) };
  } finally {
    depth--;
  }
}
