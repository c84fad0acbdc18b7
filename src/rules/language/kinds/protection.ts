// `dr: 5/magic`, `resist: fire 10`, `immune: poison`, `regeneration: 5/fire or acid`
import { findName } from '../../contract/fields';
import {
  BLOW_TAGS,
  damageWord,
  ENERGY_TYPES,
  NONLETHAL,
  PHYSICAL_TYPES,
  PRECISION,
} from '../damage-types';
import { CHOSEN, plainAmount } from '../read-test';
import type { Protection } from '../rule';
import { keyGuide, Mistake, oneOfWords, type RuleKind, type RuleText } from '../vocabulary';

export const CRITICAL_HITS = 'critical hits';
/** The dice that a critical hit rolls again. Its other effects still come. */
export const CRITICAL_DAMAGE = 'critical damage';

const TYPES = [...ENERGY_TYPES, ...PHYSICAL_TYPES];

/** Besides these, an immunity may name a definition, or what one counts as. */
export const IMMUNITIES = [
  ...TYPES,
  ...['weapons', CRITICAL_HITS, CRITICAL_DAMAGE, PRECISION, NONLETHAL, 'energy drain'],
  ...['ability damage', 'ability drain', 'str damage', 'dex damage', 'con damage'],
  ...['poison', 'disease', 'polymorph', 'charm', 'death effects', 'necromancy', 'magic', 'gaze'],
];

const OTHER_IMMUNITIES: Readonly<Record<string, string>> = {
  crits: CRITICAL_HITS,
  criticals: CRITICAL_HITS,
  sneakattack: PRECISION,
  sneakattacks: PRECISION,
  weapon: 'weapons',
};

const PASSING = [...BLOW_TAGS, ...ENERGY_TYPES];
const NOTHING = /^(?:[-‐-―−]+|none|nothing)$/i;

/** `good and silver or epic` */
function passedBy(text: string): string[][] {
  if (NOTHING.test(text)) return [];
  return text.split(/\s+or\s+/i).map((way) =>
    way.split(/\s+and\s+|\s*&\s*/i).map((word) =>
      // The 3.0 rules wrote `15/+1`.
      /^\+\d$/.test(word)
        ? 'magic'
        : oneOfWords(damageWord(word), PASSING, 'something that passes it'),
    ),
  );
}

function readSlashed(rule: RuleText, protection: 'dr' | 'regeneration'): Protection {
  const [, amount = rule.text, passing] = /^(.+)\/\s*([^/\d][^/]*)$/.exec(rule.text) ?? [];
  if (passing === undefined && protection === 'dr')
    throw new Mistake(
      'Say what passes it, as in "5/magic", or "5/-" for nothing.',
      rule.text,
      `${rule.text}/-`,
    );
  return {
    kind: 'protection',
    protection,
    amount: plainAmount(rule, amount),
    // The SRD gives fire and acid as the usual way past regeneration.
    passedBy: passedBy(passing?.trim() ?? 'fire or acid'),
  };
}

function readResistance(rule: RuleText): Protection {
  const found =
    /^(?<type>\p{L}+(?: energy)?):?\s+(?<amount>.+)$/u.exec(rule.text) ??
    /^(?<amount>\d+)\s+(?<type>.+)$/.exec(rule.text);
  const { type, amount } = found?.groups ?? {};
  if (type === undefined || amount === undefined)
    throw new Mistake('Give the type and the amount, as in "fire 10".', rule.text);
  const against = oneOfWords(damageWord(type), [...ENERGY_TYPES, CHOSEN], 'a type of energy');
  return { kind: 'protection', protection: 'resist', against, amount: plainAmount(rule, amount) };
}

const KEYS = [
  keyGuide(
    'dr',
    'Damage reduction: taken off each blow of a weapon, unless it passes.',
    '5/magic',
    BLOW_TAGS,
  ),
  keyGuide('resist', 'Taken off each hit of one type of energy.', 'fire 10', ENERGY_TYPES),
  keyGuide(
    'immune',
    'No harm comes of this type of damage, condition or hazard.',
    'poison',
    IMMUNITIES,
  ),
  keyGuide('vulnerable', 'This type of damage deals half as much again.', 'cold', [
    ...TYPES,
    'area',
  ]),
  keyGuide('takes half', 'This type of damage deals half.', 'slashing', TYPES),
  keyGuide(
    'regeneration',
    'Damage is nonlethal unless it passes, and this much mends each turn.',
    '5/fire or acid',
    PASSING,
  ),
  keyGuide('fast healing', 'This much damage mends each turn.', '2'),
  keyGuide(
    'miss chance',
    'The chance that an attack which hits its bearer misses after all.',
    '20%',
  ),
  keyGuide(
    'ignores damage',
    'The chance that a spell or a power with no attack roll does its bearer no damage.',
    '50%',
  ),
  keyGuide(
    'images',
    'An attack that hits falls at random on its bearer, or on one of so many images.',
    '3',
  ),
  keyGuide('sr', 'Spell resistance.', '18'),
];

/** The other names of its keys. */
export const PROTECTION_SPELLINGS: Readonly<Record<string, string>> = {
  'damage reduction': 'dr',
  resistance: 'resist',
  resistances: 'resist',
  immunity: 'immune',
  immunities: 'immune',
  vulnerability: 'vulnerable',
  vulnerabilities: 'vulnerable',
  'spell resistance': 'sr',
};

export const PROTECTION_KEYS = KEYS.map(({ key }) => key);

export const protectionKind: RuleKind = {
  keys: () => KEYS,
  claims: (key) =>
    findName(key, PROTECTION_KEYS) ??
    PROTECTION_SPELLINGS[findName(key, Object.keys(PROTECTION_SPELLINGS)) ?? ''],
  read(rule): Protection {
    const [kind, protection] = ['protection', rule.key as Protection['protection']] as const;
    switch (protection) {
      case 'dr':
      case 'regeneration':
        return readSlashed(rule, protection);
      case 'resist':
        return readResistance(rule);
      case 'immune': {
        const word = damageWord(
          rule.text.replace(
            new RegExp(`(?<=^(?:${[...TYPES, NONLETHAL].join('|')})) damage$`, 'i'),
            '',
          ),
        );
        const other = findName(word, Object.keys(OTHER_IMMUNITIES));
        const against = findName(word, IMMUNITIES) ?? OTHER_IMMUNITIES[other ?? ''] ?? word;
        if (!IMMUNITIES.includes(against) && !/^(?:chosen|level \d spells)$/.test(against))
          rule.refer('immunity', rule.text);
        return { kind, protection, against };
      }
      case 'vulnerable':
      case 'takes half':
        return {
          kind,
          protection,
          against: oneOfWords(damageWord(rule.text), [...TYPES, 'area'], 'a type of damage'),
        };
      default:
        return { kind, protection, amount: plainAmount(rule, rule.text.replace(/\s*%$/, '')) };
    }
  },
};
