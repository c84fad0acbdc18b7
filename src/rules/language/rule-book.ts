// The definitions that one system plays by in one campaign.
import { squash } from '../contract/fields';
import { begins, isOptionFor, roleOf } from './roles';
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

export class RuleBook {
  private readonly bySection = new Map<Section, Map<string, Definition>>();

  /** Of two with one name in one section, the later stands. */
  constructor(
    definitions: readonly Definition[],
    readonly vocabulary: Vocabulary,
  ) {
    const latest = new Map(
      definitions.map((each) => [`${each.section}:${squash(each.name)}`, each]),
    );
    for (const section of ORDER) this.bySection.set(section, new Map());
    for (const each of definitions)
      for (const alias of each.aliases ?? [])
        this.bySection
          .get(each.section)
          ?.set(squash(alias), latest.get(`${each.section}:${squash(each.name)}`) ?? each);
    for (const each of latest.values())
      this.bySection.get(each.section)?.set(squash(each.name), each);
  }

  /** In the first of these sections that has it. */
  find(name: string, sections: readonly Section[] = ORDER): Definition | undefined {
    const key = squash(name);
    for (const section of sections) {
      const found = this.bySection.get(section)?.get(key);
      if (found && !(sections === ORDER && found.origin && PLAIN_WORDS.has(key))) return found;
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

  all(sections: readonly Section[] = ORDER): Definition[] {
    return [
      ...new Set(sections.flatMap((section) => [...(this.bySection.get(section)?.values() ?? [])])),
    ];
  }

  allGainable(): Definition[] {
    return this.all().filter((each) => this.gainable(each.name) === each);
  }
}
