// The definitions that one system plays by in one campaign.
import { onceEach } from '../../record/once-each';
import { squash } from '../contract/fields';
import { begins, isOptionFor, partsOfAction, roleOf } from './roles';
import { SECTIONS, type Definition, type Section } from './rule';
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

export class RuleBook {
  private readonly bySection = new Map<Section, Map<string, Entry>>();
  private readonly named = new Map<string, Definition | null>();
  private forEveryone: readonly Definition[] | undefined;

  /** Of two with one name in one section, the later stands. */
  constructor(
    private readonly entries: readonly Entry[],
    readonly vocabulary: Vocabulary,
  ) {}

  /** The definitions that every character has. */
  get everyone(): readonly Definition[] {
    return (this.forEveryone ??= this.all(['everyone']));
  }

  private under(section: Section): ReadonlyMap<string, Entry> {
    let byKey = this.bySection.get(section);
    if (!byKey) {
      const own = this.entries.filter((each) => each.section === section);
      const latest = new Map(own.map((each) => [each.keys[0] ?? '', each]));
      byKey = new Map();
      for (const each of own)
        for (const alias of each.keys.slice(1))
          byKey.set(alias, latest.get(each.keys[0] ?? '') ?? each);
      for (const [key, each] of latest) byKey.set(key, each);
      this.bySection.set(section, byKey);
    }
    return byKey;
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
      const found = this.under(section).get(key)?.definition;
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

  entriesUnder(section: Section): Entry[] {
    return [...new Set(this.under(section).values())];
  }

  /** Asking for all of them reads every spell, so it is for completion and for messages. */
  all(
    sections: readonly Section[] = ORDER,
    only: (entry: Entry) => boolean = () => true,
  ): Definition[] {
    return sections
      .flatMap((section) => this.entriesUnder(section))
      .filter(only)
      .map(({ definition }) => definition);
  }

  allGainable(): Definition[] {
    return this.all().filter((each) => this.gainable(each.name) === each);
  }
}
