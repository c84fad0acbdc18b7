// Point-buy creation, vitality and wounds, by Fitz.
import { keyOf } from '../../record/names';
import { capitalised, plural } from '../../record/prose';
import { restVerb } from '../common/health';
import { SAVE_WORDS, SAVES } from '../d20/abilities';
import { armourClass } from '../d20/armour-class';
import { BODY_FIELDS } from '../d20/body';
import { Creature, GLOSSARY, type Health } from '../d20/creature';
import { UNARMED } from '../d20/equipment';
import { bleeding, STABLE, stabiliseVerb } from '../d20/hit-points';
import { mendAbilities } from '../d20/natural-healing';
import { classicCheck, saveSum } from '../d20/ranks';
import type { Skill } from '../d20/skills';
import { readSpells, spellRows } from '../d20/spells';
import { qualityOf } from '../d20/arms';
import type { Carried } from '../d20/weapon-notes';
import { findName } from '../fields';
import { ownValue } from '../options';
import { also, altered, bonusOf, partsOf, unlessZero, type Addend } from '../plan';
import type { SheetRow } from '../sheet';
import type { Actor, RuleSystem } from '../system';
import { checkBuild, itemise, pointsSpent } from './budget';
import { LISTS, LOCKED, readBuild, SPELL_LEVEL, type Build } from './build';
import { buyingVerbs } from './buying';
import { isNew, RATIONED } from './spending';
import { castVerb, leastCasterLevel } from './casting';
import { GENERATION_VERBS, generationGuides, scoresVerb } from './characteristics';
import { cureVerbs, d8sIn } from './cures';
import { hazardVerbs } from './hazards';
import { DEFINITIONS, OPTIONS, readRules } from './house';
import { Preparation } from './preparing';
import { MENDING, recover, woundsAWeek } from './recovery';
import { Vitality } from './vitality';

export const pointbuy: RuleSystem = {
  name: 'pointbuy',
  title: 'Point-buy',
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
    unstudied: '2 for each day without an hour of study',
    unskilled: 'No skill has been bought for this weapon',
    vitality: 'The first 20 ft of a fall',
    wounds: 'Each 10 ft after the first 20',
  },
  lasts: (value) => (RATIONED.includes(value) ? 'session' : 'ever'),
  rules(house) {
    const rules = readRules(house);
    return {
      actor: (seat) => actor(readBuild(seat, rules)),
      verbs: GENERATION_VERBS,
      guides: generationGuides(rules),
    };
  },
};

function healthOf(vitality: Vitality, preparation: Preparation): Health {
  const { name, body, level, rules } = vitality.build;
  const beyondHelp = vitality.isDead ? `${name} is dead.` : undefined;
  const stabilise = altered(
    [stabiliseVerb(name, 'wp', vitality.wp.left, vitality.isBleeding)],
    (plan) => also(plan, () => ({ effects: vitality.owed() })),
  );
  const rest = restVerb((each) => ({
    effects: [...mendAbilities(body, each), ...(each.nights > 0 ? preparation.refill() : [])],
    notes: [
      vitality.isDown
        ? 'Until wounds are above 0, each pool regains 1 a day.'
        : `An hour restores ${level} VP, and a week ${woundsAWeek(vitality)} WP.`,
      `Care makes wounds mend ${rules.options['care factor']} times as fast: ${ownValue('care factor')}.`,
    ],
    forbidden:
      beyondHelp ??
      (vitality.isBleeding ? `${name} is bleeding, and must be stable to rest.` : undefined),
  }));
  return {
    beyondHelp,
    hit: ({ amount }) => ({ effects: vitality.suffer(amount) }),
    heal: (amount, sum) => ({ effects: vitality.cure(amount, d8sIn(sum)) }),
    at(event) {
      if (vitality.isBleeding) return bleeding(event);
      return event.kind === 'time' && !vitality.isDead
        ? { effects: recover(vitality, event.seconds, event.rests) }
        : {};
    },
    verbs: () => [...stabilise, ...hazardVerbs(vitality), ...cureVerbs(vitality, beyondHelp), rest],
    conditions: () => vitality.conditions(),
    values: () => vitality.values(),
    rows: () => vitality.rows(),
  };
}

/** A character who has bought no weapon skill at all is not held to them. */
function weaponSkill({ lists, rules }: Build, { kind }: Carried): Addend[] {
  const groups = lists['weapon group'].flatMap(
    ({ name }) => rules.groups.get(findName(name, rules.groups.keys()) ?? '') ?? [],
  );
  const known = [...groups, ...lists['weapon skill'].map(({ name }) => name)];
  const isUnskilled =
    lists['weapon group'].length + known.length > 0 &&
    findName(kind.name, [UNARMED, ...known]) === undefined;
  return unlessZero(
    isUnskilled ? -4 : 0,
    'unskilled',
    `No skill has been bought for the ${kind.name}`,
  );
}

function pointRows(build: Build): SheetRow[] {
  const { points, lists } = build;
  const spent = pointsSpent(build);
  return [
    {
      label: 'Points',
      value: points === undefined ? `${spent} spent` : `${spent} of ${points} spent`,
      parts: partsOf(itemise(build)),
      gauge: points === undefined ? undefined : { left: points - spent, max: points, style: 'bar' },
      buttons: [{ label: 'Award', request: 'award #' }],
    },
    {
      label: 'Hit dice',
      value: [...build.dice]
        .filter(([, count]) => count > 0)
        .map(([sides, count]) => `${count}d${sides}`)
        .reverse()
        .join(' + '),
    },
    ...Object.entries(lists).flatMap(([kind, all]) =>
      all.length > 0
        ? { label: `${capitalised(kind)}s`, value: all.map(({ name }) => name).join(', ') }
        : [],
    ),
  ];
}

function actor(build: Build): Actor {
  const { name, body, block, tally, table, ranks, rules, points, level } = build;
  checkBuild(build);
  const [vitality, preparation, spells] = [
    new Vitality(build),
    new Preparation(build),
    readSpells(block),
  ];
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
    hasWounds: (patient) => table.seatIn(pointbuy, patient) !== undefined,
  });
  const casts = (): SheetRow[] =>
    spellRows(spells).map((row, at) => ({
      ...row,
      buttons: [
        ...(leastCasterLevel(spells[at]?.level ?? 0) < level
          ? [{ label: 'Stronger by', request: `cast ${row.label} caster level +#` }]
          : []),
        ...(preparation.isSpontaneous || preparation.slotsLeft(spells[at]?.level ?? -1) === 0
          ? []
          : [{ label: 'Prepare', request: `prepare ${row.label}` }]),
      ],
    }));
  return {
    ...base,
    verbs: [
      ...base.verbs,
      cast,
      ...preparation.verbs(spells),
      ...buyingVerbs(build),
      scoresVerb(build),
    ],
    guides: () =>
      isNew(build) && !build.rolled && !block.get('abilities').present
        ? generationGuides(rules, name)
        : [],
    inDice: (value) => (value === 'level' ? level : base.inDice(value)),
    values: () => ({
      level,
      ...(points === undefined ? {} : { points }),
      'points spent': pointsSpent(build),
      [SPELL_LEVEL]: build.spellLevel,
      ...base.values(),
      bab: bonusOf(attack),
      ...preparation.values(),
      ...Object.fromEntries([
        ...SAVES.map((save) => [`base ${save}`, build.saves[save]]),
        ...[MENDING, ...RATIONED].map((counter) => [counter, tally.count(counter)]),
        ...skills.all.map((each) => [keyOf(each.name), each.trainedOnly ? LOCKED : 0]),
        ...[...ranks].map(([each, bought]) => [keyOf(each), bought]),
      ] as [string, number | string][]),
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
    summary: () =>
      capitalised(
        [
          body.race.name,
          build.spellLevel > 0 && build.tradition?.name,
          `of ${plural(level, 'hit die', 'hit dice')}`,
        ]
          .filter(Boolean)
          .join(' ')
          .replace(/^of /, ''),
      ),
    sections: () => [
      ...base.sections(),
      { title: 'Spells', layout: 'list', rows: [...preparation.rows(), ...casts()] },
      { title: 'Points', layout: 'list', rows: pointRows(build) },
    ],
  };
}
