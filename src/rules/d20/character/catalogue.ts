// The SRD's facts together with the GM's own, which the campaign block defines in the same terms.
import { lowered } from '../../../record/names';
import { onceEach } from '../../../record/once-each';
import { EffectNames } from '../../common/effects/active-effects';
import { indexByName } from '../../common/name-index';
import { findName, squash, type Field } from '../../contract/fields';
import type { House } from '../../contract/system';
import { optionWords, type OptionWords } from '../../language/options';
import { SECTIONS } from '../../language/rule';
import type { RuleBook } from '../../language/rule-book';
import type { SectionIndex } from '../../language/section-index';
import { readKind } from '../combat/weapon-notes';
import { ARMOUR, WEAPONS, type Armour, type WeaponKind } from '../library/equipment';
import { SPELL_TABLES } from '../magic/spells-per-day';
import { ABILITIES, ABILITY_BY_NAME, SAVE_BY_NAME, SAVES } from './abilities';
import { ANY_SKILL, BAB_TRACKS, CLASSES, type CharacterClass } from './classes';
import { FEATS } from './feats';
import { PLAIN_RACE, RACES, SIZES, type Race } from './races';
import { SkillList, SKILLS, type Skill } from './skills';
import { ANY_GAME } from './vocabulary';

export const DEFINITIONS = [
  'classes',
  'races',
  'skills',
  'weapons',
  'armour',
  'armor',
  ...Object.keys(SECTIONS),
];

export interface Catalogue {
  readonly classes: readonly CharacterClass[];
  readonly races: readonly Race[];
  readonly skills: SkillList;
  readonly weapons: readonly WeaponKind[];
  readonly armour: readonly Armour[];
  readonly book: RuleBook;
  readonly effects: EffectNames;
  /** Every spelling of the words that a line may add to an attack, such as `flanking`. */
  readonly options: OptionWords;
  readonly feats: readonly string[];
  /** The feats that a system plays by itself, with no definition. */
  readonly ownFeats: readonly string[];
}

/** Where a system's own facts differ from the 3.5 SRD's. */
interface Basis {
  readonly classes?: readonly CharacterClass[];
  readonly races?: readonly Race[];
  readonly skills?: readonly Skill[];

  readonly feats?: readonly string[];
}

export function named<T extends { readonly name: string }>(
  all: readonly T[],
  name: string,
): T | undefined {
  return all.find((each) => squash(each.name) === squash(name));
}

/** A definition with a built-in's name changes only what it states. */
function merged<T extends { readonly name: string }>(
  all: readonly T[],
  entries: readonly Field[],
  read: (entry: Field, old: T | undefined) => T,
): readonly T[] {
  if (entries.length === 0) return all;
  const own = entries.map((entry) => read(entry, named(all, entry.key)));
  return [...all.filter(({ name }) => !named(own, name)), ...own];
}

/** The SRD's tables leave out the words that a GM says: `leather armor`, `heavy steel shield`. */
function otherNames(armour: string): string[] {
  return armour.endsWith(' shield')
    ? ['steel', 'wooden'].map((stuff) => armour.replace(/shield$/, `${stuff} shield`))
    : [`${armour} armor`, `${armour} armour`];
}

// Every system reads its catalogue again after a key in any rule, and most campaigns leave these tables alone.
const listOf = onceEach((skills: readonly Skill[]) => new SkillList(skills).with([]));
const gearOf = onceEach((weapons: Catalogue['weapons']) =>
  onceEach((armour: Catalogue['armour']) =>
    indexByName(
      [...weapons, ...armour].map(({ name }) => ({
        name,
        aliases: named(armour, name) && otherNames(name),
      })),
    ),
  ),
);
const featsOf = onceEach(({ definitions }: SectionIndex) => [
  ...new Set([...FEATS, ...definitions.map(({ name }) => name)].sort()),
]);

export function readCatalogue(house: House, basis: Basis = {}): Catalogue {
  const builtIn = listOf(basis.skills ?? SKILLS);
  const own = house.defined('skills').map((entry) => readSkill(entry, builtIn.find(entry.key)));
  const skills = own.length > 0 ? builtIn.with(own) : builtIn;
  const weapons = merged(WEAPONS, house.defined('weapons'), readKind);
  const armour = merged(
    ARMOUR,
    [...house.defined('armour'), ...house.defined('armor')],
    readArmour,
  );
  const { book } = house;
  return {
    classes: merged(basis.classes ?? CLASSES, house.defined('classes'), (entry, old) =>
      readClass(entry, old, skills),
    ),
    races: merged(basis.races ?? RACES, house.defined('races'), (entry, old) =>
      readRace(entry, old, skills),
    ),
    skills,
    weapons,
    armour,
    book,
    options: optionWords(book),
    effects: new EffectNames(book, gearOf(weapons)(armour)),
    feats: [...featsOf(book.under('feats')), ...(basis.feats ?? [])],
    ownFeats: basis.feats ?? [],
  };
}

function skillName(typed: string, field: Field, skills: SkillList, on: 'key' | 'value'): string[] {
  const name =
    findName(typed, ['Knowledge', ANY_SKILL]) ?? (skills.find(typed) ?? ANY_GAME.find(typed))?.name;
  if (name === undefined) field.unknown(typed, 'a skill', ANY_GAME.names, { on });
  return name === undefined ? [] : [name];
}

function skillNames(list: Field, skills: SkillList): string[] | undefined {
  return list.present
    ? list.list().flatMap((item) => skillName(item.text() ?? '', item, skills, 'value'))
    : undefined;
}

function readSkill(entry: Field, old: Skill | undefined): Skill {
  const map = entry.isMap ? entry : entry.holding(new Map([['ability', entry.written ?? '']]));
  map.others(['ability', 'trained only', 'armour check', 'armor check']);
  return {
    family: /^Knowledge\b/i.test(entry.key) ? 'Knowledge' : undefined,
    ...old,
    name: old?.name ?? entry.key,
    ability: map.get('ability').choice(ABILITIES, ABILITY_BY_NAME) ?? old?.ability,
    trainedOnly: map.get('trained only').flag() ?? old?.trainedOnly,
    hampered: map.get('armour check', 'armor check').flag() ?? old?.hampered,
  };
}

export function readDie(field: Field): number | undefined {
  const text = field.text();
  const sides = Number(
    /^1?d(\d{1,3})$|^(\d{1,3})$/i
      .exec(text ?? '')
      ?.slice(1)
      .join(''),
  );
  if (sides > 0) return sides;
  if (text !== undefined) field.error(`"${text}" is not a die, such as d8.`);
  return undefined;
}

function readClass(
  entry: Field,
  old: CharacterClass | undefined,
  skills: SkillList,
): CharacterClass {
  entry.others([
    'hit die',
    'bab',
    'good saves',
    'skill points',
    'skills',
    'casts with',
    'casts like',
  ]);
  const hitDie = readDie(entry.get('hit die', 'hd')) ?? old?.hitDie;
  const bab =
    entry
      .get('bab')
      .choice(BAB_TRACKS, { good: 'fast', full: 'fast', average: 'medium', poor: 'slow' }) ??
    old?.bab;
  if (!hitDie || !bab)
    entry.error(`A new class needs "hit die" and "bab", as in "{ hit die: d8, bab: medium }".`, {
      on: 'key',
    });
  const saves = entry.get('good saves', 'saves');
  const like = entry.get('casts like').choice(SPELL_TABLES);
  const casting = (like && named(CLASSES, like)?.casting) ?? old?.casting;
  const ability = entry.get('casts with').choice(ABILITIES, ABILITY_BY_NAME);
  if (ability && !casting)
    entry
      .get('casts with')
      .warn('A class has no spells until it has a table, as in "casts like: wizard".');
  return {
    name: old?.name ?? lowered(entry.key),
    hitDie: hitDie ?? 8,
    bab: bab ?? 'medium',
    goodSaves: saves.present
      ? saves.list().flatMap((save) => save.choice(SAVES, SAVE_BY_NAME) ?? [])
      : (old?.goodSaves ?? []),
    skillPoints: entry.get('skill points').number(0) ?? old?.skillPoints ?? 2,
    skills: skillNames(entry.get('skills', 'class skills'), skills) ?? old?.skills ?? [],
    casting: casting && { ...casting, ability: ability ?? casting.ability },
  };
}

/** `{ Hide: +2, Spot: +1 }` */
function readSkillAmounts(map: Field, skills: SkillList): Record<string, number> {
  return Object.fromEntries(
    map
      .figures()
      .entries()
      .flatMap((each) =>
        skillName(each.key, each, skills, 'key').map((name) => [name, each.number() ?? 1]),
      ),
  );
}

function readRace(entry: Field, old: Race = PLAIN_RACE, skills: SkillList): Race {
  entry.others(['size', 'speed', 'skills', 'sometimes', 'saves', 'versatile', 'languages']);
  const [bonuses, languages] = [entry.get('skills'), entry.get('languages')];
  return {
    name: old.name || lowered(entry.key),
    size: entry.get('size').choice(SIZES) ?? old.size,
    speed: entry.get('speed').number(0) ?? old.speed,
    skills: bonuses.present ? readSkillAmounts(bonuses, skills) : old.skills,
    sometimes: skillNames(entry.get('sometimes'), skills) ?? old.sometimes,
    saves: entry.get('saves').number() ?? old.saves,
    versatile: entry.get('versatile').flag() ?? old.versatile,
    languages: languages.present ? languages.texts() : old.languages,
  };
}

function readArmour(entry: Field, old: Armour | undefined): Armour {
  entry.others(['ac', 'max dex', 'check penalty', 'spell failure', 'shield', 'weight']);
  const weight = entry.get('weight').choice(['light', 'medium', 'heavy']);
  const failure = entry.get('spell failure');
  const bonus = entry.get('ac').number() ?? old?.bonus;
  if (bonus === undefined)
    entry.error('New armour needs its bonus, as in "{ ac: +4 }".', { on: 'key' });
  return {
    name: old?.name ?? entry.key,
    bonus: bonus ?? 0,
    maxDex: entry.get('max dex').number(0) ?? old?.maxDex ?? Infinity,
    penalty: 0 - Math.abs(entry.get('check penalty').number() ?? old?.penalty ?? 0),
    spellFailure:
      failure.holding(failure.text()?.replace(/ ?%$/, '')).number(0) ?? old?.spellFailure ?? 0,
    isShield: entry.get('shield').flag() ?? old?.isShield ?? false,
    weight: weight ? `${weight} armour` : old?.weight,
  };
}
