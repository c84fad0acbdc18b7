// What a character's rules do to any deed of theirs: forbid it, or add a step after it.
import { extended } from '../../../record/extended';
import { passed } from '../../../record/record';
import type { Outcome, Plan, Topic } from '../../contract/plan';
import { describeTest } from '../../language/describe-test';
import { DEEDS } from '../../language/kinds/prohibition';
import { remindersOn } from '../../language/reminders';
import { factsOfBand, rollNamesOf } from '../../language/roll-names';
import type { TriggerEvent } from '../../language/rule';
import { Scope, type Bearer } from '../../language/scope';
import { hasTriggerOn, triggered } from './triggers';

/** The rule that forbids one of these deeds, as a sentence. */
export function prohibitionOf(scope: Scope, deeds: readonly string[]): string | undefined {
  const found = scope.applying('prohibition').find(({ rule }) => deeds.includes(rule.deed));
  if (!found) return undefined;
  const { name } = scope.bearer;
  const cause = found.holding.grantedBy ?? found.holding.definition;
  const state = `${name} ${cause.section === 'conditions' ? 'is' : 'has'} ${cause.name}`;
  const { when } = found.rule;
  const limit = when && cause.section === 'special attacks' ? ` when ${describeTest(when)}` : '';
  return ['act', 'think'].includes(found.rule.deed) && cause.section === 'conditions'
    ? `${state}.`
    : `${state}, and so cannot ${DEEDS[found.rule.deed] ?? 'roll that'}${limit}.`;
}

/** Attacking and casting are deeds in every system. */
function deedsOf({ kind, deeds = [] }: Topic): readonly string[] {
  return kind === 'attack' || kind === 'cast' ? ['act', kind, ...deeds] : deeds;
}

/** The names of a roll under which a reminder may stand. */
function rollsOf({ kind, name = '', rolls }: Topic): readonly string[] {
  if (rolls) return rolls;
  if (kind === 'save') return ['saves', name];
  if (kind === 'harm') return ['damage'];
  return kind === 'skill'
    ? [name]
    : ['attack', 'cast', 'initiative'].filter((each) => each === kind);
}

/** What follows a roll of each kind. */
const EVENT_AFTER: Readonly<Record<string, readonly TriggerEvent[]>> = {
  attack: ['attack'],
  cast: ['cast'],
  skill: ['skill', 'check'],
  ability: ['check'],
  save: ['save', 'check'],
  healing: ['healed'],
};

function factsOf({ bands }: Plan, { verdict, text = '' }: Outcome): string[] {
  const band = bands?.find((name) => name === text.split('; ')[0]);
  return [
    ...(verdict ? [verdict, passed(verdict) ? 'success' : 'failure'] : []),
    ...factsOfBand(band, verdict && passed(verdict)),
  ];
}

export function underRules(bearer: Bearer, plan: Plan): Plan {
  const { topic } = plan;
  if (!topic) return plan;
  const scope = topic.scope ?? new Scope(bearer);
  const rolls = rollsOf(topic);
  const able: Plan = extended(plan, {
    // What is bound to fail may be tried, so that a whole party can roll it.
    forbidden: (plan.doomed ? undefined : prohibitionOf(scope, deedsOf(topic))) ?? plan.forbidden,
    reasons: () => [
      ...(plan.reasons?.() ?? []),
      ...(rolls.length > 0 ? remindersOn(scope, ...rolls) : []),
    ],
  });
  const events: readonly TriggerEvent[] =
    topic.damage === undefined ? (EVENT_AFTER[topic.kind] ?? []) : ['hurt'];
  if (!events.some((event) => hasTriggerOn(scope.bearer, event))) return able;
  return {
    ...able,
    settle(roll, before): Outcome {
      const outcome = plan.settle(roll, before);
      const rolled = scope.with({
        facts: factsOf(plan, outcome),
        skill: rollNamesOf(topic),
        values: {
          natural: roll.natural,
          total: roll.total,
          margin: plan.target === undefined ? undefined : roll.total - plan.target,
          damage: topic.damage,
        },
      });
      const follows = triggered(rolled, ({ rule }) => events.includes(rule.event));
      // They come after the deed's own steps, and before the next attack of a full attack.
      const own = outcome.follows ?? [];
      return {
        ...outcome,
        follows: [
          ...own.filter(({ actor }) => !actor),
          ...follows,
          ...own.filter(({ actor }) => actor),
        ],
      };
    },
  };
}
