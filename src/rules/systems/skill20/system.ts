// Skill20, by ColdDragon: everything rises by use.
import { capitalised, plural } from '../../../record/prose';
import { bonusOf, type Addend } from '../../contract/addend';
import type { Actor, RuleSystem } from '../../contract/system';
import { SAVE_WORDS } from '../../d20/character/abilities';
import type { Body } from '../../d20/character/body';
import { BODY_FIELDS } from '../../d20/character/body-build';
import { DEFINITIONS, named } from '../../d20/character/catalogue';
import { Creature, GLOSSARY } from '../../d20/character/creature';
import { BODY_COUNTERS } from '../../d20/character/derived-body';
import { warnOfNeeds } from '../../d20/character/feat-needs';
import { classicCheck, saveSum } from '../../d20/character/ranks';
import { d20Vocabulary } from '../../d20/character/vocabulary';
import { naturalHealing } from '../../d20/combat/natural-healing';
import { casterOf } from '../../d20/magic/casters';
import { SpellSlots, type CastingReward } from '../../d20/magic/slots';
import { SCHOOL_FIELDS } from '../../d20/magic/spells';
import {
  checkHashes,
  compileBlock,
  derive,
  valueIn,
  withHashesNow,
  type Build,
  type Track,
} from './build';
import { grantVerbs } from './grants';
import { TRAINER, withHashes } from './hashes';
import { OPTIONS, readRules } from './house';
import { lessonSection } from './lessons';
import { earn, progressOf } from './rises';
import { ownValues, progressSection } from './sheet';
import { BATTLE_DAMAGE, TIMES_DOWN, Toughening } from './toughening';

export const skill20: RuleSystem = {
  name: 'skill20',
  title: 'Skill20',
  about: 'd20 with no classes or XP. Whatever a character does earns hashes, and rises',
  starter: {
    lines: [
      'race: <human>',
      'abilities: { str: <15>, dex: <13>, con: <14>, int: <10>, wis: <12>, cha: <8> }',
      'hp: <8>',
      'skills: { <Climb>: <2>, <Swim>: <2> }',
      'armour: <leather>',
      'weapons: [<longsword>]',
    ],
    check: 'Climb vs 15',
    attack: 'attack longsword',
  },
  family: 'd20',
  fields: [
    ...BODY_FIELDS,
    'bab',
    'saves',
    ...SAVE_WORDS,
    'hp',
    'skills',
    'caster levels',
    'hashes',
    ...SCHOOL_FIELDS,
    'level',
  ],
  definitions: DEFINITIONS,
  options: Object.keys(OPTIONS),
  glossary: GLOSSARY,
  buildCounters: BODY_COUNTERS,
  vocabulary: d20Vocabulary,
  rules(house) {
    const rules = readRules(house);
    return {
      compile(name, block) {
        const written = compileBlock(name, block, rules);
        return {
          lasts: (value) => (value === BATTLE_DAMAGE || value === TIMES_DOWN ? 'battle' : 'ever'),
          derive(changes) {
            const derived = derive(written, changes);
            return { act: (context) => actor(withHashesNow(derived, context)) };
          },
        };
      },
    };
  },
};

function hashesForCasting(build: Build): CastingReward {
  const { tracks, rules } = build;
  return {
    earns: ({ name }, spellLevel) =>
      earn(build, tracks.get(name), Number(spellLevel !== 0 || rules.options['cantrips count'])),
    note({ name }) {
      const track = tracks.get(name);
      return track ? progressOf(build, track) : 'It earns no hash.';
    },
  };
}

function actor(build: Build): Actor {
  const { body, tracks, rules, level } = build;
  const ofKind = (wanted: Track['kind']): Track[] =>
    [...tracks.values()].filter(({ kind }) => kind === wanted);
  const casters = ofKind('caster');
  const base = (each: Body): Addend[] => [
    { amount: valueIn(build, 'bab'), label: 'bab', reason: 'The base attack bonus' },
    ...each.bonuses('bab'),
  ];
  const creature = new Creature(body, build, new Toughening(build), {
    base,
    skillTerms: TRAINER,
    trained: () => new Map(ofKind('skill').map(({ name, value }) => [name, plural(value, 'rank')])),
    skill: (each, skill) => classicCheck(each, skill, (name) => valueIn(build, name)),
    save: (each, save) => saveSum(each, save, valueIn(build, save), 'The base save'),
  });
  const slots = new SpellSlots(
    creature,
    casters.flatMap(({ name, value }) => {
      const found = named(rules.catalogue.classes, name);
      return found ? casterOf(found, value) : [];
    }),
    hashesForCasting(build),
  );
  return creature.actor({
    casting: slots,
    firstVerbs: () => grantVerbs(build),
    verbs: () => [naturalHealing(creature, level, 'a point a level', slots)],
    amend: (plan, asked) => withHashes(build, plan, asked),
    values: () => ({ ...ownValues(build), bab: bonusOf(base(creature.body)) }),
    adjustable: () => [
      'hp',
      'max hp',
      ...Object.keys(slots.counts()),
      ...Object.keys(ownValues(build)).filter((name) => name.endsWith(' hashes')),
    ],
    summary: () =>
      capitalised(
        [body.race.name, ...casters.map(({ name, value }) => `${name} ${value}`)]
          .filter(Boolean)
          .join(' ') || `level ${level}`,
      ),
    sections: () => [lessonSection(build, creature), progressSection(build)],
    check(block) {
      checkHashes(build);
      warnOfNeeds(block, body, {
        BAB: valueIn(build, 'bab'),
        Ride: valueIn(build, 'Ride'),
        level,
        'caster level': Math.max(0, ...casters.map(({ value }) => value)),
      });
    },
  });
}
