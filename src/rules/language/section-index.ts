// The definitions of one section, by name. An edit to a rule leaves most sections as they were.
import { isSameList } from '../../record/same-list';
import type { Definition, Section } from './rule';

/** What is known of a definition without reading its rules. */
export interface Entry {
  readonly section: Section;
  /** Its name and then its other names, as they are spelt and squashed. */
  readonly names: readonly string[];
  readonly keys: readonly string[];
  /** The numbers that it changes. */
  readonly numbers: readonly string[];
  readonly choices: readonly string[];
  readonly definition: Definition;
}

export class SectionIndex {
  readonly byKey: ReadonlyMap<string, Entry>;
  readonly entries: readonly Entry[];
  private read: readonly Definition[] | undefined;

  /** Of two with one name, the later stands. */
  constructor(readonly given: readonly Entry[]) {
    const latest = new Map(given.map((each) => [each.keys[0] ?? '', each]));
    const byKey = new Map<string, Entry>();
    for (const each of given)
      for (const alias of each.keys.slice(1))
        byKey.set(alias, latest.get(each.keys[0] ?? '') ?? each);
    for (const [key, each] of latest) byKey.set(key, each);
    [this.byKey, this.entries] = [byKey, [...new Set(byKey.values())]];
  }

  get definitions(): readonly Definition[] {
    return (this.read ??= this.entries.map(({ definition }) => definition));
  }
}

const EMPTY = new SectionIndex([]);
const byLastEntry = new WeakMap<Entry, SectionIndex>();

/** Books that have the same entries in a section share its index, and all that is worked out from it. */
export function indexOfSection(entries: readonly Entry[]): SectionIndex {
  const last = entries.at(-1);
  if (!last) return EMPTY;
  let index = byLastEntry.get(last);
  if (!index || !isSameList(index.given, entries))
    byLastEntry.set(last, (index = new SectionIndex(entries)));
  return index;
}
