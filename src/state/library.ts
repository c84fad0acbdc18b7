// The compiled library. A definition is parsed only when it is first looked up.
import type { RuleSystem } from '../rules/contract/system';
import type { Definition, Section } from '../rules/language/rule';
import { entryOf } from '../rules/language/rule-book';
import type { Entry } from '../rules/language/section-index';
import { LIBRARY_INDEX, LIBRARY_TEXT } from '../rules/systems/library.generated';

type Words = readonly string[];

/** A definition's section, names, keys, numbers and choices, and where it stands in `LIBRARY_TEXT`. */
export type IndexRow = readonly [Section, Words, Words, Words, Words, start: number, end: number];

class CompiledEntry implements Entry {
  readonly section: Section;
  readonly names: Words;
  readonly keys: Words;
  readonly numbers: Words;
  readonly choices: Words;
  private parsed: Definition | undefined;

  constructor(private readonly row: IndexRow) {
    [this.section, this.names, this.keys, this.numbers, this.choices] = row;
  }

  get definition(): Definition {
    return (this.parsed ??= JSON.parse(LIBRARY_TEXT.slice(this.row[5], this.row[6])) as Definition);
  }
}

let index: Readonly<Record<string, readonly IndexRow[]>> | undefined;
const byOwner = new Map<string, Entry[]>();

/** Those of a family of systems, or of one system. */
function entriesOf(owner: string): Entry[] {
  index ??= JSON.parse(LIBRARY_INDEX) as Record<string, IndexRow[]>;
  const entries = byOwner.get(owner) ?? (index[owner] ?? []).map((row) => new CompiledEntry(row));
  byOwner.set(owner, entries);
  return entries;
}

/** All that any of these systems has, each once. They are of one family. */
export function libraryOf(...kin: readonly RuleSystem[]): Entry[] {
  const declared = kin[0]?.declared?.();
  if (declared) return declared.library.map(entryOf);
  const owners = new Set(kin.flatMap(({ family, name }) => [family, name]));
  return ([] as Entry[]).concat(...[...owners].map(entriesOf));
}
