// A campaign's rules with an option or a definition changed, for a what-if. No note changes.
import { splitLines } from '../../notes/span';
import { readYamlBlock, type YamlBlock, type YamlValue } from '../../notes/yaml-block';
import { findName } from '../../rules/contract/fields';
import { Refusal } from '../../rules/contract/plan';
import { DEFINITION_KEYS, type Settings } from '../../state/settings';
import type { Campaign } from '../../workspace/campaign';

const PLACE = 'the what-if';

type Entries = ReadonlyMap<string, YamlValue>;

const entriesOf = (value: YamlValue | undefined): Entries =>
  value instanceof Map ? (value as Entries) : new Map();

function valueUnder(entries: Entries, key: string): YamlValue | undefined {
  return entries.get(findName(key, entries.keys()) ?? key);
}

function without(entries: Entries, keys: Iterable<string>): [string, YamlValue][] {
  const gone = [...keys];
  return [...entries].filter(([key]) => !findName(key, gone));
}

function blockOf(text: string): YamlBlock {
  const lines = splitLines(text).map((each, line) => ({ line, column: 0, text: each }));
  return readYamlBlock({ kind: 'rules', fence: { line: 0, start: 0, end: 0 }, lines });
}

/** `text` holds options, bare or under `options`, and the headings of a rules block. Throws a `Refusal`. */
export function settingsUnder(campaign: Campaign, text: string): Settings {
  const given = blockOf(text);
  const refuse = (why: string): never => {
    throw new Refusal(`"${text}" cannot be tried. ${why}`);
  };
  if (given.errors.length > 0 || given.data.size === 0)
    refuse(
      'Write an option and its value, or a rule as in "conditions: { shaken: { attack: -1 } }".',
    );
  const defined = new Map([...given.data].filter(([key]) => findName(key, DEFINITION_KEYS)));
  const options = new Map([
    ...without(given.data, [...defined.keys(), 'options']),
    ...entriesOf(valueUnder(given.data, 'options')),
  ]);

  // The campaign block is read first, so it must give up whatever the what-if says again.
  const [source, before] = [campaign.block ?? blockOf(''), campaign.settings.faults];
  const data = new Map<string, YamlValue>(
    without(source.data, ['options']).map(([key, value]) => {
      const again = entriesOf(valueUnder(defined, key));
      return [key, again.size > 0 ? new Map(without(entriesOf(value), again.keys())) : value];
    }),
  );
  data.set(
    'options',
    new Map([
      ...without(entriesOf(valueUnder(source.data, 'options')), options.keys()),
      ...options,
    ]),
  );
  const settings = campaign.settingsWith({ ...source, data }, [
    PLACE,
    [{ ...given, data: defined }],
  ]);
  const fault =
    settings
      .faultsOf(PLACE, 0)
      .find(({ severity, code }) => severity === 'error' || code === 'unknown-key') ??
    settings.faults.find(({ message }) => !before.some((old) => old.message === message));
  return fault ? refuse(fault.message) : settings;
}
