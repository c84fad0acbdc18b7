// Legendary Heroes, by Aequitas.
import { count, counted } from '../../../record/effect';
import { regainVerb, restVerb } from '../../common/health';
import { initiativeVerb } from '../../common/initiative';
import { findName } from '../../contract/fields';
import { ownValue } from '../../contract/options';
import { Refusal, type Verb } from '../../contract/plan';
import type { Actor, RuleSystem } from '../../contract/system';
import { ABILITIES, ABILITY_WORDS, abilityOf, refuseOtherValues } from './abilities';
import { armourVerbs, blocks, hitOn } from './armour';
import { attackVerbs } from './attack';
import { checkVerbs } from './checks';
import { craftVerbs } from './crafting';
import { ABILITY_POINTS, Hero, POOL } from './hero';
import { DEFINITIONS, OPTIONS, readRules } from './house';
import { learningVerbs } from './learning';
import { armourClass, heroSections, heroValues, initiativeOf } from './sheet';

export const legendary: RuleSystem = {
  name: 'legendary',
  title: 'Legendary Heroes',
  about: 'No classes or levels. Spend stamina as effort, and roll only when it falls short',
  starter: {
    lines: [
      'abilities: { str: <5>, dex: <4>, rea: <4>, pre: <3>, con: <4> }',
      'skills: { <Long Sword>: <4>, <Leather>: <2>, <Track>: <2> }',
    ],
    check: 'Track vs 15',
    attack: 'attack Long Sword',
  },
  family: 'legendary',
  round: 'burst',
  fields: ['abilities', ...ABILITY_WORDS, 'skills', 'hp', 'ac', 'xp', 'items', ABILITY_POINTS],
  definitions: DEFINITIONS,
  options: Object.keys(OPTIONS),
  glossary: {
    effort: "The sum of the skill's three abilities",
    skill: 'Skill points, which cost no stamina',
    banked: 'Effort drawn from banked stamina',
    'good hours': 'One for each hour whose check passed',
  },
  lasts: (value) => (value === 'stamina' ? 'battle' : 'ever'),
  rules(house) {
    const rules = readRules(house);
    return { actor: (context) => actor(new Hero(context, rules)) };
  },
};

function healing(): Verb {
  const verb = regainVerb((amount) => ({ effects: [count('hp', amount)] }));
  return {
    ...verb,
    plan(args) {
      const plan = verb.plan(args);
      refuseOtherValues(plan.sum, '+');
      return plan;
    },
  };
}

function naturalHealing(hero: Hero): Verb {
  const night = hero.rules.options['hp a night'] ?? hero.scores.con;
  return restVerb(({ days, nights, care }) => ({
    effects: counted(
      'hp',
      Math.min(hero.maxHp - hero.hp, night * (days + nights) * (care ? 2 : 1)),
    ),
    notes: [
      `A night heals ${night}. A whole day doubles it, and so does care: ${ownValue('hp a night')}.`,
    ],
  }));
}

function actor(hero: Hero): Actor {
  const { name, context, rules } = hero;
  const { game, tally } = context;
  const pupilOf = (pupil: string): Hero => {
    const other = game.contextIn(legendary, pupil);
    if (!other)
      throw new Refusal(`${pupil} does not play Legendary Heroes, so cannot be taught its skills.`);
    if (pupil === name)
      throw new Refusal('Nobody is their own mentour. "practise" is self-teaching.');
    return new Hero(other, rules);
  };
  for (const counter of tally.touched('count').filter((each) => /(?:^| )xp$/.test(each))) {
    const left = hero.xp(counter === POOL ? undefined : counter.slice(0, -' xp'.length));
    if (left < 0) tally.doubt(counter, `This leaves ${name} with ${left} ${counter}.`);
  }
  return {
    name,
    verbs: [
      ...checkVerbs(hero),
      ...attackVerbs(hero),
      ...armourVerbs(hero),
      healing(),
      naturalHealing(hero),
      initiativeVerb(() => initiativeOf(hero)),
      ...craftVerbs(hero),
      ...learningVerbs(hero, pupilOf),
      ...hero.activeEffects.verbs(),
    ],
    reactions: (result) => blocks(hero, result),
    at: ({ kind }) =>
      kind === 'round' ? { effects: counted('stamina', hero.burstDifference()) } : {},
    defence: () => ({ sum: armourClass(hero) }),
    hit: (hit) => hitOn(hero, hit),
    inDice(value) {
      const ability = abilityOf(findName(value, ABILITY_WORDS) ?? '');
      return ability && hero.scores[ability];
    },
    values: () => heroValues(hero),
    adjustable: [...ABILITIES, 'hp', 'max hp', 'stamina', POOL],
    conditions: () => [...(hero.hp <= 0 ? ['down'] : []), ...hero.activeEffects.conditions()],
    summary: () => `${hero.perBurst} stamina a burst`,
    sections: () => heroSections(hero),
  };
}
