// Tiers, soak and slotless magic: an alpha draft from a forum thread, built on Pathfinder.
import type { Guard } from '../../contract/crossing';
import { altered, bonusOf, together, type Addend, type Verb } from '../../contract/plan';
import type { Actor, RuleSystem } from '../../contract/system';
import type { Save } from '../../d20/character/abilities';
import { BODY_FIELDS } from '../../d20/character/body';
import { DEFINITIONS } from '../../d20/character/catalogue';
import { Creature, GLOSSARY } from '../../d20/character/creature';
import { printLevels } from '../../d20/character/levels';
import { saveSum } from '../../d20/character/ranks';
import { armourClass } from '../../d20/combat/armour-class';
import { readSpells } from '../../d20/magic/spells';
import { readBuild, type Build } from './build';
import { castVerb } from './casting';
import { baseSave, combatBonus, injuredAttack, weaponBonus } from './combat';
import { experienceVerbs } from './experience';
import { recoverFatigue } from './fatigue';
import { foldedSkillVerb, withRivalSkill } from './folded-skills';
import { asAddends, readHitDice } from './hit-dice';
import { OPTIONS, readRules } from './house';
import { injuryVerbs } from './injuries';
import { checkBuild } from './legality';
import { burdenOf } from './load';
import { penaltyVerbs } from './penalties';
import { defenceSum, defendVerb, withStillRival } from './players-roll';
import { ownSections, ownValues } from './sheet';
import { skillCheck } from './skill-points';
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
    'spells',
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
  lasts: () => 'ever',
  rules(house) {
    const rules = readRules(house);
    return { actor: (context) => actor(readBuild(context, rules)) };
  },
};

function actor(build: Build): Actor {
  const { body, block, rules, ranks } = build;
  checkBuild(build);
  const spells = readSpells(block);
  const bcb = combatBonus(build);
  const { maxDex } = burdenOf(body);
  const ac = (guard: Guard): Addend[] => armourClass(body, guard, bcb, maxDex);
  const save = (which: Save): Addend[] => {
    const { amount, reason } = baseSave(build, which);
    return saveSum(body, which, amount, reason);
  };
  const wounds = new Wounds(
    build,
    asAddends(readHitDice(build)),
    bonusOf(save('fort')),
    save('will'),
  );
  const creature = new Creature(body, {
    health: wounds,
    base: bcb,
    bonusOf: weaponBonus,
    plainCriticals: !rules.options['multiply criticals'],
    trained: new Map([...ranks].map(([skill, each]) => [skill, `${each} ranks`])),
    skill: (skill) => skillCheck(build, skill),
    save,
    armourClass: ac,
    onGain: (name) => wounds.onGain(name),
  });
  const base = creature.actor();
  const verbs: Verb[] = [
    ...penaltyVerbs(build),
    ...base.verbs.map((verb): Verb => ({
      ...verb,
      plan: (args) => withStillRival(build, verb.plan(withRivalSkill(build, args)), args),
    })),
    foldedSkillVerb(build),
    defendVerb(build, wounds, ac),
    castVerb(build, spells),
    ...injuryVerbs(body),
    ...experienceVerbs(build),
  ];
  return {
    ...base,
    verbs: altered(verbs, (plan) => wounds.hamper(injuredAttack(build, creature.arms, plan))),
    at: (event) => together(wounds.at(event), recoverFatigue(build, event)),
    inDice: (name) => (name === 'tier' ? build.tier : base.inDice(name === 'bcb' ? 'bab' : name)),
    conditions: () => (wounds.beyondHelp ? ['dead'] : base.conditions()),
    values: () => ({ ...ownValues(build), ...base.values() }),
    adjustable: [
      ...base.adjustable.filter((name) => name !== 'bab'),
      'bcb',
      'tier',
      'xp',
      'wounds',
      'fatigue',
    ],
    summary: () =>
      `Tier ${build.tier} ${[body.race.name, build.isYoung ? 'youth' : printLevels(build.levels)].filter(Boolean).join(' ')}`.trim(),
    sections() {
      const [combat, ...rest] = ownSections(build, spells, defenceSum(ac({})));
      return base
        .sections()
        .toSpliced(3, 0, ...(combat ? [combat] : []))
        .concat(rest);
    },
  };
}
