// Legendary Heroes as one campaign plays it: its options, and the GM's own skills and things.
import { sumOf } from '../../../dice/expression';
import { parseDice } from '../../../dice/parse';
import { keyOf, lowered } from '../../../record/names';
import { onceEach } from '../../../record/once-each';
import { EffectNames } from '../../common/effects/active-effects';
import { indexByName, spellings, type NameIndex } from '../../common/name-index';
import { squash, type Field } from '../../contract/fields';
import { flag, readOptions, whole, type Chosen } from '../../contract/options';
import type { House, HouseEntries } from '../../contract/system';
import { BLOW_TAGS, ENERGY_TYPES } from '../../language/damage-types';
import type { Vocabulary } from '../../language/vocabulary';
import { ABILITIES, ABILITY_BY_NAME, ABILITY_NAMES, USUAL_ABILITY_POINTS } from './abilities';
import {
  FAILURES,
  MENTOUR,
  OFF_HAND,
  SKILLS,
  WARES,
  type Craft,
  type Kind,
  type Power,
  type Reach,
  type Skill,
  type Ware,
} from './skills';

export const OPTIONS = {
  'new skill xp': whole(50, 1),
  'always roll': flag(false),
  'banked effort': flag(true),
  'self-teaching': flag(false),
  'practice xp': whole(1, 1),
  'hp per con': whole(5, 1),
  'hp a night': whole(undefined),
  'ability points': whole(USUAL_ABILITY_POINTS, 1),
};

const KINDS: Readonly<Record<string, Kind>> = {
  skills: 'trade',
  weapons: 'weapon',
  armour: 'armour',
  armor: 'armour',
  spells: 'spell',
};

export const DEFINITIONS = [...Object.keys(KINDS), 'crafts', 'items', 'conditions'];

export interface HeroRules {
  readonly options: Chosen<typeof OPTIONS>;
  readonly skills: NameIndex<Skill>;
  /** Every spelling of the skills of some kinds, or of all. */
  words(...kinds: Kind[]): readonly string[];
  readonly wares: NameIndex<Ware>;
  readonly effects: EffectNames;
}

const indexOf = onceEach((skills: readonly Skill[]) => indexByName(skills));
const withMentours = onceEach((skills: readonly Skill[]) => {
  const subjects = [...new Set(indexOf(skills).values())];
  return indexByName([...subjects, ...subjects.map(mentourOf)]);
});

function readSkills(house: HouseEntries): NameIndex<Skill> {
  const builtIn = indexOf(SKILLS);
  const own = Object.entries(KINDS).flatMap(([key, kind]) =>
    house.defined(key).map((entry) => readSkill(entry, kind, builtIn.get(squash(entry.key)))),
  );
  return withMentours(own.length > 0 ? [...SKILLS, ...own] : SKILLS);
}

export function heroVocabulary(house: HouseEntries): Vocabulary {
  const skills = readSkills(house);
  return {
    sections: ['conditions', 'items'],
    numbers: {
      checks: 'all checks',
      ac: 'AC against a d20 attack',
      ...Object.fromEntries(ABILITIES.map((each) => [each, `the ${ABILITY_NAMES[each]} score`])),
    },
    spellings: ABILITY_BY_NAME,
    skills: spellings(skills, ({ name }) => !name.startsWith('Mentour (')),
    isSkill: (name) => skills.has(squash(name)),
    abilities: ABILITIES,
    bonusTypes: ['circumstance', 'competence', 'enhancement', 'luck', 'morale', 'untyped'],
    values: [...ABILITIES, 'hp', 'max hp', 'stamina'],
    tags: ['melee', 'ranged', 'touch'],
    weaponTags: [...BLOW_TAGS, ...ENERGY_TYPES],
  };
}

export function readRules(house: House): HeroRules {
  const skills = readSkills(house);
  const words = new Map<string, string[]>();

  return {
    options: readOptions(house, OPTIONS),
    skills,
    words(...kinds) {
      const found =
        words.get(kinds.join()) ??
        spellings(skills, ({ kind }) => kinds.length === 0 || kinds.includes(kind));
      words.set(kinds.join(), found);
      return found;
    },
    wares: indexByName([
      ...WARES,
      ...house.defined('crafts').map((entry) => readWare(entry, skills)),
    ]),
    effects: new EffectNames(house.book),
  };
}

/** Teaching each subject is a skill of its own. */
export function mentourOf({ name }: Skill): Skill {
  return { ...MENTOUR, name: `Mentour (${name})`, aliases: [`Mentor (${name})`] };
}

const POWER_KEYS = [
  'dice',
  'per die',
  'range',
  'range step',
  'radius',
  'radius step',
  'one-handed',
  'off-hand',
  'unfitted',
  'heals',
  'shield',
  'damage type',
];

/** A definition with a built-in's name changes only what it states. */
function readSkill(written: Field, usual: Kind, old: Skill | undefined): Skill {
  const entry = written.isMap
    ? written
    : written.holding(new Map([['abilities', written.written ?? '']]));
  entry.others(['abilities', 'basic', 'dv', 'hours', 'per dv', 'failure', ...POWER_KEYS]);
  const listed = entry.get('abilities');
  const abilities = listed.present
    ? listed.list().flatMap((item) => item.choice(ABILITIES, ABILITY_BY_NAME) ?? [])
    : (old?.abilities ?? []);
  if (abilities.length !== 3)
    entry.error(`${entry.key} needs three abilities, as in "abilities: [str, dex, rea]".`, {
      on: 'key',
    });
  const isShield = entry.get('shield').flag() ?? old?.kind === 'shield';
  const isBasic = entry.get('basic').flag() ?? old?.kind === 'basic';
  const kind = isShield ? 'shield' : isBasic && usual === 'trade' ? 'basic' : usual;
  const isCraft = old?.craft !== undefined || /^craft\b/i.test(entry.key);
  return {
    ...old,
    name: old?.name ?? entry.key,
    kind: usual === 'trade' && old?.power ? old.kind : kind,
    abilities,
    power: usual === 'trade' ? old?.power : readPower(entry, old?.power),
    craft: isCraft ? readCraft(entry, old?.craft) : undefined,
  };
}

function readPower(entry: Field, old: Power | undefined): Power {
  const [dv, text] = [entry.get('dv').number(1) ?? old?.dv, entry.get('dice', 'damage').text()];
  const parsed = text === undefined ? undefined : parseDice(text);
  if (parsed && 'fault' in parsed) entry.get('dice', 'damage').error(parsed.fault.message);
  if (dv === undefined)
    entry.error(`${entry.key} needs its lowest DV, as in "dv: 15".`, { on: 'key' });
  const types = entry.get('damage type');
  const isOneHanded = entry.get('one-handed').flag();
  return {
    dv: dv ?? 1,
    dice: (parsed && 'sum' in parsed ? parsed.sum : old?.dice) ?? sumOf([]),
    perDie: entry.get('per die').number(1) ?? old?.perDie,
    range: readReach(entry, 'range', old?.range),
    radius: readReach(entry, 'radius', old?.radius),
    offHand:
      entry.get('off-hand').number(0) ??
      (isOneHanded === undefined ? old?.offHand : isOneHanded ? OFF_HAND : undefined),
    unfitted: entry.get('unfitted').number(0) ?? old?.unfitted,
    heals: entry.get('heals').flag() ?? old?.heals,
    types: types.present
      ? types.list().flatMap((type) => type.choice([...ENERGY_TYPES, ...BLOW_TAGS]) ?? [])
      : old?.types,
  };
}

/** `range: 30 ft` and `range step: +3 per 10 ft` */
function readReach(entry: Field, key: string, old: Reach | undefined): Reach | undefined {
  const numbers = (field: Field, pattern: RegExp, example: string): number[] => {
    const text = field.text();
    const found = pattern.exec(keyOf(text ?? '').replace(/ ?(?:ft\.?|feet)$/, ''));
    if (text !== undefined && !found) field.error(`"${field.key}" is written like "${example}".`);
    return found?.slice(1).map(Number) ?? [];
  };
  const [feet = old?.feet] = numbers(entry.get(key), /^(\d{1,6})$/, '30 ft');
  const [price = old?.price, by = old?.by] = numbers(
    entry.get(`${key} step`),
    /^\+?([1-9]\d{0,2}) ?(?:per|\/) ?\+?(\d{1,6})$/,
    '+3 per 10 ft',
  );
  return feet === undefined && price === undefined ? undefined : { feet: feet ?? 0, price, by };
}

function readCraft(entry: Field, old: Craft | undefined): Craft {
  const [dv, hours] = [
    entry.get('dv').number(1) ?? old?.dv,
    entry.get('hours').number(1) ?? old?.hours,
  ];
  if (dv === undefined || hours === undefined)
    entry.error(
      'A craft needs its lowest DV and the hours that it gives, as in "dv: 15, hours: 2".',
      { on: 'key' },
    );
  return {
    dv: dv ?? 1,
    hours: hours ?? 1,
    perDv: entry.get('per dv').number(0) ?? old?.perDv ?? 0,
    failure: entry.get('failure').choice(FAILURES) ?? old?.failure ?? 'day lost',
  };
}

function readWare(entry: Field, skills: NameIndex<Skill>): Ware {
  entry.others(['craft', 'hours']);
  const old = indexByName(WARES).get(squash(entry.key));
  const typed = entry.get('craft').text() ?? old?.craft ?? '';
  const skill = skills.get(squash(`craft ${typed}`)) ?? skills.get(squash(typed));
  const hours = entry.get('hours').number(1) ?? old?.hours;
  if (!skill?.craft || hours === undefined)
    entry.error(
      `${entry.key} needs a known craft and its hours, as in "{ craft: metalwork, hours: 4 }".`,
      { on: 'key' },
    );
  return {
    ...old,
    name: old?.name ?? lowered(entry.key),
    craft: skill?.name ?? '',
    hours: hours ?? 1,
  };
}
