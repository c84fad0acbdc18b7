// USE and ELO, by Shatner, with codeGlaze.
import { counted } from '../../../record/effect';
import { capitalised } from '../../../record/prose';
import { altered, bonusOf, partsOf, unlessZero, type Addend } from '../../contract/plan';
import type { Actor, RuleSystem, ActorContext } from '../../contract/system';
import { ABILITIES, modifier, readScores, SAVE_ABILITY } from '../../d20/character/abilities';
import { BODY_FIELDS } from '../../d20/character/body';
import { DEFINITIONS } from '../../d20/character/catalogue';
import { Creature, GLOSSARY } from '../../d20/character/creature';
import { printLevels } from '../../d20/character/levels';
import { armourClass } from '../../d20/combat/armour-class';
import { HitPoints } from '../../d20/combat/hit-points';
import { naturalHealing } from '../../d20/combat/natural-healing';
import { casterOf, SpellSlots } from '../../d20/magic/spells';
import { earned, overspent } from './budget';
import { readBuild, type Build } from './build';
import { classChecks } from './class-checks';
import { unknownCraft } from './crafts';
import { ELO, eloVerb } from './elo';
import { warnOfFeats } from './feat-rules';
import { withSpecialities } from './gains';
import { guidesOf } from './guides';
import { OPTIONS, readRules } from './house';
import { EXPOSURE, Languages } from './languages';
import { levellingVerbs } from './levelling';
import { reroll, withForcedReroll } from './reroll';
import { ELO_TIE, rerollPools, spellPool } from './reroll-pools';
import { ownSections, ownValues } from './sheet';
import { SKILL_TERMS, skillCheck } from './skill-check';
import { statArray, statArrayGuide } from './stat-array';
import { baseAttack, baseSave } from './tracks';

export const use: RuleSystem = {
  name: 'use',
  title: 'USE',
  about: 'd20 with classes. Skills are untrained, skilled or expert, and re-rolls are a resource',
  starter: {
    lines: [
      'race: <human>',
      'classes: { <fighter>: <1> }',
      'abilities: { str: <15>, dex: <13>, con: <14>, int: <10>, wis: <12>, cha: <8> }',
      'skills: { <Climb>: skilled, <Jump>: skilled }',
      'armour: <chain shirt>',
      'weapons: [<longsword>]',
    ],
    check: 'Climb vs 15',
    attack: 'attack longsword',
  },
  family: 'd20',
  fields: [
    ...BODY_FIELDS,
    'classes',
    'class',
    'level',
    'hp',
    'skills',
    'languages',
    'spells',
    'advancement',
  ],
  definitions: DEFINITIONS,
  options: Object.keys(OPTIONS),
  glossary: {
    ...GLOSSARY,
    level: 'Skilled or Expert: the whole character level',
    'half level': 'Untrained: half the character level, rounded down',
    expert: 'The Expert bonus',
    reroll: 'Any re-roll adds 3 to a skill check, once',
  },
  lasts: (value) =>
    value.endsWith(' rerolls') || [ELO, ELO_TIE, EXPOSURE].includes(value) ? 'session' : 'ever',
  rules(house) {
    const rules = readRules(house);
    return {
      actor: (context) => actor(readBuild(context, rules)),
      verbs: [statArray],
      guides: [statArrayGuide],
      handicap: (party) =>
        unlessZero(
          -(rules.options.ama ?? abilityAverage(party)),
          'ama',
          "The party's ability modifier average",
        ),
    };
  },
};

/** The party adds no ability to its skills, so monsters give up as much on theirs. */
function abilityAverage(party: readonly ActorContext[]): number {
  const modifiers = party.flatMap(({ block, tally }) => {
    const listed = readScores(block);
    return ABILITIES.map((ability) => modifier(Number(tally.changed(ability, listed[ability]))));
  });
  return Math.floor(modifiers.reduce((sum, each) => sum + each, 0) / Math.max(1, modifiers.length));
}

function hitPoints({ body, level, maxHp, block }: Build): HitPoints {
  // A written `hp` includes the feats that are written beside it.
  const toughness = [...body.feats, ...body.features].filter(
    ({ name, field }) => name === 'Toughness' && !(field && block.get('hp').present),
  );
  const sum: Addend[] = [
    {
      amount: maxHp,
      label: 'maximum',
      reason: block.get('hp').present
        ? 'The block, and levels gained since'
        : 'Average for the classes, as the block gives no "hp"',
    },
    ...unlessZero(3 * toughness.length, 'toughness', 'The Toughness feat'),
    ...unlessZero(
      level * (body.modifier('con') - modifier(body.permanent.con)),
      'con',
      `Constitution is ${body.scores.con} for now`,
    ),
  ];
  return new HitPoints(body, bonusOf(sum), partsOf(sum), level);
}

function actor(build: Build): Actor {
  const { name, body, block, tally, training, tracks, rules } = build;
  const pools = rerollPools(build);
  for (const pool of pools.filter(({ name: each }) => each === 'skill' || each === 'general')) {
    const spent = tally.missing(`${pool.name} rerolls`);
    if (spent > pool.size)
      tally.doubt(
        `${pool.name} rerolls`,
        `${name} has spent ${spent} ${pool.name} re-rolls this session, and had ${pool.size}.`,
      );
  }
  if (build.advancement < 0)
    tally.doubt('advancement', `This leaves ${name} with ${build.advancement} advancement points.`);
  const over = overspent(build, training.spent(), earned(build));
  if (over) block.get('skills').warn(over, { on: 'key' });
  warnOfFeats(build);

  const languages = new Languages(build);
  const health = hitPoints(build);
  const slots = new SpellSlots(
    body,
    [...build.casting].flatMap(([each, level]) => casterOf(each, level, body)),
  );
  const attack = [baseAttack(tracks), ...body.bonuses('bab')];
  const base = new Creature(body, {
    health,
    base: attack,
    skillTerms: SKILL_TERMS,
    trained: new Map(training.skills().map((skill) => [skill, training.rank(skill)])),
    skill: (skill, args) => skillCheck(build, skill, args),
    save(save) {
      const ability =
        save === 'will' && body.modifier('cha') > body.modifier('wis') ? 'cha' : SAVE_ABILITY[save];
      return [
        baseSave(tracks, save),
        ...body.abilityBonus(ability),
        ...body.bonuses('saves', save),
      ];
    },
    armourClass: (guard) => armourClass(body, guard),
    // A fresh casting brings fresh re-rolls. A second pair of boots does not.
    onGain: (thing) =>
      Object.keys(body.activeEffects.known(thing)?.isItem ? {} : rules.boostsOf(thing, 1)).flatMap(
        (skill) => {
          const value = `${spellPool(skill)} rerolls`;
          return counted(value, tally.missing(value));
        },
      ),
  }).actor();

  const verbs = [
    ...levellingVerbs(build, languages).flatMap(withSpecialities),
    ...base.verbs,
    ...classChecks(build),
    ...withSpecialities(eloVerb(build)),
    unknownCraft,
    languages.verb(),
    slots.verb(),
    naturalHealing(
      body,
      health,
      Math.max(1, build.level + body.modifier('con')),
      'level and Constitution, at least 1',
      slots,
    ),
  ];
  return {
    ...base,
    verbs: altered(verbs, (plan) => withForcedReroll(plan, pools, tally)),
    reactions: (result) => reroll(build, pools, result),
    guides: () => guidesOf(build, languages),
    inDice: (value) => (value === 'level' ? build.level : base.inDice(value)),
    values: () => ({
      ...ownValues(build, pools),
      ...base.values(),
      bab: bonusOf(attack),
      ...languages.values(),
      ...slots.values(),
    }),
    adjustable: [
      ...base.adjustable,
      'hp',
      'max hp',
      'advancement',
      ELO,
      ...pools.map((pool) => `${pool.name} rerolls`),
      ...Object.keys(slots.values()),
    ],
    summary: () => capitalised(`${body.race.name} ${printLevels(build.levels)}`.trim()),
    sections() {
      const [rerolls, ...levelling] = ownSections(build, pools);
      return base
        .sections()
        .toSpliced(1, 0, ...(rerolls ? [rerolls] : []))
        .concat(slots.sections(), levelling, languages.section());
    },
  };
}
