// Tiers, soak and slotless magic: an alpha draft from a forum thread, built on Pathfinder.
import { bonusOf, type Addend } from '../../contract/addend';
import type { Actor, DerivedCharacter, RuleSystem } from '../../contract/system';
import type { Save } from '../../d20/character/abilities';
import type { Body } from '../../d20/character/body';
import { BODY_FIELDS } from '../../d20/character/body-build';
import { DEFINITIONS } from '../../d20/character/catalogue';
import { Creature, GLOSSARY } from '../../d20/character/creature';
import { BODY_COUNTERS } from '../../d20/character/derived-body';
import { printLevels } from '../../d20/character/levels';
import { saveSum } from '../../d20/character/ranks';
import { d20Vocabulary } from '../../d20/character/vocabulary';
import { armourClass } from '../../d20/combat/armour-class';
import { compileBlock, derive, type Build, type Derived } from './build';
import { tierCasting } from './casting';
import { baseSave, combatBonus, injuredAttack, weaponBonus } from './combat';
import { experienceVerbs } from './experience';
import { recoverFatigue } from './fatigue';
import { foldedSkillVerb, rivalSkill } from './folded-skills';
import { asAddends, hitDiceOf } from './hit-dice';
import { OPTIONS, readRules } from './house';
import { injuryVerbs } from './injuries';
import { checkBuild } from './legality';
import { burdenOf } from './load';
import { penaltyVerbs } from './penalties';
import { defenceSum, defendVerb, withStillRival } from './players-roll';
import { resistVerb } from './resisting';
import { ownSections, ownValues } from './sheet';
import { skillCheck } from './skill-points';
import { overcomeVerb, rolledBy, withCasterRolling } from './spell-targets';
import { Wounds } from './wounds';

export const tier: RuleSystem = {
  name: 'tier',
  title: 'Tier',
  about: 'Gritty d20. Classes are bought with XP, blows are soaked, and spells tire the caster',
  starter: {
    lines: [
      'tier: <1>',
      'classes: { <fighter>: <1> }',
      'abilities: { str: <15>, dex: <13>, con: <14>, int: <10>, wis: <12>, cha: <8> }',
      'skills: { <Climb>: <1>, <Swim>: <1> }',
      'armour: <chain shirt>',
      'weapons: [<longsword>]',
    ],
    check: 'Climb vs 15',
    attack: 'attack longsword',
  },
  family: 'd20',
  fields: [
    ...BODY_FIELDS,
    'tier',
    'xp',
    'classes',
    'class',
    'level',
    'favored class',
    'favoured class',
    'hit dice',
    'skills',
    'load',
    'speed',
  ],
  definitions: DEFINITIONS,
  options: Object.keys(OPTIONS),
  glossary: {
    ...GLOSSARY,
    bcb: 'The Base Combat Bonus',
    weapon: "The weapon's own bonus: its grip, its training, reach, masterwork and keen",
    favored: 'A trained skill of the favored class',
    fort: 'The whole Fortitude bonus',
    wounds: 'One for each earlier wound',
    fatigue: 'The penalty from earlier spells',
    tier: "The caster's tier",
    margin: 'What the casting check passed by',
  },
  buildCounters: [...BODY_COUNTERS, 'tier', 'xp'],
  vocabulary: d20Vocabulary,
  ruleWords: { values: ['tier', 'wounds', 'fatigue'] },
  rules(house) {
    const rules = readRules(house);
    return {
      compile(name, block) {
        const written = compileBlock(name, block, rules);
        return {
          lasts: () => 'ever',
          derive: (changes) => derivedCharacter(derive(written, changes)),
        };
      },
    };
  },
};

function derivedCharacter(derived: Derived): DerivedCharacter {
  const [hitDice, { maxDex }] = [asAddends(hitDiceOf(derived)), burdenOf(derived)];
  return { act: (context) => actor({ ...derived, ...context }, hitDice, maxDex) };
}

function actor(build: Build, hitDice: readonly Addend[], maxDex: number): Actor {
  const { body, ranks } = build;
  const bcb = combatBonus(build);
  const save = (each: Body, which: Save): Addend[] => {
    const { amount, reason } = baseSave(build, which);
    return saveSum(each, which, amount, reason);
  };
  const wounds = new Wounds(build, hitDice, bonusOf(save(body, 'fort')), save(body, 'will'));
  const creature = new Creature(
    body,
    build,
    wounds,
    {
      base: () => bcb,
      bonusOf: weaponBonus,
      trained: () => new Map([...ranks].map(([skill, each]) => [skill, `${each} ranks`])),
      skill: (each, skill, args) => ({
        ...skillCheck(build, each, skill),
        rivalRolls: args && rivalSkill(build, args),
      }),
      save,
      armourClass: (each, guard) => armourClass(each, guard, bcb, maxDex),
    },
    (name) => wounds.onGain(name),
  );
  const own = creature.actor({
    casting: tierCasting(build, creature),
    firstVerbs: () => penaltyVerbs(build),
    verbs: () => [
      foldedSkillVerb(build),
      defendVerb(build, creature),
      resistVerb(build),
      overcomeVerb(build),
      ...injuryVerbs(body),
      ...experienceVerbs(build),
    ],
    amend: (plan, { args, line }) =>
      withCasterRolling(
        build,
        wounds.hamper(injuredAttack(build, line ? plan : withStillRival(build, plan, args))),
      ),
    at: (event) => recoverFatigue(build, event),
    values: () => ownValues(build),
    adjustable: () => ['bcb', 'tier', 'xp', 'wounds', 'fatigue'],
    unknown: () => ['bab'],
    summary: () =>
      `Tier ${build.tier} ${[body.race.name, build.isYoung ? 'youth' : printLevels(build.levels)].filter(Boolean).join(' ')}`.trim(),
    sections: () => ownSections(build, defenceSum(creature.armourClass({}))),
    check: (block) => checkBuild(build, block),
  });
  return { ...own, rollsSave: (line) => rolledBy(build, line) };
}
