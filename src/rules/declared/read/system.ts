// A whole `system` block: its declaration, and the definitions that stand in it.
import { SECONDS_IN, seconds, unitOf, type Duration } from '../../../record/duration';
import { keyOf } from '../../../record/names';
import { capitalised } from '../../../record/prose';
import { findName, printYaml, squash, type Field, type YamlValue } from '../../contract/fields';
import {
  checkReferences,
  withoutCycles,
  type WrittenDefinition,
} from '../../language/check-definitions';
import {
  NO_MECHANICS,
  type Declaration,
  type Declared,
  type Health,
  type Raise,
  type RestEntry,
} from '../../language/declaration';
import { readDefinition } from '../../language/read-definition';
import type { RuleReader } from '../../language/read-rules';
import type { Definition } from '../../language/rule';
import { entryOf, RuleBook } from '../../language/rule-book';
import { MechanicsIndex } from '../mechanics-index';
import { DECLARED_HEADINGS, declaredWords, withMechanics, withSituations } from '../words';
import { readAttack } from './checks';
import { ADVANCEMENT_KEYS, HEALTH_KEYS, RAISE_KEYS, REST_KEYS, SYSTEM_KEYS } from './keys';
import { readMechanics, type Entries } from './mechanics';
import {
  isUsableName,
  keyed,
  knowing,
  named,
  onlyKeys,
  overlaid,
  readCases,
  readCondition,
  readSteps,
} from './parts';

/** The one of these names that a field holds. Any other is marked. */
function nameAmong(field: Field, names: readonly string[], what: string): string | undefined {
  const typed = field.text();
  const found = typed === undefined ? undefined : findName(typed, names);
  if (typed !== undefined && found === undefined)
    field.unknown(typed, what, names, { word: typed });
  return found;
}

function readTime(field: Field): Duration {
  const [, amount, word = ''] = /^(\d{1,4}) ?(\p{L}+)$/u.exec(keyOf(field.text() ?? '')) ?? [];
  const unit = unitOf(word);
  if (!unit || Number(amount) === 0) field.error('Give the time that it takes, as in "8 hours".');
  return { amount: Number(amount) || 8, unit: unit ?? 'hour' };
}

function readRest(entry: Field, reader?: RuleReader): RestEntry {
  return named(entry, () => {
    const get = keyed(entry, 'takes', REST_KEYS, 'a rest');
    return { takes: readTime(get('takes')), when: reader && readCondition(get('when'), reader) };
  });
}

/** The part that the words of its rules depend on. */
function readDamage(field: Field, old: Health = {}): Health {
  const get = keyed(field, 'pool', HEALTH_KEYS, '"health"');
  const temporary = get('temporary hp').choice(['add', 'highest']);
  return {
    ...old,
    damageTypes: get('damage types').present
      ? get('damage types').texts().map(keyOf)
      : old.damageTypes,
    vulnerable: get('vulnerable').number(2) ?? old.vulnerable,
    keepsHighestTemporary:
      temporary === undefined ? old.keepsHighestTemporary : temporary === 'highest',
  };
}

function readRaises(
  field: Field,
  index: MechanicsIndex,
  reader: RuleReader,
  earns: string | undefined,
): Raise[] {
  const names = [...index.stats, ...index.mechanics.stats].map(({ name }) => name);
  return field.entries().flatMap((entry) => {
    if (!findName(entry.key, names)) {
      entry.unknown(entry.key, 'a stat or a group of stats', names, { on: 'key' });
      return [];
    }
    return named(entry, () => {
      const [get, own] = [keyed(entry, 'costs', RAISE_KEYS, 'a raise'), knowing(reader, 'score')];
      if (get('costs').present && earns === undefined)
        get('costs').error('Name the pool that pays for this, as in "earns: xp".');
      return {
        costs: readCases(get('costs'), own),
        needs: readCondition(get('needs'), own),
        steps: readSteps(get('then'), own),
      };
    });
  });
}

function readSheet(field: Field, index: MechanicsIndex): Declaration['sheet'] {
  const { stats, values, pools, checks } = index.mechanics;
  const names = [stats, values, pools, checks, index.stats, index.pools, index.checks]
    .flat()
    .map(({ name }) => name);
  if (!field.isMap) field.error('Give each title its names, as in "{ Traits: [grit, wits] }".');
  return (field.isMap ? field.entries() : []).map((entry) => ({
    title: entry.key,
    names: entry
      .list()
      .flatMap((item) => nameAmong(item, names, 'a stat, a value, a pool or a check') ?? []),
  }));
}

/** On one line, with each single value as a tab stop. */
function printExample(written: YamlValue | undefined): string {
  if (Array.isArray(written)) return `[${written.map(printExample).join(', ')}]`;
  if (!(written instanceof Map))
    return `<${/[,:{}[\]#]/.test(printYaml(written)) ? JSON.stringify(written) : printYaml(written)}>`;
  const entries = [...(written as ReadonlyMap<string, YamlValue>)];
  return `{ ${entries.map(([key, value]) => `${key}: ${printExample(value)}`).join(', ')} }`;
}

function readLibrary(
  root: Field,
  inherited: readonly Definition[],
  reader: RuleReader,
): { library: Definition[]; own: WrittenDefinition[] } {
  const { vocabulary } = reader;
  const written = vocabulary.sections.flatMap((section) =>
    [section, vocabulary.headings?.[section]]
      .flatMap((heading) => (heading === undefined ? [] : root.get(heading).entries()))
      .map((field) => ({ field, definition: readDefinition(field, section, reader) })),
  );
  const identity = ({ section, name }: Definition): string => `${section}:${squash(name)}`;
  const kept = inherited.filter(
    (old) => !written.some(({ definition }) => identity(definition) === identity(old)),
  );
  const all = [...kept, ...written.map(({ definition }) => definition)];
  checkReferences(reader.references, all, vocabulary);
  const book = new RuleBook(all.map(entryOf), vocabulary);
  const own = written.map((each) => ({
    ...each,
    definition: withoutCycles(each, (name) => book.find(name)),
  }));
  return { own, library: [...kept, ...own.map(({ definition }) => definition)] };
}

/** Marks each fault where it stands. `parent` is the system that it extends. */
export function readSystemBlock(
  root: Field,
  name: string,
  parent?: Declared,
): Declared & { own: WrittenDefinition[] } {
  const old = parent?.declaration;
  onlyKeys(
    root,
    [...SYSTEM_KEYS, ...DECLARED_HEADINGS.map((key) => ({ key, about: '', example: '' }))],
    'a system block',
  );
  const restEntries = root
    .get('rests')
    .entries()
    .filter((entry) => entry.key === 'rest' || isUsableName(entry.key, entry));
  const damage = readDamage(root.get('health'), old?.health);
  const hours = overlaid(
    old?.rests ?? [],
    restEntries.map((entry) => readRest(entry)),
  ).map((rest) => [keyOf(rest.name), seconds(rest.takes) / SECONDS_IN.hour] as const);
  const situations = [
    ...(parent?.library ?? []).flatMap((each) => (each.section === 'situations' ? each.name : [])),
    ...root
      .get('situations')
      .entries()
      .map(({ key }) => key),
  ];
  const attack = root.get('attack');
  const bands = [
    ...(old?.attack?.bands ?? []).map((band) => band.name),
    ...(attack.isMap ? attack.get('outcomes').entries() : []).map(({ key }) => key),
  ];
  const base = withSituations(declaredWords(damage, Object.fromEntries(hours), bands), situations);
  const references: RuleReader['references'] = [];
  // The defence is a value like any other, so that a block can write its own and a rule can change it.
  const defence = [root.get('defence', 'defense')].filter(({ present }) => present);
  const entries: Entries = (heading) => [
    ...root.get(heading).entries(),
    ...(heading === 'values' ? defence : []),
  ];
  const mechanics = readMechanics(entries, old ?? NO_MECHANICS, base, references);
  const index = new MechanicsIndex(mechanics);
  const reader = { vocabulary: withMechanics(base, index), references };

  const pools = index.pools.map((pool) => pool.name);
  const health = keyed(root.get('health'), 'pool', HEALTH_KEYS, '"health"');
  const advancement = keyed(root.get('advancement'), 'earns', ADVANCEMENT_KEYS, '"advancement"');
  const earns = nameAmong(advancement('earns'), pools, 'a pool') ?? old?.earns;
  const [sheet, example] = [root.get('sheet'), root.get('example')];
  const texts = (key: string, before: readonly string[] = []): string[] => [
    ...new Set([...before, ...root.get(key).texts().map(keyOf)]),
  ];
  const title = root.get('title').text() ?? capitalised(name);
  const declaration: Declaration = {
    ...mechanics,
    name,
    title,
    about: root.get('about').text() ?? `${title}, as a note of this campaign declares it`,
    tags: texts('tags', old?.tags),
    monsterKeys: texts('monsters have', old?.monsterKeys),
    attack: readAttack(attack, reader, old?.attack),
    health: {
      ...damage,
      pool: nameAmong(health('pool'), pools, 'a pool') ?? damage.pool,
      loses: readCases(health('loses'), reader) ?? damage.loses,
    },
    rests: overlaid(
      old?.rests ?? [],
      restEntries.map((entry) => readRest(entry, reader)),
    ),
    earns,
    raises: overlaid(old?.raises ?? [], readRaises(advancement('raise'), index, reader, earns)),
    sheet: sheet.present ? readSheet(sheet, index) : (old?.sheet ?? []),
    example: example.isMap
      ? example.entries().map((entry) => `${entry.key}: ${printExample(entry.written)}`)
      : old?.example,
  };
  if (example.present && !example.isMap)
    example.error('Give the keys of a character, as in "{ grit: 2 }".');
  return { declaration, ...readLibrary(root, parent?.library ?? [], reader) };
}
