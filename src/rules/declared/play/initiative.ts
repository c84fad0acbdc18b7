// The roll for initiative in a declared system.
import { begin } from '../../../record/effect';
import { INITIATIVE } from '../../common/initiative';
import { together, type Outcome, type Plan, type Verb } from '../../contract/plan';
import { Scope } from '../../language/scope';
import type { Check } from '../mechanics-index';
import { rolling } from './roll';
import type { Roller } from './roller';
import { situationWords, WITH } from './situations';

const USUAL_INITIATIVE: Check = { name: INITIATIVE, roll: [{ formula: '1d20' }] };

export function initiativeVerb(roller: Roller): Verb {
  return {
    pattern: `[roll] initiative|init [<bonus>] ${WITH}`,
    words: { situation: situationWords(roller.bearer.rules.book) },
    plan(args): Plan {
      const { plan } = rolling(roller, roller.index.check(INITIATIVE) ?? USUAL_INITIATIVE, {
        scope: new Scope(roller.bearer),
        args,
      });
      return {
        ...plan,
        topic: plan.topic && { ...plan.topic, kind: INITIATIVE },
        settle: (roll): Outcome =>
          together(plan.settle(roll), {
            effects: [begin(INITIATIVE, { detail: String(roll.total) })],
          }),
      };
    },
  };
}
