// Skill20, by ColdDragon: everything rises by use.
import { capitalised, plural } from '../../record/prose';
import { ABILITY_WORDS, abilityOf, SAVE_WORDS, saveOf } from '../d20/abilities';
import { armourClass } from '../d20/armour-class';
import { BODY_FIELDS } from '../d20/body';
import { DEFINITIONS, named } from '../d20/catalogue';
import { Creature, GLOSSARY } from '../d20/creature';
import { lacking } from '../d20/feats';
import { naturalHealing } from '../d20/natural-healing';
import { classicCheck, saveSum } from '../d20/ranks';
import { casterOf, SpellSlots } from '../d20/spells';
import { altered, bonusOf, Refusal, type Plan, type Verb } from '../plan';
import type { Actor, RuleSystem } from '../system';
import { effectiveLevel, readBuild, untried, valueIn, type Build } from './build';
import { TRAINER, withHashes } from './hashes';
import { OPTIONS, readRules } from './house';
import { earn } from './rises';
import { ownValues, progressSection } from './sheet';
import { BATTLE_DAMAGE, TIMES_DOWN, Toughening } from './toughening';

export const skill20: RuleSystem = {
  name: 'skill20',
  title: 'Skill20',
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
    return { actor: (seat) => actor(readBuild(seat, rules)) };
  },
};

/** There is no XP, so an award is of hashes, and one for the whole party passes this character by. */
function awardVerb(build: Build): Verb {
  const { skills } = build.rules.catalogue;
  return {
    pattern: 'award <n> [xp] [hashes|hash] [to|in] [<subject>] [hashes|hash]',
    words: { subject: [...skills.words, ...ABILITY_WORDS, ...SAVE_WORDS, ...build.tracks.keys()] },
    plan(said): Plan {
      const [hashes = 0, subject] = [said.number('n'), said.text('subject')];
      if (subject === undefined)
        return { title: 'Award', sum: [], settle: () => ({ text: 'Skill20 has no XP' }) };
      if (hashes > 1_000) throw new Refusal('One award gives 1,000 hashes at most.');
      const skill = skills.find(subject);
      const track = skill
        ? (build.tracks.get(skill.name) ?? untried(skill))
        : (build.tracks.get(subject) ??
          build.tracks.get(abilityOf(subject) ?? saveOf(subject) ?? ''));
      return {
        title: `Award ${plural(hashes, 'hash', 'hashes')} to ${subject}`,
        sum: [],
        settle: () => earn(build, track, hashes),
      };
    },
  };
}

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
  const measures: Record<string, number> = {
    BAB: valueIn(build, 'bab'),
    Ride: valueIn(build, 'Ride'),
    level,
    'caster level': Math.max(0, ...casters.map(({ value }) => value)),
  };
  for (const feat of body.feats) {
    const unmet = lacking(feat, {
      scores: body.permanent,
      feats: [...body.feats, ...body.features],
      measure: (name) => measures[name],
    });
    if (unmet) feat.field?.warn(unmet);
  }
  const attack = [
    { amount: valueIn(build, 'bab'), label: 'bab', reason: 'The base attack bonus' },
    ...body.bonuses('bab'),
  ];
  const skills = [...tracks.values()].filter(({ kind }) => kind === 'skill');
  const base = new Creature(body, {
    health,
    base: attack,
    skillTerms: TRAINER,
    trained: new Map(skills.map(({ name, value }) => [name, plural(value, 'rank')])),
    skill: (skill) => classicCheck(body, skill, (name) => valueIn(build, name)),
    save: (save) => saveSum(body, save, valueIn(build, save), 'The base save'),
    armourClass: (guard) => armourClass(body, guard),
  }).actor();

  const cast = slots.verb(({ name }, spellLevel) =>
    earn(build, tracks.get(name), Number(spellLevel !== 0 || rules.options['cantrips count'])),
  );
  return {
    ...base,
    verbs: [
      ...altered(base.verbs, (plan, said, above) => withHashes(build, plan, said, above)),
      cast,
      naturalHealing(body, health, level, 'a point a level', slots),
      awardVerb(build),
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
