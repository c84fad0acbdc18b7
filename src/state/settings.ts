import ignore from 'ignore';
import type { YamlBlock } from '../notes/yaml-block';
import { Field, findName, type Fault } from '../rules/contract/fields';
import type { House, Rules, RuleSystem } from '../rules/contract/system';
import { SYSTEMS } from '../rules/systems/registry';

/** What a `campaign` block says. */
export interface Settings {
  readonly source?: YamlBlock;
  readonly system: RuleSystem;
  /** Whether the block names its system, or leaves it to the default. */
  readonly namesSystem: boolean;
  /** A system as this campaign plays it. */
  readonly rulesOf: (system: RuleSystem) => Rules;
  /** Absent when the block leaves it to the default. */
  readonly party?: readonly Field[];
  readonly ignored: readonly string[];
  readonly faults: readonly Fault[];
  /** Why no character can be played until the block is mended. */
  readonly broken?: string;
}

export const CAMPAIGN_KEYS = ['system', 'party', 'options', 'ignore'];

export function readSystem(field: Field): RuleSystem | undefined {
  const name = field.choice(SYSTEMS.map((system) => system.name));
  return SYSTEMS.find((system) => system.name === name);
}

export function readSettings(source: YamlBlock | undefined): Settings {
  const block = new Field(source?.data);
  block.others([...CAMPAIGN_KEYS, ...SYSTEMS.flatMap(({ definitions }) => definitions)]);
  const named = readSystem(block.get('system'));
  const system = named ?? SYSTEMS[0];
  const party = block.get('party');
  checkOptions(block.get('options'));
  const read = new Map<RuleSystem, Rules>();
  const rulesOf = (each: RuleSystem): Rules => {
    const rules = read.get(each) ?? each.rules(houseOf(block, each, system));
    read.set(each, rules);
    return rules;
  };
  // Reading is what finds the faults.
  if (source) SYSTEMS.forEach(rulesOf);
  const settings = {
    source,
    system,
    namesSystem: named !== undefined,
    rulesOf,
    party: party.present ? party.list() : undefined,
    ignored: block.get('ignore').texts(),
    faults: block.faults,
  };
  const error = source?.errors[0] ?? block.faults.find(({ severity }) => severity === 'error');
  return { ...settings, broken: error && `The campaign block has an error. ${error.message}` };
}

/** A definition is written for the campaign's system, unless it names another. */
function houseOf(block: Field, reader: RuleSystem, usual: RuleSystem): House {
  const authorOf = (entry: Field): RuleSystem =>
    (entry.isMap ? readSystem(entry.get('system')) : undefined) ?? usual;
  return {
    options: block.get('options'),
    defined: (key) =>
      block
        .get(key)
        .entries()
        .filter((entry) => authorOf(entry).family === reader.family),
  };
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
