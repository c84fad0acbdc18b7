// Legendary Heroes, by Aequitas.
import { count, counted } from '../../record/effect';
import { againstDamage, FOR_HALF } from '../common/area-damage';
import { regainVerb, restVerb } from '../common/health';
import { initiativeVerb } from '../common/initiative';
import { againstRival, RIVAL } from '../common/opposed';
import { findName } from '../fields';
import { ownValue } from '../options';
import { Refusal, type Plan, type Said, type Verb } from '../plan';
import type { Actor, RuleSystem } from '../system';
import { ABILITIES, ABILITY_WORDS, abilityOf } from './abilities';
import { armourVerbs, blocks, hitOn } from './armour';
import { attackVerbs } from './attack';
import { craftVerb } from './crafting';
import { EFFORT, effortPlan } from './effort';
import { ABILITY_POINTS, Hero, POOL } from './hero';
import { DEFINITIONS, OPTIONS, readRules } from './house';
import { learningVerbs } from './learning';
import { armourClass, heroSections, heroValues } from './sheet';
import type { Skill } from './skills';

/** A mixed party is asked for one save, so each has the skill that does its work here. */
const SAVES: Readonly<Record<string, string>> = {
  Fort: 'Endure',
  Fortitude: 'Endure',
  Ref: 'React',
  Reflex: 'React',
  Will: 'Will Power',
};

const OPPOSED_BY: Readonly<Record<string, string>> = {
  Stealth: 'Perception',
  Perception: 'Stealth',
};

export const legendary: RuleSystem = {
  name: 'legendary',
  title: 'Legendary Heroes',
  family: 'legendary',
  round: 'burst',
  fields: ['abilities', ...ABILITY_WORDS, 'skills', 'hp', 'ac', 'xp', 'items', ABILITY_POINTS],
  definitions: DEFINITIONS,
  options: Object.keys(OPTIONS),
  glossary: {
    effort: "The sum of the skill's three abilities",
    points: 'Skill points',
    banked: 'Effort drawn from banked stamina',
    'good hours': 'One for each hour whose check passed',
  },
  lasts: (value) => (value === 'stamina' ? 'battle' : 'ever'),
  rules(house) {
    const rules = readRules(house);
    return { actor: (seat) => actor(new Hero(seat, rules)) };
  },
};

function checkPlan(hero: Hero, skill: Skill, said: Said): Plan {
  const check = effortPlan(hero, skill, said.number('dc'), said);
  const plan = againstRival(hero.seat.table, check, said, OPPOSED_BY[skill.name] ?? skill.name);
  // A fireball does not wait for a hero who is down or out of stamina.
  const isHelpless =
    said.has('dice') &&
    plan.forbidden !== undefined &&
    hero.points(skill) !== undefined &&
    !said.has('effort');
  const helpless: Plan = {
    title: plan.title,
    sum: [],
    target: plan.target,
    notes: [`No check can be made. ${plan.forbidden ?? ''}`],
    settle: () => ({ verdict: 'failure', text: 'cannot try' }),
  };
  return againstDamage(isHelpless ? helpless : plan, said, (hit) => hitOn(hero, hit));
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
  const { name, seat, rules } = hero;
  const { table, tally } = seat;
  const pupilOf = (pupil: string): Hero => {
    const other = table.seatIn(legendary, pupil);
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
  const react = hero.skill('React');
  const terms = `[check|save] ${EFFORT} [<dc>] ${FOR_HALF} ${RIVAL}`;
  return {
    name,
    verbs: [
      {
        pattern: `<skill> ${terms}`,
        words: { skill: rules.words() },
        plan: (said) => checkPlan(hero, hero.skill(said.text('skill')), said),
      },
      {
        pattern: `<kind:save> ${terms}`,
        words: { save: Object.keys(SAVES) },
        plan: (said) => checkPlan(hero, hero.skill(SAVES[said.text('kind') ?? '']), said),
      },
      ...attackVerbs(hero),
      ...armourVerbs(hero),
      regainVerb((amount) => ({ effects: [count('hp', amount)] })),
      naturalHealing(hero),
      initiativeVerb(() => [hero.effort(react), ...hero.training(react)]),
      craftVerb(hero),
      ...learningVerbs(hero, pupilOf),
      ...hero.belongings.verbs(),
    ],
    reactions: (result) => blocks(hero, result),
    // Whoever acted between `battle` and the first `round` has had a burst already.
    at: ({ kind }) =>
      kind === 'round' && table.round === 0 && tally.count('stamina') < 0
        ? { effects: [count('stamina', hero.perBurst)] }
        : {},
    defence: () => ({ sum: armourClass(hero) }),
    hit: (hit) => hitOn(hero, hit),
    inDice(value) {
      const ability = abilityOf(findName(value, ABILITY_WORDS) ?? '');
      return ability && hero.scores[ability];
    },
    values: () => heroValues(hero),
    adjustable: [...ABILITIES, 'hp', 'max hp', 'stamina', POOL],
    conditions: () => [...(hero.hp <= 0 ? ['down'] : []), ...hero.belongings.conditions()],
    summary: () => `${hero.perBurst} stamina a burst`,
    sections: () => heroSections(hero),
  };
}
