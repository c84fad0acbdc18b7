// The definitions that one system plays by in one campaign.
import { onceEach } from '../../record/once-each';
import { squash } from '../contract/fields';
import { begins, isOptionFor, partsOfAction, roleOf } from './roles';
import { SECTIONS, type Definition, type Section } from './rule';
import { indexOfSection, type Entry, type SectionIndex } from './section-index';
import type { Vocabulary } from './vocabulary';

/** These are begun with `gain`. So is a spell, a stance, and a feat or an action that lasts a while. */
const GAINED: readonly Section[] = ['conditions', 'items', 'features'];

/** Where a name is in several sections, a tag or an immunity means the first of these. */
const ORDER: readonly Section[] = [
  ...(Object.keys(SECTIONS) as Section[]).filter((section) => section !== 'spells'),
  'spells',
];

/** Each is the name of a spell too, and means the spell only where a spell is asked for. */
const PLAIN_WORDS = new Set(
  ['fear', 'poison', 'sleep', 'polymorph', 'energy drain', 'shield', 'light', 'darkness'].map(
    squash,
  ),
);

export const entryOf = onceEach(listed);

function listed(definition: Definition): Entry {
  const { section, name, aliases = [], rules } = definition;
  const numbers = new Set(rules.flatMap((rule) => (rule.kind === 'modifier' ? rule.number : [])));
  const names = [name, ...aliases];
  const choices = partsOfAction(definition, 'choices').flatMap(({ word }) => word ?? []);
  return { section, names, keys: names.map(squash), numbers: [...numbers], choices, definition };
}

/** A rule for everyone is no tag, so its name may be a condition's too. */
const NAMED = ORDER.filter((section) => section !== 'everyone');

const MOST_NAMED = 5_000;

function bySection(entries: readonly Entry[]): Map<Section, Entry[]> {
  const groups = new Map<Section, Entry[]>();
  for (const each of entries)
    if (!groups.get(each.section)?.push(each)) groups.set(each.section, [each]);
  return groups;
}

export class RuleBook {
  private readonly bySection = new Map<Section, SectionIndex>();
  private grouped: Map<Section, Entry[]> | undefined;
  private readonly named = new Map<string, Definition | null>();

  /** Of two with one name in one section, the later stands. */
  constructor(
    private readonly entries: readonly Entry[],
    readonly vocabulary: Vocabulary,
  ) {}

  /** The definitions that every character has. */
  get everyone(): readonly Definition[] {
    return this.under('everyone').definitions;
  }

  under(section: Section): SectionIndex {
    let index = this.bySection.get(section);
    if (!index) {
      this.grouped ??= bySection(this.entries);
      this.bySection.set(section, (index = indexOfSection(this.grouped.get(section) ?? [])));
    }
    return index;
  }

  /** In the first of these sections that has it. */
  find(name: string, sections: readonly Section[] = NAMED): Definition | undefined {
    if (sections !== NAMED) return this.search(squash(name), sections);
    // Every test of a tag asks, and most tags name no definition.
    let found = this.named.get(name);
    if (found === undefined) {
      if (this.named.size > MOST_NAMED) this.named.clear();
      this.named.set(name, (found = this.search(squash(name), NAMED) ?? null));
    }
    return found ?? undefined;
  }

  private search(key: string, sections: readonly Section[]): Definition | undefined {
    for (const section of sections) {
      const found = this.under(section).byKey.get(key)?.definition;
      if (found && !(sections === NAMED && found.origin && PLAIN_WORDS.has(key))) return found;
    }
    return undefined;
  }

  /** What `gain` begins by this name. */
  gainable(name: string): Definition | undefined {
    const other = this.find(name, ['feats', 'actions', 'situations']);
    const isBegun =
      other && (roleOf(other) === 'power' || other.lasts || isOptionFor(other, 'stance'));
    const found = this.find(name, GAINED) ?? (isBegun ? other : undefined);
    const spell = found ? undefined : this.find(name, ['spells']);
    // A built-in spell that is over at once, such as Fireball or Poison, is nothing to have.
    return found ?? (spell && (!spell.origin || begins(spell)) ? spell : undefined);
  }

  /** Asking for all of them reads every spell, so it is for completion and for messages. */
  all(sections: readonly Section[] = ORDER, only?: (entry: Entry) => boolean): Definition[] {
    const lists = sections.map((section) => {
      const index = this.under(section);
      return only
        ? index.entries.filter(only).map(({ definition }) => definition)
        : index.definitions;
    });
    return ([] as Definition[]).concat(...lists);
  }

  allGainable(): Definition[] {
    return this.all().filter((each) => this.gainable(each.name) === each);
  }
}
