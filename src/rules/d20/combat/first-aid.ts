import { step, stepFor } from '../../contract/action';
import { Refusal, together, type Outcome, type Plan, type Verb } from '../../contract/plan';
import { checkPlan } from '../character/checks';
import type { CreatureParts } from '../character/numbers';
import { STABLE } from './bleeding';

const DC = 15;

/** The patient's own system says what being stable does for them. */
export function firstAid(healer: CreatureParts): Verb {
  return {
    pattern: 'first aid [on|to|for] <patient:who> [take <taken:n>] [<bonus>]',
    plan(args): Plan {
      const { game } = healer;
      const [patient = '', heal] = [args.text('patient'), healer.skills.find('Heal')];
      if (!heal) throw new Refusal('First aid needs the Heal skill.');
      const check = checkPlan(game, healer.skillCheck(heal, args), {
        ...args,
        number: (slot) => (slot === 'dc' ? DC : args.number(slot)),
      });
      return {
        ...check,
        title: `First aid on ${patient}: ${check.title}`,
        forbidden: game
          .actor(patient)
          .conditions()
          .some((each) => /^(?:dying|bleeding)$/.test(each))
          ? check.forbidden
          : `${patient} is not dying.`,
        settle(roll): Outcome {
          const outcome = check.settle(roll);
          const follows =
            outcome.verdict === 'success' ? [stepFor(patient, step('gain', STABLE))] : [];
          return { ...outcome, ...together(outcome, { follows }) };
        },
      };
    },
  };
}
