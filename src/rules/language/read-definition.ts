// One entry of a rules block: a map of rules, or a list of such maps, each with its own `when`.
import { keyOf } from '../../record/names';
import { findName, type Field } from '../contract/fields';
import { readBonusType } from './kinds/modifier';
import { readLasting } from './lasting';
import {
  bothOf,
  claimOf,
  readRulesUnder,
  ruleKeys,
  ruleText,
  unlessMistaken,
  type RuleReader,
} from './read-rules';
import { readTest } from './read-test';
import type { Definition, Lasting, Rule, Section, SpellHeading } from './rule';
import { hazardsInHeading, readSpellHeading, SPELL_PROPERTIES } from './spell-heading';
import type { KeyGuide } from './vocabulary';

/** The keys that describe a definition, and hold no rule. */
export const PROPERTIES: readonly KeyGuide[] = [
  {
    key: 'lasts',
    about: 'How long it lasts when "gain" gives no time.',
    example: '1 minute per level',
  },
  { key: 'type', about: 'The type of each of its bonuses that names none.', example: 'morale' },
  { key: 'when', about: 'The rules beside it apply only while this holds.', example: 'flanking' },
  { key: 'also called', about: 'Other names for it.', example: 'paralysed' },
  { key: 'counts as', about: 'What an immunity may call it.', example: 'fear' },
  { key: 'stacks', about: 'Having it twice counts twice.', example: 'true' },
  {
    key: 'about',
    about: 'Your own words for it, shown on the sheet.',
    example: 'A gift of the queen',
  },
  {
    key: 'system',
    about: "The system that it is written for, if not the campaign's.",
    example: 'legendary',
  },
];

function propertiesOf(section: Section): readonly KeyGuide[] {
  return section === 'spells' ? [...SPELL_PROPERTIES, ...PROPERTIES] : PROPERTIES;
}

function readLasts(field: Field, reader: RuleReader): Lasting | undefined {
  const text = field.text();
  if (text === undefined) return undefined;
  return unlessMistaken(field, () => readLasting(text, ruleText('lasts', text, field, reader)));
}

/** Marks a key that no rule reads. The rest of the definition still applies. */
function markUnknown(
  entry: Field,
  properties: readonly string[],
  { vocabulary }: RuleReader,
): void {
  const keys = [...ruleKeys(vocabulary).map(({ key }) => key), ...properties];
  const isBonus = typeof entry.written === 'string' && /^[-+]\d+$/.test(keyOf(entry.written));
  entry.unknown(
    entry.key,
    isBonus ? 'a number that this can change' : 'a key that any rule reads, so it does nothing',
    keys,
    { on: 'key', code: 'unknown-key', severity: isBonus ? 'error' : 'warning' },
  );
}

function readGroup(group: Field, section: Section, reader: RuleReader): Rule[] {
  const properties = propertiesOf(section).map(({ key }) => key);
  const [gate, reads] = [group.get('when'), new Set<string>()];
  const text = gate.text();
  const when =
    text === undefined
      ? undefined
      : unlessMistaken(gate, () => readTest(text, ruleText('when', text, gate, reader, reads)));
  const rules = group.entries().flatMap((entry) => {
    if (findName(entry.key, properties)) return [];
    const claim = claimOf(entry.key, reader.vocabulary);
    if (!claim) markUnknown(entry, properties, reader);
    return claim ? readRulesUnder(entry, claim, reader) : [];
  });
  // Without its test, a rule would apply always.
  if (gate.present && !when) return [];
  return rules.map((rule) =>
    when
      ? { ...rule, when: bothOf(when, rule.when), reads: [...(rule.reads ?? []), ...reads] }
      : rule,
  );
}

export function readDefinition(entry: Field, section: Section, reader: RuleReader): Definition {
  const before = entry.faults.length;
  const groups = Array.isArray(entry.written) ? entry.list() : [entry];
  const maps = groups.filter(({ isMap }) => isMap);
  const words = groups
    .filter(({ isMap }) => !isMap)
    .flatMap((group) => {
      const text = group.text();
      if (text !== undefined && /[-+]\d/.test(text))
        group.error('Bonuses go in braces, as in "{ attack: +1, saves: +1 }".');
      return text ?? [];
    });
  const property = (key: string): Field | undefined =>
    maps.map((map) => map.get(key)).find(({ present }) => present);
  const [type, lasts] = [property('type'), property('lasts')];
  const spell = section === 'spells' ? readSpellHeading(property, reader.vocabulary) : undefined;
  const countsAs = [...(property('counts as')?.texts() ?? []), ...hazardsInHeading(spell ?? {})];
  const definition: Definition = {
    name: entry.key,
    section,
    rules: maps.flatMap((map) => readGroup(map, section, reader)),
    aliases: property('also called')?.texts(),
    about: property('about')?.text() ?? (words.join(' ') || undefined),
    type: type && readBonusType(type.text() ?? '', type, reader.vocabulary),
    lasts: lasts && readLasts(lasts, reader),
    spell,
    countsAs: countsAs.length > 0 ? countsAs : undefined,
    stacks: property('stacks')?.flag(),
  };
  const mistake = entry.faults.slice(before).find(({ severity }) => severity === 'error')?.message;
  return { ...definition, mistake };
}

/** A spell that is changed keeps the level, school and components that are not stated anew. */
export function headingOver(builtIn: Definition, own: Definition): SpellHeading | undefined {
  return builtIn.spell ? { ...builtIn.spell, ...stated(own.spell ?? {}) } : own.spell;
}

function stated<Values extends object>(values: Values): Partial<Values> {
  return Object.fromEntries(
    Object.entries(values).filter(([, value]) => value !== undefined),
  ) as Partial<Values>;
}

/**
 * A definition in the campaign block changes only the keys of a built-in condition that it states.
 * Of anything else, its rules stand in place of all the built-in's, so that the two never add up.
 */
export function laidOver(builtIn: Definition, own: Definition): Definition {
  const keys = new Set(own.rules.map(({ key }) => key));
  const kept = builtIn.section === 'conditions' || keys.size === 0 ? builtIn.rules : [];
  return {
    ...builtIn,
    ...stated(own),
    spell: headingOver(builtIn, own),
    name: builtIn.name,
    about: own.about,
    origin: undefined,
    rules: [...kept.filter(({ key }) => !keys.has(key)), ...own.rules],
  };
}
