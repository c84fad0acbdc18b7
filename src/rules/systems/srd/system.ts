// Plain d20 with printed totals, for monsters.
import { extended } from '../../../record/extended';
import type { CompiledCharacter, RuleSystem } from '../../contract/system';
import { SAVE_WORDS } from '../../d20/character/abilities';
import { BODY_FIELDS } from '../../d20/character/body-build';
import { DEFINITIONS, readCatalogue } from '../../d20/character/catalogue';
import { GLOSSARY } from '../../d20/character/creature';
import { BODY_COUNTERS } from '../../d20/character/derived-body';
import { PATHFINDER_SKILLS, SkillList, SKILLS } from '../../d20/character/skills';
import { d20Vocabulary } from '../../d20/character/vocabulary';
import { SCHOOL_FIELDS } from '../../d20/magic/spells';
import { deriveMonster } from './monster';
import { compileMonster, type MonsterBlock } from './monster-block';
import { statBlockReader } from './stat-block';

/** A monster may be met by a party of either edition. */
const EVERY_SKILL = new SkillList(PATHFINDER_SKILLS).with(SKILLS).all;

const FIELDS = [
  ...BODY_FIELDS,
  'hp',
  'hit dice',
  'saves',
  ...SAVE_WORDS,
  'skills',
  'initiative',
  'init',
  'bab',
  'grapple',
  'cmb',
  'cmd',
  'unique',
  'caster level',
  'caster levels',
  ...SCHOOL_FIELDS,
];

function compiledMonster(monster: MonsterBlock): CompiledCharacter {
  return {
    lasts: () => (monster.isUnique ? 'ever' : 'battle'),
    derive: (changes) => deriveMonster(monster, changes),
    copy: (name) =>
      compiledMonster(
        extended(monster, { body: extended(monster.body, { name, copyOf: monster.body }) }),
      ),
  };
}

export const srd: RuleSystem = {
  name: 'srd',
  title: 'SRD',
  about: 'A monster or a bystander: plain d20, with the totals of a printed stat block',
  starter: {
    lines: [
      'hp: <6>',
      'ac: <14>',
      'initiative: <+1>',
      'saves: { fort: <+2>, ref: <+1>, will: <+0> }',
      'skills: { Listen: <+2>, Spot: <+2> }',
      'weapons: { <spear>: <+2 1d8+1> }',
    ],
    check: 'Spot vs 15',
    attack: 'attack spear',
  },
  family: 'd20',
  stock: true,
  fields: FIELDS,
  statBlocks: statBlockReader(new SkillList(EVERY_SKILL), FIELDS),
  definitions: DEFINITIONS,
  options: [],
  glossary: {
    ...GLOSSARY,
    ama: "The party's ability modifier average, taken off a monster's skills",
  },
  buildCounters: [...BODY_COUNTERS, 'max hp'],
  vocabulary: d20Vocabulary,
  rules(house) {
    const catalogue = readCatalogue(house, { skills: EVERY_SKILL });
    return {
      compile: (name, block) => compiledMonster(compileMonster(name, block, catalogue)),
    };
  },
};
