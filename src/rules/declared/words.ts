// The words that rules can use in a declared system, and those that declared mechanics add to any.
import { keyOf } from '../../record/names';
import { TEMPORARY_HP } from '../common/temporary-hp';
import { findName } from '../contract/fields';
import { BLOW_TAGS, PHYSICAL_TYPES } from '../language/damage-types';
import type { Health } from '../language/declaration';
import { claimOf } from '../language/read-rules';
import { ALL_ROLLS } from '../language/roll-names';
import type { Section } from '../language/rule';
import type { Vocabulary } from '../language/vocabulary';
import { namesOf, type MechanicsIndex } from './mechanics-index';
import { declaredKinds, REPLACED_KINDS } from './kinds';

const SECTIONS: readonly Section[] = [
  ...(['conditions', 'spells', 'items', 'feats', 'features', 'actions', 'situations'] as const),
  ...(['class levels', 'racial traits', 'types', 'everyone'] as const),
];
const HEADINGS = { 'class levels': 'classes', 'racial traits': 'races' };

/** The headings under which a declared system reads definitions. */
export const DECLARED_HEADINGS = [...SECTIONS, ...Object.values(HEADINGS)];

/** Holds for a stock creature. */
export const MONSTER = 'monster';
export const CRITICAL = 'critical';
export const EXTRA_ATTACKS = 'extra attacks';

/** What is so of a roll, in any system. */
const ROLL_TAGS = ['success', 'failure', 'hit', 'miss', 'contest', CRITICAL, MONSTER];
const ROLL_VALUES = ['natural', 'ones', 'matches', 'total', 'margin', 'damage'];

/** Before any of its mechanics. `rests` gives the hours of each. */
export function declaredWords(
  health: Health,
  rests: Readonly<Record<string, number>>,
  attackBands: readonly string[],
): Vocabulary {
  const damageTypes = (health.damageTypes ?? []).filter((type) => !PHYSICAL_TYPES.includes(type));
  return {
    sections: SECTIONS,
    headings: HEADINGS,
    numbers: {
      attack: 'attack rolls',
      damage: 'the damage of a hit',
      defence: 'the total that an attack must reach',
      [EXTRA_ATTACKS]: 'the blows of a full attack',
      initiative: 'initiative',
    },
    spellings: { attacks: 'attack', defense: 'defence' },
    skills: [],
    isSkill: () => false,
    abilities: [],
    bonusTypes: ['untyped', 'circumstance', 'status', 'item', 'armour', 'shield'],
    values: ['amount', 'slot', 'dc', 'dealt', TEMPORARY_HP],
    tags: ['melee', 'ranged', 'saved', 'down', 'unconscious', 'dying', 'dead', ...attackBands],
    weaponTags: [...BLOW_TAGS, 'melee', 'ranged'],
    hasOpenWeaponTags: true,
    kinds: declaredKinds(health),
    replaced: REPLACED_KINDS,
    damageTypes,
    rests,
  };
}

export function withSituations(base: Vocabulary, names: readonly string[]): Vocabulary {
  return { ...base, situations: [...new Set([...(base.situations ?? []), ...names])] };
}

export function withMechanics(base: Vocabulary, index: MechanicsIndex): Vocabulary {
  const { stats, pools, checks, mechanics } = index;
  const figures = [...stats, ...mechanics.values];
  const changeable = [
    ...figures.map(({ name }) => keyOf(name)),
    ...pools.flatMap(({ name, max }) => (max ? `max ${keyOf(name)}` : [])),
  ];
  const rolls = [
    ...new Set(
      checks.flatMap(({ name, group, countsAs = [] }) => [name, group ?? name, ...countsAs]),
    ),
  ];
  const aliases = figures.flatMap(({ name, aliases: others = [] }) =>
    others.map((other) => [other, keyOf(name)] as const),
  );
  const spelt = checks.flatMap((check) =>
    namesOf(check).map((other) => [other, check.name] as const),
  );
  return {
    ...base,
    sections: [...new Set<Section>([...base.sections, 'situations', 'actions', 'everyone'])],
    numbers: {
      ...base.numbers,
      [ALL_ROLLS]: 'every check, save and attack',
      // A value that shares its name with a key, such as `save dc`, is changed by another of its names.
      ...Object.fromEntries(
        changeable
          .filter((name) => !claimOf(name, base))
          .map((name) => [name, `${name}, and all that follows from it`]),
      ),
    },
    spellings: {
      ...base.spellings,
      ...Object.fromEntries([
        ...spelt.filter(([other]) => index.figure(keyOf(other))?.kind === 'check'),
        ...aliases,
      ]),
    },
    skills: [
      ...base.skills,
      ...rolls.filter(
        (name) => !findName(name, [...changeable, ...base.skills, ...Object.keys(base.numbers)]),
      ),
    ],
    isSkill: (name) =>
      (findName(name, rolls) !== undefined && !findName(name, changeable)) || base.isSkill(name),
    abilities: [...base.abilities, ...changeable],
    values: [...new Set([...base.values, ...ROLL_VALUES, ...index.figureNames])],
    tags: [...base.tags, ...ROLL_TAGS, ...index.bands, ...stats.map(({ name }) => `${name} based`)],
    weaponTags: [...base.weaponTags, ...mechanics.weapons.map(({ name }) => name)],
    checks: { ...Object.fromEntries(spelt) },
    pools: Object.fromEntries(
      index.poolWords.map((word) => [keyOf(word), keyOf(index.pool(word)?.name ?? word)]),
    ),
  };
}
