import ignore from 'ignore';
import type { YamlBlock } from '../notes/yaml-block';
import { Field, type Fault } from '../rules/fields';
import { SYSTEMS } from '../rules/registry';
import type { RuleSystem } from '../rules/system';

/** What a `campaign` block says. */
export interface Settings {
  readonly source?: YamlBlock;
  readonly system: RuleSystem;
  /** Absent when the block leaves it to the default. */
  readonly party?: readonly Field[];
  readonly ignored: readonly string[];
  readonly faults: readonly Fault[];
  /** Why no character can be played until the block is mended. */
  readonly broken?: string;
}

const KEYS = ['system', 'party', 'options', 'ignore'];

export function readSystem(field: Field): RuleSystem | undefined {
  const name = field.choice(SYSTEMS.map((system) => system.name));
  return SYSTEMS.find((system) => system.name === name);
}

export function readSettings(source: YamlBlock | undefined): Settings {
  const block = new Field(source?.data);
  block.others(KEYS);
  const party = block.get('party');
  const settings = {
    source,
    system: readSystem(block.get('system')) ?? SYSTEMS[0],
    party: party.present ? party.list() : undefined,
    ignored: block
      .get('ignore')
      .list()
      .flatMap((glob) => glob.text() ?? []),
    faults: block.faults,
  };
  const error = source?.errors[0] ?? block.faults.find(({ severity }) => severity === 'error');
  return { ...settings, broken: error && `The campaign block has an error. ${error.message}` };
}

/** Globs mean what they do in `.gitignore`. The path is relative to the campaign's folder. */
export function ignorer({ ignored }: Settings): (path: string) => boolean {
  const globs = ignore({ allowRelativePaths: true }).add(
    ignored.map((glob) => glob.replace(/^\.\//, '/')),
  );
  return (path) => globs.ignores(path);
}
