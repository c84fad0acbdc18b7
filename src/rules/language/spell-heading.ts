// What a spell is, apart from what it does: `level: { wizard: 3, fire: 3 }`, `school: evocation, fire`.
import { keyOf } from '../../record/names';
import { findName, type Field } from '../contract/fields';
import { ENERGY_TYPES } from './damage-types';
import type { SpellHeading } from './rule';
import type { KeyGuide, Vocabulary } from './vocabulary';

const words = (text: string): string[] => text.split(' ');

export const SCHOOLS = words(
  'abjuration conjuration divination enchantment evocation illusion necromancy transmutation universal',
);
const SUBSCHOOLS = words(
  'calling charm compulsion creation figment glamer healing pattern phantasm scrying shadow summoning teleportation',
);
const DESCRIPTORS = words(
  'acid air chaotic cold darkness death earth electricity evil fear fire force good language-dependent lawful light mind-affecting sonic water',
);
export const DOMAINS = words(
  'air animal chaos death destruction earth evil fire good healing knowledge law luck magic plant protection strength sun travel trickery war water',
);
const COMPONENTS = ['verbal', 'somatic', 'material', 'focus', 'divine focus', 'xp'];

/** The list of a spell whose `level` is one number for everyone. */
export const ANY_LIST = 'any';

const SHORT_FORMS: Readonly<Record<string, string>> = {
  ...{ brd: 'bard', clr: 'cleric', drd: 'druid', pal: 'paladin', rgr: 'ranger' },
  ...{ sor: 'sorcerer', wiz: 'wizard' },
  ...{ v: 'verbal', s: 'somatic', m: 'material', f: 'focus', df: 'divine focus' },
};

/** The keys that only a spell has. */
export const SPELL_PROPERTIES: readonly KeyGuide[] = [
  {
    key: 'level',
    about: "A spell's level, for everyone or for each class and domain.",
    example: '{ sorcerer: 3, wizard: 3, fire: 3 }',
  },
  {
    key: 'school',
    about: "A spell's school, and then any subschool and descriptors.",
    example: 'enchantment, compulsion, mind-affecting',
    words: [...SCHOOLS, ...SUBSCHOOLS, ...DESCRIPTORS],
  },
  {
    key: 'components',
    about: 'What casting a spell takes, if not words and gestures.',
    example: 'verbal',
    words: COMPONENTS,
  },
];

const inFull = (word: string): string =>
  SHORT_FORMS[findName(word, Object.keys(SHORT_FORMS)) ?? ''] ?? keyOf(word);

function readLevel(field: Field): number | undefined {
  const level = field.number(0);
  if (!field.present)
    field.error(`"${field.key}" needs a level, as in "wizard: 3".`, { on: 'key' });
  if (level === undefined || level <= 9) return level;
  field.error('Spell levels run from 0 to 9.');
  return undefined;
}

function readLevels(field: Field, { classes = [] }: Vocabulary): Record<string, number> {
  if (typeof field.written === 'string' && !/\p{L}/u.test(field.written)) {
    const level = readLevel(field);
    return level === undefined ? {} : { [ANY_LIST]: level };
  }
  const known = [...classes, ...DOMAINS, ANY_LIST];
  return Object.fromEntries(
    field.entries().flatMap((entry) => {
      const level = readLevel(entry);
      return entry.key.split('/').flatMap((typed) => {
        const list = /^(.+) domain$/.exec(keyOf(typed))?.[1] ?? findName(inFull(typed), known);
        if (list === undefined)
          entry.unknown(typed, 'a class or a domain, such as "wizard" or "storm domain"', known, {
            on: 'key',
          });
        return list === undefined || level === undefined ? [] : [[list, level] as const];
      });
    }),
  );
}

/** Those of `known` that a value names, however they are set apart. Any other word is marked. */
function wordsIn(field: Field, known: readonly string[], what: string): string[] {
  return field
    .texts()
    .flatMap((text) => text.match(/divine focus|mind affecting|[\p{L}-]+/giu) ?? [])
    .flatMap((typed) => {
      const word = findName(inFull(typed), known);
      if (word === undefined) field.unknown(typed, what, known, { word: typed });
      return word ?? [];
    });
}

/** Nothing if the definition has none of the keys. */
export function readSpellHeading(
  property: (key: string) => Field | undefined,
  vocabulary: Vocabulary,
): SpellHeading | undefined {
  const [level, school, components] = SPELL_PROPERTIES.map(({ key }) => property(key));
  if (!level && !school && !components) return undefined;
  const all = [...SCHOOLS, ...SUBSCHOOLS, ...DESCRIPTORS];
  const named = school ? wordsIn(school, all, 'a school, a subschool or a descriptor') : [];
  const among = (kind: readonly string[]): string[] => named.filter((word) => kind.includes(word));
  if (among(SCHOOLS).length > 1) school?.error('A spell is of one school.');
  return {
    levels: level && readLevels(level, vocabulary),
    school: among(SCHOOLS)[0],
    subschools: school && among(SUBSCHOOLS),
    descriptors: school && among(DESCRIPTORS),
    components:
      components &&
      wordsIn(components, [...COMPONENTS, 'none'], 'a component').filter((each) => each !== 'none'),
  };
}

/** What an immunity may call a spell. One to fire stops only the damage of a fire spell. */
export function hazardsInHeading({
  school,
  subschools = [],
  descriptors = [],
}: SpellHeading): string[] {
  return [...(school ? [school] : []), ...subschools, ...descriptors]
    .filter((word) => !ENERGY_TYPES.includes(word))
    .flatMap((word) => (word === 'death' ? [word, 'death effects'] : word));
}
