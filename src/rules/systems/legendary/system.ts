// Legendary Heroes, by Aequitas.
import { counted } from '../../../record/effect';
import { underRules } from '../../common/effects/deeds';
import { OWN_RULE_KEYS } from '../../common/effects/own-rules';
import { afterEffect, effectsAt } from '../../common/effects/triggers';
import { effectVerbs } from '../../common/effects/verbs';
import { regainVerb, restVerb } from '../../common/health';
import { initiativeVerb } from '../../common/initiative';
import { mendingAt } from '../../common/mending';
import { findName } from '../../contract/fields';
import { ownValue } from '../../contract/options';
import { Refusal, together, type Consequence, type Verb } from '../../contract/plan';
import type { Actor, RuleSystem } from '../../contract/system';
import { VerbList } from '../../contract/verb-list';
import { Scope, type Bearer } from '../../language/scope';
import { ABILITIES, ABILITY_WORDS, abilityOf, refuseOtherValues } from './abilities';
import { armourVerbs, blocks, hitOn } from './armour';
import { attackVerbs } from './attack';
import { checkVerbs } from './checks';
import { craftVerbs } from './crafting';
import { deriveHero, Hero } from './hero';
import { ABILITY_POINTS, compileHero, POOL } from './hero-block';
import { DEFINITIONS, heroVocabulary, OPTIONS, readRules } from './house';
import { learningVerbs } from './learning';
import { checkHero } from './legality';
import { armourClass, heroSections, heroValues, hitPointRow, initiativeOf } from './sheet';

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
  fields: [
    'abilities',
    ...ABILITY_WORDS,
    'skills',
    'hp',
    'ac',
    'xp',
    'items',
    ABILITY_POINTS,
    ...OWN_RULE_KEYS,
  ],
  definitions: DEFINITIONS,
  options: Object.keys(OPTIONS),
  glossary: {
    effort: "The sum of the skill's three abilities",
    skill: 'Skill points, which cost no stamina',
    banked: 'Effort drawn from banked stamina',
    'good hours': 'One for each hour whose check passed',
  },
  buildCounters: ABILITIES,
  vocabulary: heroVocabulary,
  rules(house) {
    const rules = readRules(house);
    return {
      compile(name, block) {
        const written = compileHero(name, block, rules);
        return {
          lasts: (value) => (value === 'stamina' ? 'battle' : 'ever'),
          derive(changes) {
            const derived = deriveHero(written, changes);
            return { act: (context) => actor(new Hero(derived, context)) };
          },
        };
      },
    };
  },
};

function mend(hero: Hero, amount: number): Consequence {
  return { effects: counted('hp', Math.min(amount, hero.maxHp - hero.hp)) };
}

function healing(hero: Hero): Verb {
  const verb = regainVerb((amount) => mend(hero, amount));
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

/** Each hero at the table by their rules, which is all that an actor shows of them. */
const heroes = new WeakMap<Bearer, Hero>();

function pupilOf({ name, game }: Hero, pupil: string): Hero {
  const { bearer } = game.actor(pupil);
  const other = bearer && heroes.get(bearer);
  if (!other)
    throw new Refusal(`${pupil} does not play Legendary Heroes, so cannot be taught its skills.`);
  if (pupil === name)
    throw new Refusal('Nobody is their own mentour. "practise" is self-teaching.');
  return other;
}

function actor(hero: Hero): Actor {
  const { name, bearer } = hero;
  heroes.set(bearer, hero);
  let verbs: VerbList | undefined;
  return {
    name,
    bearer,
    verbs: () =>
      (verbs ??= new VerbList([
        () => [...checkVerbs(hero), ...attackVerbs(hero)],
        () => [
          ...armourVerbs(hero),
          healing(hero),
          naturalHealing(hero),
          initiativeVerb(() => initiativeOf(hero)),
          ...craftVerbs(hero),
          ...learningVerbs(hero, (pupil) => pupilOf(hero, pupil)),
          ...effectVerbs(hero),
        ],
      ])),
    amend: (plan) => underRules(bearer, plan),
    reactions: (result) => blocks(hero, result),
    at(event) {
      const { regenerated, healed } = mendingAt(new Scope(bearer), event, hero.game);
      return together(
        { effects: counted('stamina', event.kind === 'round' ? hero.burstDifference() : 0) },
        mend(hero, regenerated + healed),
        effectsAt(hero, event),
      );
    },
    ended: (effect, ago) => afterEffect(hero, effect, ago),
    fallen: () => (hero.hp <= 0 ? 'down' : undefined),
    defence: () => ({ sum: armourClass(hero) }),
    hit: (hit) => hitOn(hero, hit),
    inDice(value) {
      const ability = abilityOf(findName(value, ABILITY_WORDS) ?? '');
      return ability && hero.scores[ability];
    },
    values: () => heroValues(hero),
    adjustable: () => [...ABILITIES, 'hp', 'max hp', 'stamina', POOL],
    conditions: () => [...(hero.hp <= 0 ? ['down'] : []), ...hero.activeEffects.conditions()],
    summary: () => `${hero.perBurst} stamina a burst`,
    health: () => [hitPointRow(hero)],
    sections: () => heroSections(hero),
    check: (block) => checkHero(hero, block),
  };
}
