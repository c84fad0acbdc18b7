import ignore from 'ignore';
import type { YamlBlock } from '../notes/yaml-block';
import { nearest } from '../record/names';
import {
  didYouMean,
  Field,
  findName,
  printYaml,
  squash,
  type Fault,
} from '../rules/contract/fields';
import type { House, Rules, RuleSystem } from '../rules/contract/system';
import { bent } from '../rules/declared/bend';
import { MECHANICS_KEYS } from '../rules/declared/read/keys';
import type { Mechanics } from '../rules/language/declaration';
import { SECTIONS } from '../rules/language/rule';
import type { RuleBook } from '../rules/language/rule-book';
import { readSystem, SYSTEMS } from '../rules/systems/registry';
import { BUILT_IN } from '../rules/systems/shipped';
import { declareSystems } from './declared-systems';
import { HouseRules, type DefiningBlock, type OwnDefinition } from './house-rules';
import type { Keeper } from './kept';

/** The `rules` blocks of one note. */
export type RulesInNote = readonly [path: string, blocks: readonly YamlBlock[]];

/** What a campaign's `campaign` and `rules` blocks say. */
export interface Settings extends Keeper {
  readonly system: RuleSystem;
  /** Those that ship with Rollbook, and those that the campaign's `system` blocks declare. */
  readonly systems: readonly RuleSystem[];
  /** Whether the block names its system, or leaves it to the default. */
  readonly namesSystem: boolean;
  /** A system as this campaign plays it. */
  readonly rulesOf: (system: RuleSystem) => Rules;
  /** Absent when the block leaves it to the default. */
  readonly party?: readonly Field[];
  readonly ignored: readonly string[];
  /** The library with the campaign's own definitions, as one system reads them. */
  bookOf(system: RuleSystem): RuleBook;
  /** The stats, values, pools and checks that are declared for a system. */
  mechanicsOf(system: RuleSystem): Mechanics;
  /** The campaign's own definitions in the rule language, and where each stands. */
  definitions(): readonly OwnDefinition[];
  /** Of the campaign block. */
  readonly faults: readonly Fault[];
  /** Of a note's rules block, by its place among them. */
  faultsOf(path: string, index: number): readonly Fault[];
  /** An error for each class, race or the like that a block names, and whose definition has one. */
  mistakesNamedIn(block: Field): Fault[];
  /** Why no character can be played until the block is mended. */
  readonly broken?: string;
}

export const CAMPAIGN_KEYS = ['system', 'party', 'options', 'ignore'];

export const DEFINITION_KEYS = [
  ...new Set([...BUILT_IN.flatMap(({ definitions }) => definitions)]),
];

/** These make the character, and so spoil all of them. Any other definition spoils only its own rolls. */
const BUILDING = ['classes', 'races', 'armour', 'armor'];

export function readSettings(
  source: YamlBlock | undefined,
  home = '',
  notes: readonly RulesInNote[] = [],
): Settings {
  const block = rootOf(source);
  block.others([...CAMPAIGN_KEYS, ...DEFINITION_KEYS]);
  const inNotes = notes.flatMap(([path, sources]) =>
    sources.map((each, index) => ({ path, index, root: rootOf(each), kind: each.block.kind })),
  );
  const declared = declareSystems(inNotes.filter(({ kind }) => kind === 'system'));
  const systems = [...BUILT_IN, ...declared.systems];
  const named = readSystem(block.get('system'), systems);
  const system = named ?? SYSTEMS[0];
  const party = block.get('party');
  checkOptions(block.get('options'));
  const blocks: DefiningBlock[] = [
    { path: home, root: block },
    ...inNotes.filter(({ kind }) => kind === 'rules'),
  ];
  for (const { root } of blocks.slice(1)) checkHeadings(root);

  const houseRules = new HouseRules(blocks, system, block.get('options'), systems);
  for (const each of blocks)
    checkReadBy(each, readSystem(new Field(each.root.written).get('system'), systems) ?? system);
  const read = new Map<RuleSystem, { house: House; rules: Rules }>();
  const readBy = (each: RuleSystem): { house: House; rules: Rules } => {
    let known = read.get(each);
    if (!known) {
      const house = houseRules.houseOf(each);
      read.set(each, (known = { house, rules: rulesUnder(each, house) }));
    }
    return known;
  };
  // Reading is what finds the faults.
  if (
    block.entries().some(({ key }) => !findName(key, ['system', 'party', 'ignore'])) ||
    blocks.length > 1
  )
    for (const each of houseRules.toCheck()) readBy(each);

  const settings = {
    party: party.present ? party.list() : undefined,
    ignored: block.get('ignore').texts(),
  };
  const isInDefinition = ({ path }: Fault): boolean =>
    path.length > 1 && findName(String(path[0]), DEFINITION_KEYS) !== undefined;
  const errors = blocks
    .flatMap(({ root }) => root.faults)
    .filter(({ severity }) => severity === 'error');
  const error =
    source?.errors.find(({ path }) => !path) ??
    block.faults.find((fault) => fault.severity === 'error' && !isInDefinition(fault));
  return {
    ...settings,
    kept: undefined,
    system,
    systems,
    namesSystem: named !== undefined,
    rulesOf: (each) => readBy(each).rules,
    bookOf: (each) => readBy(each).house.book,
    mechanicsOf: (each) => readBy(each).house.mechanics,
    definitions: () => [...declared.definitions, ...houseRules.all()],
    faults: block.faults,
    faultsOf: (path, index) =>
      inNotes.find((each) => each.path === path && each.index === index)?.root.faults ?? [],
    mistakesNamedIn: (character) => mistakesNamedIn(character, errors.filter(isInDefinition)),
    broken: error && `The campaign block has an error. ${error.message}`,
  };
}

/** A definition that is not YAML is at fault as one with any other error is. */
function rootOf(source: YamlBlock | undefined): Field {
  const root = new Field(source?.data);
  for (const { path, message } of source?.errors ?? [])
    if (path) new Field(undefined, root.faults, path).error(message);
  return root;
}

/** A built-in system is bent by what the campaign adds. A declared one reads that as its own. */
function rulesUnder(system: RuleSystem, house: House): Rules {
  const rules = system.rules(house);
  return system.declared ? rules : bent(rules, house, system);
}

/** Marks a heading that only another system reads, where a declared one would pass over it. */
function checkReadBy({ root }: DefiningBlock, { declared, definitions, title }: RuleSystem): void {
  if (!declared) return;
  for (const heading of root.entries()) {
    const isOthers =
      heading.isMap && heading.entries().every((each) => each.isMap && each.get('system').present);
    if (findName(heading.key, DEFINITION_KEYS) && !findName(heading.key, definitions) && !isOthers)
      heading.warn(`${title} does not read "${heading.key}", so these do nothing.`, {
        on: 'key',
        code: 'unknown-key',
      });
  }
}

function checkHeadings(root: Field): void {
  for (const heading of root.entries()) {
    if (findName(heading.key, ['system', ...DEFINITION_KEYS])) continue;
    const fix = nearest(heading.key, DEFINITION_KEYS);
    const hint =
      didYouMean(fix) ||
      ' A definition stands indented under one, such as "conditions:" or "items:".';
    heading.error(`"${heading.key}" is not a heading of a rules block.${hint}`, {
      on: 'key',
      code: 'unknown-key',
      fix,
    });
  }
}

function mistakesNamedIn(block: Field, errors: readonly Fault[]): Fault[] {
  const text = errors.length > 0 ? squash(printYaml(block.written)) : '';
  return errors.flatMap(({ path: [heading = '', name = ''], message }): Fault[] => {
    const isBuilding = findName(String(heading), BUILDING) !== undefined;
    // A list of rules loses only the rule at fault, and says so itself.
    const isRules =
      findName(String(heading), [
        ...Object.keys(SECTIONS).filter((each) => each !== 'spells'),
        ...MECHANICS_KEYS.map(({ key }) => key),
      ]) !== undefined;
    if (isRules || !text.includes(squash(String(name)))) return [];
    return [
      {
        path: [],
        on: 'key',
        severity: 'error',
        code: 'bad-value',
        message: `The definition of ${name} has an error. ${message}`,
        spoils: isBuilding ? undefined : String(name),
      },
    ];
  });
}

/** An option that went unread would change results with no sign of it. */
function checkOptions(options: Field): void {
  const known = SYSTEMS.flatMap((system) => system.options);
  for (const option of options.entries()) {
    if (findName(option.key, known) === undefined) {
      option.unknown(option.key, 'an option', known, {
        on: 'key',
        severity: 'warning',
        code: 'unknown-key',
      });
    } else if (!option.present) {
      option.error(`"${option.key}" needs a value, as in "${option.key}: true".`, { on: 'key' });
    }
  }
}

/** Globs mean what they do in `.gitignore`. The path is relative to the campaign's folder. */
export function ignoring(ignored: readonly string[]): (path: string) => boolean {
  if (ignored.length === 0) return () => false;
  const globs = ignore({ allowRelativePaths: true }).add(
    ignored.map((glob) => glob.replace(/^\.\//, '/')),
  );
  return (path) => globs.ignores(path);
}
