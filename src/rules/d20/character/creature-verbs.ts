// The requests that every d20 creature takes.
import { effectVerbs } from '../../common/effects/verbs';
import { regainVerb, takeVerb } from '../../common/health';
import { Refusal, type Args, type Plan, type Verb } from '../../contract/plan';
import { drainVerbs } from '../combat/drain';
import { firstAid } from '../combat/first-aid';
import { saveVerbs } from '../combat/saves';
import { moveVerbs } from '../moves';
import { awaitingVerb, cureVerb } from '../powers/repeats';
import { stageVerbs } from '../powers/stage-verbs';
import { wildShapeVerbs } from '../powers/wild-shape';
import { ABILITY_NAMES, ABILITY_WORDS, abilityOf } from './abilities';
import { checkPlan, D20, lackOf, TERMS } from './checks';
import { featIsNoThing } from './feat-needs';
import { resistIntimidation } from './intimidation';
import type { CreatureParts } from './numbers';

const ABILITY_CHECK = `[take <taken:n> [on]] <ability> ${TERMS}`;

function skillPlan(creature: CreatureParts, args: Args): Plan {
  const [word = '', aside] = [args.text('skill'), args.text('aside')];
  const name = aside === undefined ? word : `${word} (${aside})`;
  const skill = creature.skills.find(name);
  if (!skill) throw new Refusal(`${word} has no specialities, so "${name}" is not a skill.`);
  return checkPlan(creature.game, creature.skillCheck(skill, args), args);
}

function abilityPlan({ body: own, game }: CreatureParts, args: Args): Plan {
  const ability = abilityOf(args.text('ability')) ?? 'str';
  const body = own.on({ occasion: { facts: [`${ability}based`] } });
  const deeds = ability === 'con' ? [] : [ability === 'str' || ability === 'dex' ? 'act' : 'think'];
  const check = {
    title: `${ABILITY_NAMES[ability]} check`,
    topic: { kind: 'ability', name: ability, deeds, scope: body.scope },
    sum: [D20, ...body.abilityBonus(ability), ...body.bonuses('checks')],
    doomed: lackOf(body, ability),
  };
  return checkPlan(game, check, args);
}

/** What a check is for is only a remark, and must not swallow words that would change it. */
const HAS_A_RULE =
  /\d(?!\d*[- ]?(?:ft|feet|foot|miles?)\b)|\b(?:masterwork|with (?:dis)?advantage|feint|diversion|innuendo)\b/i;
/** These have requests of their own, which know the DC. */
const NEEDS_A_DC = /\b(?:stabili[sz]e|demorali[sz]e)\b/i;

export function creatureVerbs(creature: CreatureParts): Verb[] {
  const { body, numbers, skills, health } = creature;
  return [
    ...moveVerbs(creature),
    ...wildShapeVerbs(creature),
    {
      pattern: `[take <taken:n> [on]] <skill> [<aside>] ${numbers.skillTerms ?? ''} ${TERMS}`,
      words: { skill: skills.words },
      plan: (args) => skillPlan(creature, args),
    },
    ...stageVerbs(creature),
    awaitingVerb(creature),
    cureVerb(creature),
    ...saveVerbs(creature),
    {
      pattern: ABILITY_CHECK,
      words: { ability: ABILITY_WORDS },
      plan: (args) => abilityPlan(creature, args),
    },

    firstAid(creature),
    {
      // `Survival to track DC 18` says what the check is for.
      pattern: `<skill> [<aside>] [check] to|for <purpose:text> [<bonus>] [<dc>] [<bonus>]`,
      words: { skill: skills.words },
      when: (args) =>
        !HAS_A_RULE.test(args.text('purpose') ?? '') &&
        (args.has('dc') || !NEEDS_A_DC.test(args.text('purpose') ?? '')),
      plan: (args) => skillPlan(creature, args),
    },
    resistIntimidation(creature),

    ...drainVerbs(body),
    ...health.verbs(creature),
    takeVerb(creature, health.countsNonlethal),
    regainVerb((amount, sum) => health.heal(amount, sum), health.beyondHelp),
    featIsNoThing(body.catalogue),
    ...effectVerbs(creature),
  ];
}
