// A character block of a declared system, as it is read.
import { keyOf, nearest } from '../../../record/names';
import { EffectNames } from '../../common/effects/active-effects';
import { ownDefinition, readOwnRules } from '../../common/effects/own-rules';
import { didYouMean, Field, findName } from '../../contract/fields';
import { checkReferences } from '../../language/check-definitions';
import type { Declaration } from '../../language/declaration';
import { holdingNamed, type Holding } from '../../language/holding';
import { readDefinition } from '../../language/read-definition';
import type { RuleReader } from '../../language/read-rules';
import type { Definition, Section } from '../../language/rule';
import { entryOf, RuleBook } from '../../language/rule-book';
import type { MechanicsIndex } from '../mechanics-index';
import { readArms, readRoutines, type Arm } from './arms';
import { blockKeys, readWritten, type Written } from './written';

export interface Build {
  readonly written: Written;
  /** The campaign's definitions, with those that the block holds itself. */
  readonly names: EffectNames;
  readonly holdings: readonly Holding[];
  readonly items: readonly string[];
  /** What stands under each of the system's `tags`. */
  readonly words: readonly string[];
  readonly arms: readonly Arm[];
  readonly routines: readonly (readonly string[])[];
  readonly isUnique: boolean;
}

const LISTS: readonly Section[] = ['features', 'feats', 'actions', 'spells'];
const DEFENCE_KEYS = [
  ...[
    'dr',
    'resist',
    'immune',
    'vulnerable',
    'strikes as',
    'resistances',
    'immunities',
    'vulnerabilities',
  ],
  ...['damage resistances', 'damage immunities', 'damage vulnerabilities', 'condition immunities'],
];
const FULL_ATTACK: [string, ...string[]] = ['full attack', 'multiattack'];

const ARMOUR: [string, ...string[]] = ['armour', 'armor'];
const SHIELD = 'shield';

function singularAndPlural(key: string): [string, string] {
  return [key, key + (key.endsWith('s') ? 'es' : 's')];
}

/** What is worn is one of the rules' items. `shield: yes` names the item of that name. */
function readWorn(block: Field, names: EffectNames): string[] {
  const shield = block.get(SHIELD);
  const worn = [
    ...block.get(...ARMOUR).list(),
    ...(/^(?:no|false)$/i.test(shield.text() ?? 'no') ? [] : [shield]),
  ];
  return worn.flatMap((item) => {
    const text = item.text()?.replace(/^(?:yes|true)$/i, SHIELD) ?? '';
    const known = names.known(text);
    const fix = known
      ? undefined
      : nearest(
          text,
          names.book.all(['items']).map(({ name }) => name),
        );
    if (!known)
      item.warn(`No rule gives "${text}" a meaning, so it changes no number.${didYouMean(fix)}`, {
        code: 'unknown-key',
        fix,
        word: text,
      });
    return known?.name ?? text;
  });
}

/** The words under each of a system's `tags`. The numbers in `class: Fighter 3 / Rogue 2` are levels. */
function readTags(block: Field, { tags }: Declaration): { words: string[]; levels: number } {
  let levels = 0;
  const words = tags.flatMap((key) => {
    const field = block.get(...singularAndPlural(key));
    if (key !== 'class') return field.texts();
    const entries = field.figures().entries();
    for (const entry of entries) levels += entry.number(1) ?? 0;
    return entries.map((entry) => entry.key);
  });
  return { words, levels };
}

export function fieldsOf(
  { tags, monsterKeys, attack }: Declaration,
  index: MechanicsIndex,
): string[] {
  const armed = attack ? ['weapons', ...ARMOUR, SHIELD, ...FULL_ATTACK] : [];
  return [
    ...new Set([
      ...blockKeys(index),
      ...tags.flatMap(singularAndPlural),
      ...monsterKeys,
      ...armed,
      ...LISTS,
      'items',
      ...DEFENCE_KEYS,
      'monster',
      'unique',
    ]),
  ];
}

/** Names, or names with their own rules. A mistake in one of those spoils only that rule. */
function readList(
  field: Field,
  section: Section,
  book: RuleBook,
  reader: RuleReader,
): (Holding & { isOwn?: true })[] {
  const entries = field.isMap
    ? field.entries()
    : field.list().flatMap((item) => (item.isMap ? item.entries() : item));
  return entries.flatMap((entry) => {
    const isKeyed = entry.path.length > field.path.length && typeof entry.path.at(-1) === 'string';
    if (isKeyed && entry.present) {
      const alone = new Field(undefined).at(entry);
      const definition = readDefinition(
        alone,
        section === 'actions' ? 'features' : section,
        reader,
      );
      for (const fault of alone.faults)
        entry.error(fault.message, { ...fault, severity: 'warning' });
      return { definition, isOwn: true as const };
    }
    const name = (isKeyed ? entry.key : entry.text()) ?? '';
    const holding = holdingNamed(name, (each) => book.find(each, [section, ...LISTS]));
    if (holding) return holding;
    const fix = nearest(
      name,
      book.all(LISTS).map((each) => each.name),
    );
    const hint =
      didYouMean(fix) || ' Define it in a rules block, or write what it does after a colon.';
    entry.warn(`No rule gives "${name}" a meaning, so it changes no number.${hint}`, {
      code: 'unknown-key',
      fix,
      word: name,
      on: isKeyed ? 'key' : 'value',
    });
    return { definition: { name, section: 'features' as const, rules: [] } };
  });
}

export function readBuild(
  block: Field,
  declaration: Declaration,
  index: MechanicsIndex,
  common: EffectNames,
): Build {
  const { book } = common;
  const reader: RuleReader = { vocabulary: book.vocabulary, references: [] };
  const listed = LISTS.flatMap((section) => readList(block.get(section), section, book, reader));
  const own = listed.flatMap(({ isOwn, definition }): Definition[] => (isOwn ? [definition] : []));
  const names =
    own.length === 0
      ? common
      : new EffectNames(
          new RuleBook([...book.all(), ...own].map(entryOf), book.vocabulary),
          index.weapons,
        );
  const arms = declaration.attack ? readArms(block.get('weapons'), index, reader) : [];
  // These stand in fields of their own, whose faults would else be lost.
  checkReferences(
    reader.references.map((each) => ({ ...each, field: block.at(each.field) })),
    names.book.all(),
    book.vocabulary,
  );

  const { words, levels } = readTags(block, declaration);
  const written = readWritten(block, index, book.vocabulary);
  const numbers = new Map([
    ...(levels > 0 ? [['level', levels] as const] : []),
    ...written.numbers,
  ]);
  const kinds = words
    .flatMap((text) => [...new Set([text, ...text.split(/[^\p{L}\p{M}-]+/u)])])
    .flatMap((word) => book.find(word, ['class levels', 'racial traits', 'types']) ?? []);
  const defences = readOwnRules(
    block.entries().filter(({ key }) => findName(key, DEFENCE_KEYS)),
    names.book,
  );
  block.get('monster').flag();
  return {
    written: { ...written, numbers },
    names,
    holdings: [
      ...listed,
      ...kinds.map((definition) => ({ definition })),
      ...(defences.length > 0 ? [ownDefinition(defences)] : []),
    ],
    items: [...names.readItems(block), ...(declaration.attack ? readWorn(block, names) : [])],
    words: words.filter((word) => keyOf(word) !== ''),
    arms,
    routines: declaration.attack
      ? readRoutines(block.get(...FULL_ATTACK), [
          ...arms.map(({ name }) => name),
          ...listed.map(({ definition }) => definition.name),
        ])
      : [],
    isUnique: block.get('unique').flag() ?? false,
  };
}
