// Point-buy creation, vitality and wounds, by Fitz.
import { extended } from '../../../record/extended';
import { keyOf } from '../../../record/names';
import { bonusOf, unlessZero, type Addend } from '../../contract/addend';
import { findName } from '../../contract/fields';
import { Refusal, type Verb } from '../../contract/plan';
import type { Actor, RuleSystem } from '../../contract/system';
import { ABILITIES, SAVE_WORDS } from '../../d20/character/abilities';
import type { Body } from '../../d20/character/body';
import { BODY_FIELDS } from '../../d20/character/body-build';
import { Creature, GLOSSARY } from '../../d20/character/creature';
import { BODY_COUNTERS } from '../../d20/character/derived-body';
import { classicCheck, saveSum } from '../../d20/character/ranks';
import { d20Vocabulary } from '../../d20/character/vocabulary';
import { STABLE } from '../../d20/combat/bleeding';
import type { Carried } from '../../d20/combat/weapon-notes';
import { qualityOf } from '../../d20/combat/wielding';
import { UNARMED } from '../../d20/library/equipment';
import { SCHOOL_FIELDS } from '../../d20/magic/spells';
import { checkBuild } from './budget';
import { compileBlock, derive, LISTS, SPELL_LEVEL, VP_KEYS, type Build } from './build';
import { buyingVerbs } from './buying';
import { pointbuyCasting } from './casting';
import { GENERATION_VERBS, generationGuides, scoresVerb } from './characteristics';
import { fallVerbs } from './hazards';
import { healthOf } from './health';
import { DEFINITIONS, OPTIONS, readRules } from './house';
import { Preparation } from './preparing';
import { boughtValues, pointSection, summaryOf } from './sheet';
import { ALLOWANCES, isNew } from './spending';
import { MENDING, Vitality } from './vitality';
import { groupNamed } from './weapon-groups';

export const pointbuy: RuleSystem = {
  name: 'pointbuy',
  title: 'Point-buy',
  about: 'd20 with no classes. Everything is bought with points, and wounds lie under vitality',
  starter: {
    lines: [
      'points: <75>',
      'abilities: { str: <14>, dex: <12>, con: <12>, int: <10>, wis: <10>, cha: <10> }',
      'hit dice: [<d10>]',
      'vp: <11>',
      'bab: <1>',
      'skills: { <Climb>: <2>, <Swim>: <2> }',
      'weapon skills: [<longsword>]',
      'armour: <chain shirt>',
      'weapons: [<longsword>]',
    ],
    check: 'Climb vs 15',
    attack: 'attack longsword',
  },
  family: 'd20',
  fields: [
    ...BODY_FIELDS,
    'points',
    'rolled',
    'prices',
    'hit dice',
    ...VP_KEYS,
    'bab',
    'saves',
    ...SAVE_WORDS,
    'skills',
    ...Object.values(LISTS),
    'tradition',
    SPELL_LEVEL,
    ...SCHOOL_FIELDS,
  ],
  definitions: DEFINITIONS,
  options: Object.keys(OPTIONS),
  glossary: {
    ...GLOSSARY,
    'first die': 'The first hit die counts in full',
    level: 'From the caster level',
    unstudied: '2 for each day without an hour of study',
    unskilled: 'No skill has been bought for this weapon',
    vitality: 'The first 20 ft of a fall',
    wounds: 'Each 10 ft after the first 20',
  },
  buildCounters: [...BODY_COUNTERS, 'points', 'max vp'],
  vocabulary: d20Vocabulary,
  ruleWords: { values: ['vp', 'max vp', 'wp', 'max wp'] },
  rules(house) {
    const rules = readRules(house);
    return {
      compile(name, block) {
        const written = compileBlock(name, block, rules);
        return {
          lasts: (value) => (ALLOWANCES.includes(value) ? 'session' : 'ever'),
          derive(changes) {
            const derived = derive(written, changes);
            return { act: (context) => actor({ ...derived, ...context }) };
          },
        };
      },
      verbs: GENERATION_VERBS,
      guides: generationGuides(rules),
    };
  },
};

/** As in the SRD, nobody needs training for a part of their body or for a spell's touch. */
const INBORN = /\b(?:bite|claw|gore|hoof|hooves|ray|slam|sting|tail|talon|tentacle|touch)s?\b/i;

/** A block with no points and no weapon skills is a sketch, and is not held to them. */
function weaponSkill({ lists, rules, points }: Build, { kind, touch, isKnown }: Carried): Addend[] {
  if (!isKnown && (touch || INBORN.test(kind.name))) return [];
  const groups = lists['weapon group'].flatMap(
    ({ name }) => rules.groups.get(groupNamed(name, rules.groups) ?? '') ?? [],
  );
  const known = [...groups, ...lists['weapon skill'].map(({ name }) => name)];
  const isUnskilled =
    (points !== undefined || lists['weapon group'].length + known.length > 0) &&
    findName(kind.name, [UNARMED, ...known]) === undefined;
  return unlessZero(
    isUnskilled ? -4 : 0,
    'unskilled',
    `No skill has been bought for the ${kind.name}`,
  );
}

/** Without this, the line would start a counter that changes nothing. */
const NO_HIT_POINTS: Verb = {
  pattern: 'adjust hp [by] <bonus>',
  plan() {
    throw new Refusal('Point-buy has no hit points. Adjust "vp" or "wp".');
  },
};

function actor(build: Build): Actor {
  const { name, body, ranks, rules, written } = build;
  const vitality = new Vitality(build);
  const preparation = new Preparation(build);
  const base = (each: Body): Addend[] => [
    { amount: build.bab, label: 'bab', reason: 'The base attack bonus' },
    ...each.bonuses('bab'),
  ];
  const creature = new Creature(
    body,
    build,
    healthOf(vitality, preparation),
    {
      base,
      bonusOf: (weapon) => [...qualityOf(weapon), ...weaponSkill(build, weapon)],
      trained: () => new Map([...ranks].map(([each, bought]) => [each, `${bought} bought`])),
      skill: (each, skill) => ({
        ...classicCheck(each, skill, (other) => ranks.get(other) ?? 0),
        forbidden:
          skill.trainedOnly && !ranks.has(skill.name)
            ? `${skill.name} needs training, and ${name} has not unlocked it.`
            : undefined,
      }),
      save: (each, save) => saveSum(each, save, build.saves[save], 'The base save'),
    },
    (thing) => (keyOf(thing) === STABLE ? vitality.owed() : []),
  );
  const isUnscored = written.body.unlisted.length === ABILITIES.length;
  const own = creature.actor({
    casting: pointbuyCasting({ build, creature, vitality, preparation }),
    firstVerbs: () => fallVerbs(vitality),
    verbs: () => [NO_HIT_POINTS, ...buyingVerbs(build), scoresVerb(build)],
    guides: () =>
      isNew(build) && !build.rolled && isUnscored ? generationGuides(rules, name) : [],
    values: () => ({
      ...boughtValues(build),
      bab: bonusOf(base(creature.body)),
    }),
    adjustable: () => ['vp', 'wp', 'max vp', 'max wp', 'vp drain', 'wp drain', 'points'],
    summary: () => summaryOf(build),
    sections: () => [pointSection(build)],
    check: (block) => checkBuild(build, block),
  });
  return extended(own, { mending: MENDING });
}
