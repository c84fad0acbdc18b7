// The types of damage, and the tags with which a blow passes a defence.
import { keyOf } from '../../record/names';

export const PHYSICAL_TYPES = ['bludgeoning', 'piercing', 'slashing'];

/** Extra damage for a well-placed blow. It is of the weapon's own type. */
export const PRECISION = 'precision';

/** Damage reduction takes nothing off these. */
export const ENERGY_TYPES = [
  ...['acid', 'cold', 'electricity', 'fire', 'sonic', 'force', 'positive', 'negative'],
  ...['holy', 'unholy', 'axiomatic', 'anarchic', 'divine'],
];

export const ALIGNMENTS = ['good', 'evil', 'lawful', 'chaotic'];

const ALIGNED_DAMAGE: Readonly<Record<string, string>> = {
  holy: 'good',
  unholy: 'evil',
  axiomatic: 'lawful',
  anarchic: 'chaotic',
};

/** What damage of a type counts as against regeneration: holy damage is good too. */
export function sourcesOf(type: string | undefined): string[] {
  return type === undefined ? [] : [type, ALIGNED_DAMAGE[type] ?? type];
}

export const NONLETHAL = 'nonlethal';

/** A blow of a weapon, natural or made. Only such a blow meets damage reduction. */
export const WEAPON = 'weapon';

export const BLOW_TAGS = [
  ...PHYSICAL_TYPES,
  ...ALIGNMENTS,
  ...['magic', 'epic', 'silver', 'cold iron', 'adamantine', 'ghost touch', 'incorporeal'],
  ...['spell', 'area'],
];

const OTHER_WORDS: Readonly<Record<string, string>> = {
  blunt: 'bludgeoning',
  bludgeon: 'bludgeoning',
  pierce: 'piercing',
  slash: 'slashing',
  electric: 'electricity',
  electrical: 'electricity',
  lightning: 'electricity',
  shock: 'electricity',
  flame: 'fire',
  flaming: 'fire',
  frost: 'cold',
  sneak: PRECISION,
  silvered: 'silver',
  magical: 'magic',
  law: 'lawful',
  chaos: 'chaotic',
  subdual: NONLETHAL,
  'non-lethal': NONLETHAL,
  'non lethal': NONLETHAL,
};

const KNOWN = new Set([...ENERGY_TYPES, ...BLOW_TAGS, PRECISION, NONLETHAL]);

/** `lightning` is electricity, and `silvered` is silver. */
export function damageWord(word: string): string {
  const key = keyOf(word).replace(/ energy$/, '');
  return Object.hasOwn(OTHER_WORDS, key) ? (OTHER_WORDS[key] ?? key) : key;
}

/** The types and tags that a label names: two for `cold iron slashing`, and none for `rope`. */
export function damageWordsIn(label: string | undefined): string[] {
  if (label === undefined) return [];
  const words = keyOf(label).match(/cold iron|ghost touch|(?:not |non[- ])?\p{L}+/gu) ?? [];
  return words.map(damageWord).filter((word) => KNOWN.has(word));
}

/** The type of the damage that a label stands on. Nothing for a weapon's own. */
export function damageTypeIn(
  label: string | undefined,
  declared: readonly string[] = [],
): string | undefined {
  return (
    declared.find((type) => ` ${keyOf(label ?? '')} `.includes(` ${type} `)) ??
    damageWordsIn(label).find((word) => word === PRECISION || ENERGY_TYPES.includes(word))
  );
}
