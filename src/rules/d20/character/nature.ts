// What a creature is: its type, its alignment and its qualities, as rules.
import { keyOf } from '../../../record/names';
import {
  OWN_RULE_KEYS,
  ownDefinition,
  ownRuleEntries,
  readOwnRules,
} from '../../common/effects/own-rules';
import { printYaml, type Field } from '../../contract/fields';
import { ALIGNMENTS } from '../../language/damage-types';
import type { Holding } from '../../language/holding';
import { roleOf } from '../../language/roles';
import type { Definition, Rule } from '../../language/rule';
import type { RuleBook } from '../../language/rule-book';
import type { Ability } from './abilities';
import type { Catalogue } from './catalogue';
import { printFeat, type Feat } from './feats';
import { holdingOfFeat } from './learnt';
import { readQualities, type Qualities } from './qualities';
import { readSpecialAttacks, type SpecialAttack } from './special-attacks';
import { KNOWN_ALIGNMENT } from './vocabulary';

const QUALITY_KEYS = ['qualities', 'special qualities', 'defensive abilities'] as const;

export const NATURE_FIELDS = [...OWN_RULE_KEYS, ...QUALITY_KEYS, 'special attacks'];

export interface Quality {
  readonly text: string;
  /** Absent when no rule plays it. */
  readonly definition?: Definition;
}

export interface Nature {
  readonly innate: readonly Holding[];
  readonly alignment: readonly string[];
  /** As printed, less those that are read as protections. */
  readonly qualities: readonly Quality[];
  readonly specialAttacks: readonly SpecialAttack[];
  /** The listed features that are read as protections, such as DR 1/-. */
  readonly protectingFeatures: readonly string[];
}

/** Any note may stand under these keys, so a map or a list there is no mistake. */
function textUnder(block: Field, key: string): string {
  return printYaml(block.get(key).written);
}

/** `Large Undead (Augmented Giant, Incorporeal)` is undead and incorporeal, and no longer a giant. */
function typesIn(text: string, book: RuleBook): Definition[] {
  const words =
    keyOf(text)
      .replace(/augmented[^,)]*/g, '')
      .match(/(?:magical|monstrous) \p{L}+|\p{L}+/gu) ?? [];
  return words.flatMap((word) => book.find(word, ['types']) ?? []);
}

/** `Always chaotic evil`, `LG`. One that is only "often" so, or "any", gives none. */
function alignmentIn(text: string): string[] {
  const [first = ''] = keyOf(text).split(/[,;(]| or /);
  if (/^[lnc][gne]$/.test(first))
    return ALIGNMENTS.filter((each) => first.includes(each.charAt(0)));
  return /\bnon-?\p{L}/u.test(first) ? [] : ALIGNMENTS.filter((each) => first.includes(each));
}

/** `darkvision 60 ft.` is darkvision, and `+4 turn resistance` is turn resistance. */
function qualityNamed(text: string, book: RuleBook): Definition | undefined {
  const bare = text.replace(/[-+]?\d+(?: ?(?:ft\.?|feet))?|\((?:ex|su|sp)\)/gi, '');
  return book.find(
    bare.replace(/ traits\s*$/i, ''),
    bare.includes('traits') ? ['types'] : ['features', 'feats'],
  );
}

function notApplied(texts: readonly string[], ...rolls: string[]): Rule[] {
  const text = `not applied, and so yours to apply: ${texts.join(', ')}.`;
  return texts.length === 0
    ? []
    : rolls.map((roll) => ({ kind: 'reminder', key: 'remind', text, roll }));
}

export function readNature(
  block: Field,
  catalogue: Catalogue,
  features: readonly Feat[],
  lacks: readonly Ability[],
  weapons: readonly string[],
  special: Field,
): Nature {
  const { book } = catalogue;
  const asEntries = (field: Field, { rules }: Qualities): Field[] =>
    rules.map(([key, value]) => field.holding(value, key));
  const printed = QUALITY_KEYS.map((key) => ({
    field: block.get(key),
    ...readQualities(textUnder(block, key)),
  }));
  const protecting = features.flatMap((feat) => {
    const read = holdingOfFeat(feat, catalogue) ? undefined : readQualities(printFeat(feat));
    return read?.rules.length && feat.field ? { name: feat.name, field: feat.field, ...read } : [];
  });
  const qualities = printed
    .flatMap(({ others }) => others)
    .map((text) => ({ text, definition: qualityNamed(text, book) }));
  const alignment = textUnder(block, 'alignment');
  const attacks = readSpecialAttacks(special, book, weapons);
  const own = [
    ...readOwnRules(
      [
        ...ownRuleEntries(block),
        ...[...printed, ...protecting].flatMap((each) => asEntries(each.field, each)),
      ],
      book,
    ),
    ...notApplied(
      qualities.flatMap(({ text, definition }) => (definition ? [] : text)),
      'defence',
      'damage',
      'saves',
    ),
    ...notApplied(
      attacks.flatMap(({ text, isReminder }) => (isReminder ? text : [])),
      'attack',
    ),
  ];
  const definitions = [
    // A block that names no type is a person's.
    ...typesIn(textUnder(block, 'type') || 'humanoid', book),
    ...lacks.flatMap((ability) => book.find(`no ${ability}`, ['features']) ?? []),
  ];
  return {
    innate: [
      ...(own.length > 0 ? [ownDefinition(own)] : []),
      ...definitions.map((definition) => ({ definition })),
      ...qualities.flatMap(({ text, definition }) =>
        definition && roleOf(definition) === 'standing'
          ? { definition, amount: Number(/\d+/.exec(text)?.[0]) || undefined }
          : [],
      ),
      ...attacks.flatMap(({ holding }) =>
        holding.definition.section === 'special attacks' ||
        roleOf(holding.definition) === 'standing'
          ? holding
          : [],
      ),
    ],
    alignment:
      alignment === ''
        ? []
        : [...alignmentIn(alignment), ...(/\bany\b/i.test(alignment) ? [] : [KNOWN_ALIGNMENT])],
    qualities,
    specialAttacks: attacks,
    protectingFeatures: protecting.map(({ name }) => name),
  };
}
