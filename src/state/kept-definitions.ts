// A keystroke changes one definition of hundreds, so the others are not read again.
import { Field, type Fault } from '../rules/contract/fields';
import { readDefinition } from '../rules/language/read-definition';
import type { RuleReader } from '../rules/language/read-rules';
import type { Definition, Section } from '../rules/language/rule';
import type { Reference } from '../rules/language/vocabulary';

interface Kept {
  /** All that the reading depends on, besides what is written. */
  readonly place: string;
  readonly words: string;
  readonly definition: Definition;
  readonly faults: readonly Fault[];
  readonly references: readonly Reference[];
}

const kept = new WeakMap<object, Kept>();

/** Reads definitions with one reader, and marks their faults as `readDefinition` does. */
export function definitionReader({
  vocabulary,
  references,
}: RuleReader): (entry: Field, section: Section) => Definition {
  const words = JSON.stringify(vocabulary);
  return (entry, section) => {
    const { written, path } = entry;
    const place = path.join('\n');
    let read = typeof written === 'object' ? kept.get(written) : undefined;
    if (read?.place !== place || read.words !== words) {
      const [alone, own]: [Field, Reference[]] = [new Field(undefined).at(entry), []];
      const definition = readDefinition(alone, section, { vocabulary, references: own });
      read = { place, words, definition, faults: alone.faults, references: own };
      if (typeof written === 'object') kept.set(written, read);
    }
    // A definition that is not YAML has its fault before it is read.
    const unread = entry.faults.find(
      (fault) =>
        fault.path.length === 2 && fault.path[0] === path[0] && fault.path[1] === entry.key,
    );
    entry.faults.push(...read.faults);
    for (const each of read.references) references.push({ ...each, field: entry.at(each.field) });
    return unread ? { ...read.definition, mistake: unread.message } : read.definition;
  };
}
