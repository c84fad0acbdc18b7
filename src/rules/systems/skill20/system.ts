// Skill20, by ColdDragon: everything rises by use.
import { capitalised, plural } from '../../../record/prose';
import { bonusOf, type Plan, type Args } from '../../contract/plan';
import type { Actor, RuleSystem } from '../../contract/system';
import { SAVE_WORDS } from '../../d20/character/abilities';
import { BODY_FIELDS } from '../../d20/character/body';
import { DEFINITIONS, named } from '../../d20/character/catalogue';
import { Creature, GLOSSARY } from '../../d20/character/creature';
import { warnOfNeeds } from '../../d20/character/feat-needs';
import { classicCheck, saveSum } from '../../d20/character/ranks';
import { armourClass } from '../../d20/combat/armour-class';
import { naturalHealing } from '../../d20/combat/natural-healing';
import { casterOf, SpellSlots } from '../../d20/magic/spells';
import { effectiveLevel, readBuild, valueIn, type Build } from './build';
import { grantVerbs } from './grants';
import { TRAINER, withHashes } from './hashes';
import { OPTIONS, readRules } from './house';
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
    'spells',
    'level',
  ],
  definitions: DEFINITIONS,
  options: Object.keys(OPTIONS),
  glossary: GLOSSARY,
  lasts: (value) => (value === BATTLE_DAMAGE || value === TIMES_DOWN ? 'battle' : 'ever'),
  rules(house) {
    const rules = readRules(house);
    return { actor: (context) => actor(readBuild(context, rules)) };
  },
};

function actor(build: Build): Actor {
  const { body, tracks, rules } = build;
  const level = effectiveLevel(build);
  const health = new Toughening(build);
  const casters = [...tracks.values()].filter(({ kind }) => kind === 'caster');
  const slots = new SpellSlots(
    body,
    casters.flatMap(({ name, value }) => {
      const found = named(rules.catalogue.classes, name);
      return found ? casterOf(found, value, body) : [];
    }),
  );
  warnOfNeeds(body, {
    BAB: valueIn(build, 'bab'),
    Ride: valueIn(build, 'Ride'),
    level,
    'caster level': Math.max(0, ...casters.map(({ value }) => value)),
  });
  const attack = [
    { amount: valueIn(build, 'bab'), label: 'bab', reason: 'The base attack bonus' },
    ...body.bonuses('bab'),
  ];
  const skills = [...tracks.values()].filter(({ kind }) => kind === 'skill');
  const creature = new Creature(body, {
    health,
    base: attack,
    skillTerms: TRAINER,
    trained: new Map(skills.map(({ name, value }) => [name, plural(value, 'rank')])),
    skill: (skill) => classicCheck(body, skill, (name) => valueIn(build, name)),
    save: (save) => saveSum(body, save, valueIn(build, save), 'The base save'),
    armourClass: (guard) => armourClass(body, guard),
  });
  const base = creature.actor();

  const cast = slots.verb(({ name }, spellLevel) =>
    earn(build, tracks.get(name), Number(spellLevel !== 0 || rules.options['cantrips count'])),
  );
  const castPlan = (args: Args): Plan => {
    const plan = cast.plan(args);
    const track = tracks.get(args.text('class') ?? '') ?? casters[0];
    const note = track && !args.has('item') ? progressOf(build, track) : 'It earns no hash.';
    return { ...plan, notes: [...(plan.notes ?? []), note] };
  };
  return {
    ...base,
    verbs: [
      ...grantVerbs(build),
      ...base.verbs.map((verb) => withHashes(build, creature.arms, verb)),
      { ...cast, plan: castPlan },
      naturalHealing(body, health, level, 'a point a level', slots),
    ],
    inDice: (name) => (name === 'level' ? level : base.inDice(name)),
    values: () => ({
      ...ownValues(build),
      ...base.values(),
      bab: bonusOf(attack),
      ...slots.values(),
    }),
    get adjustable(): readonly string[] {
      const hashes = Object.keys(ownValues(build)).filter((name) => name.endsWith(' hashes'));
      return [...base.adjustable, 'hp', 'max hp', ...Object.keys(slots.values()), ...hashes];
    },
    summary: () =>
      capitalised(
        [body.race.name, ...casters.map(({ name, value }) => `${name} ${value}`)]
          .filter(Boolean)
          .join(' ') || `level ${level}`,
      ),
    sections: () => [...base.sections(), ...slots.sections(), progressSection(build)],
  };
}
