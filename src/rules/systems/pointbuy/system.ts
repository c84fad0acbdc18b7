// Point-buy creation, vitality and wounds, by Fitz.
import { keyOf } from '../../../record/names';
import { findName } from '../../contract/fields';
import { bonusOf, Refusal, unlessZero, type Addend, type Verb } from '../../contract/plan';
import type { Actor, RuleSystem } from '../../contract/system';
import { SAVE_WORDS } from '../../d20/character/abilities';
import { BODY_FIELDS } from '../../d20/character/body';
import { Creature, GLOSSARY } from '../../d20/character/creature';
import { classicCheck, saveSum } from '../../d20/character/ranks';
import type { Skill } from '../../d20/character/skills';
import { armourClass } from '../../d20/combat/armour-class';
import { qualityOf } from '../../d20/combat/arms';
import { STABLE } from '../../d20/combat/hit-points';
import type { Carried } from '../../d20/combat/weapon-notes';
import { UNARMED } from '../../d20/library/equipment';
import { readSpells } from '../../d20/magic/spells';
import { checkBuild } from './budget';
import { LISTS, readBuild, SPELL_LEVEL, type Build } from './build';
import { buyingVerbs } from './buying';
import { castVerb } from './casting';
import { GENERATION_VERBS, generationGuides, scoresVerb } from './characteristics';
import { healthOf } from './health';
import { DEFINITIONS, OPTIONS, readRules } from './house';
import { Preparation } from './preparing';
import { boughtValues, pointSection, spellSection, summaryOf } from './sheet';
import { ALLOWANCES, isNew } from './spending';
import { Vitality } from './vitality';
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
    'vp',
    'bab',
    'saves',
    ...SAVE_WORDS,
    'skills',
    ...Object.values(LISTS),
    'tradition',
    SPELL_LEVEL,
    'specialist',
    'opposed',
    'spells',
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
  lasts: (value) => (ALLOWANCES.includes(value) ? 'session' : 'ever'),
  rules(house) {
    const rules = readRules(house);
    return {
      actor: (context) => actor(readBuild(context, rules)),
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
  const { name, body, block, game, ranks, rules, level } = build;
  checkBuild(build);
  const vitality = new Vitality(build);
  const preparation = new Preparation(build);
  const spells = readSpells(block);
  const skill = (each: Skill): ReturnType<typeof classicCheck> => ({
    ...classicCheck(body, each, (other) => ranks.get(other) ?? 0),
    forbidden:
      each.trainedOnly && !ranks.has(each.name)
        ? `${each.name} needs training, and ${name} has not unlocked it.`
        : undefined,
  });
  const attack = [
    { amount: build.bab, label: 'bab', reason: 'The base attack bonus' },
    ...body.bonuses('bab'),
  ];
  const base = new Creature(body, {
    health: healthOf(vitality, preparation),
    base: attack,
    bonusOf: (weapon) => [...qualityOf(weapon), ...weaponSkill(build, weapon)],
    trained: new Map([...ranks].map(([each, bought]) => [each, `${bought} bought`])),
    skill,
    save: (save) => saveSum(body, save, build.saves[save], 'The base save'),
    armourClass: (guard) => armourClass(body, guard),
    onGain: (thing) => (keyOf(thing) === STABLE ? vitality.owed() : []),
  }).actor();
  const { skills } = rules.catalogue;
  const cast = castVerb({
    build,
    spells,
    vitality,
    preparation,
    spellcraft: () => skill(skills.find('Spellcraft') ?? { name: 'Spellcraft' }),
    hasWounds: (patient) => game.contextIn(pointbuy, patient) !== undefined,
  });
  return {
    ...base,
    verbs: [
      ...base.verbs,
      NO_HIT_POINTS,
      cast,
      ...preparation.verbs(spells, vitality.helpless),
      ...buyingVerbs(build),
      scoresVerb(build),
    ],
    guides: () =>
      isNew(build) && !build.rolled && !block.get('abilities').present
        ? generationGuides(rules, name)
        : [],
    inDice: (value) => (value === 'level' ? level : base.inDice(value)),
    values: () => ({
      ...base.values(),
      ...boughtValues(build),
      ...preparation.values(),
      bab: bonusOf(attack),
    }),
    adjustable: [
      ...base.adjustable,
      'vp',
      'wp',
      'max vp',
      'max wp',
      'vp drain',
      'wp drain',
      'points',
    ],
    summary: () => summaryOf(build),
    sections: () => [
      ...base.sections(),
      spellSection(build, spells, preparation),
      pointSection(build),
    ],
  };
}
