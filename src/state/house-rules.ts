// A campaign's own definitions, from its campaign block and its rules blocks, laid over the library.
import { baseName } from '../notes/paths';
import { onceEach } from '../record/once-each';
import { findName, printYaml, squash, Field } from '../rules/contract/fields';
import type { House, HouseEntries, RuleSystem } from '../rules/contract/system';
import { readAdditions } from '../rules/declared/read/additions';
import {
  checkReferencesIn,
  withoutCycles,
  type WrittenDefinition,
} from '../rules/language/check-definitions';
import type { Mechanics } from '../rules/language/declaration';
import { headingOver, laidOver } from '../rules/language/read-definition';
import type { RuleReader } from '../rules/language/read-rules';
import type { Definition, Section } from '../rules/language/rule';
import { entryOf, RuleBook } from '../rules/language/rule-book';
import type { Entry } from '../rules/language/section-index';
import { NO_WORDS, type Reference, type Vocabulary } from '../rules/language/vocabulary';
import { readSystem, SYSTEMS, vocabularyOf } from '../rules/systems/registry';
import { definitionReader } from './kept-definitions';
import { libraryOf } from './library';

/** A block that holds definitions. The campaign block has no `index`. */
export interface DefiningBlock {
  readonly path: string;
  /** Its place among the rules blocks of its note. */
  readonly index?: number;
  readonly root: Field;
}

export interface OwnDefinition extends WrittenDefinition {
  readonly block: DefiningBlock;
  readonly family: string;
}

/** A name is one thing among these, whichever of them it is written under. */
function kinOf(section: Section): string {
  if (['conditions', 'spells', 'items'].includes(section)) return 'effects';
  return section === 'feats' ? 'features' : section;
}

function identityOf(section: Section, name: string): string {
  return `${kinOf(section)}:${squash(name)}`;
}

const identity = onceEach(({ section, name }: Definition): string => identityOf(section, name));

function namesSystem({ written }: Field): boolean {
  return (
    written instanceof Map &&
    findName('system', (written as Map<string, unknown>).keys()) !== undefined
  );
}

export function builtInsOf(system: RuleSystem): Definition[] {
  return libraryOf(system).map(({ definition }) => definition);
}

/** The library of some systems, less those that have one of these identities. */
function libraryWithout(kin: readonly RuleSystem[], identities: ReadonlySet<string>): Entry[] {
  const [all, own] = [libraryOf(...kin), [...identities]];
  return !kin.map(indexOf).some((index) => own.some((each) => index.has(each)))
    ? all
    : all.filter(({ section, keys }) => !identities.has(`${kinOf(section)}:${keys[0] ?? ''}`));
}

const indexOf = onceEach(
  (system: RuleSystem): ReadonlyMap<string, Entry> =>
    new Map(
      libraryOf(system).flatMap((each) =>
        each.keys.map((key) => [`${kinOf(each.section)}:${key}`, each] as const),
      ),
    ),
);

/** The built-in that a definition of this name would replace, for one system. */
export function builtInFor(
  system: RuleSystem,
  section: Section,
  name: string,
): Definition | undefined {
  return indexOf(system).get(identityOf(section, name))?.definition;
}

/** What a campaign's blocks add to one family of systems. */
interface Additions {
  readonly vocabulary: Vocabulary | undefined;
  readonly mechanics: Mechanics;
  readonly own: OwnDefinition[];
}

type Placed = Pick<OwnDefinition, 'field' | 'block'>;

export class HouseRules {
  private readonly families = new Map<string, Additions>();
  private readonly headings = new Map<string, readonly Placed[]>();

  constructor(
    private readonly blocks: readonly DefiningBlock[],
    private readonly usual: RuleSystem,
    private readonly options: Field,
    private readonly systems: readonly RuleSystem[],
  ) {}

  /** The systems that some block is written for. */
  private authors(): RuleSystem[] {
    const authors = this.blocks.flatMap(({ root }) =>
      [
        root,
        ...root.entries().flatMap((heading) => (heading.isMap ? heading.entries() : [])),
      ].flatMap((field) =>
        namesSystem(field) ? (readSystem(field.get('system'), this.systems) ?? []) : [],
      ),
    );
    return [this.usual, ...authors];
  }

  /** The systems whose rules must be read to find the campaign's faults. Any other is left unread until it is played. */
  toCheck(): RuleSystem[] {
    const authors = this.authors();
    return [...new Set([...SYSTEMS, ...authors])].filter((each) =>
      authors.some(({ family }) => family === each.family)
        ? this.needsChecking(each)
        : this.options.present,
    );
  }

  /** Whether the campaign has options, or definitions outside the rule language, that only this system can check. */
  private needsChecking({ family, definitions, declared }: RuleSystem): boolean {
    const { sections = [], headings = {} } = this.read(family).vocabulary ?? {};
    const ruled = new Set<string>([...sections, ...Object.values(headings).flat()]);
    const isOwn = (key: string): boolean =>
      !ruled.has(key) && this.entriesUnder(key, family).length > 0;
    return declared !== undefined || this.options.present || definitions.some(isOwn);
  }

  /** Every definition in the rule language that the campaign has. Reading them marks their faults. */
  all(): OwnDefinition[] {
    return [...new Set(this.authors().map(({ family }) => family))].flatMap(
      (family) => this.read(family).own,
    );
  }

  houseOf(system: RuleSystem): House {
    const { vocabulary = NO_WORDS, own, mechanics } = this.read(system.family);
    const replaced = new Set<string>();
    const definitions = own.flatMap(({ definition, block }): Definition | [] => {
      const old = indexOf(system).get(identity(definition))?.definition;
      // A rules block that names its system replaces that system's built-in, and no other of the name.
      const author = this.authorOf(block);
      const meant = author && builtInFor(author, definition.section, definition.name);
      if (meant && meant !== old && author.family === system.family) return [];
      if (!old) return definition;
      replaced.add(identity(old));
      return block.index === undefined
        ? laidOver(old, definition)
        : {
            ...definition,
            name: old.name,
            aliases: definition.aliases ?? old.aliases,
            spell: headingOver(old, definition),
          };
    });
    const kept = libraryWithout([system], replaced);
    return {
      ...this.entriesFor(system.family),
      mechanics,
      own: definitions,
      book: new RuleBook(kept.concat(definitions.map(entryOf)), vocabulary),
    };
  }

  private authorOf({ index, root }: DefiningBlock): RuleSystem | undefined {
    return index !== undefined && namesSystem(root)
      ? readSystem(root.get('system'), this.systems)
      : undefined;
  }

  /** A definition is written for the campaign's system, unless it or its rules block names another. */
  private entriesUnder(key: string, family: string): readonly Placed[] {
    const found = this.headings.get(`${family} ${key}`) ?? this.gather(key, family);
    this.headings.set(`${family} ${key}`, found);
    return found;
  }

  private gather(key: string, family: string): Placed[] {
    return this.blocks.flatMap((block) => {
      const author = this.authorOf(block) ?? this.usual;

      return block.root
        .get(key)
        .entries()
        .filter(
          (field) =>
            (
              (namesSystem(field) ? readSystem(field.get('system'), this.systems) : undefined) ??
              author
            ).family === family,
        )
        .map((field) => ({ field, block }));
    });
  }

  private entriesFor(family: string): HouseEntries {
    return {
      options: this.options,
      defined: (key) => this.entriesUnder(key, family).map(({ field }) => field),
    };
  }

  private read(family: string): Additions {
    const known = this.families.get(family);
    if (known) return known;
    const [house, references]: [HouseEntries, Reference[]] = [this.entriesFor(family), []];
    const kin = this.systems.filter((system) => system.family === family);
    const declared = kin[0]?.declared?.();
    const base = declared ? kin[0]?.vocabulary?.(house) : vocabularyOf(family, house);
    const { vocabulary, mechanics } = readAdditions(house, base ?? NO_WORDS, declared, references);
    const read = {
      vocabulary,
      mechanics,
      own: this.readDefinitions(kin, { vocabulary, references }),
    };
    this.families.set(family, read);
    return read;
  }

  private readDefinitions(kin: readonly RuleSystem[], reader: RuleReader): OwnDefinition[] {
    const [{ vocabulary }, family = ''] = [reader, kin[0]?.family];
    const read = definitionReader(reader);
    const byIdentity = new Map<string, OwnDefinition>();
    for (const section of vocabulary.sections) {
      const headings = [section, vocabulary.headings?.[section] ?? []].flat();
      for (const { field, block } of headings.flatMap((each) => this.entriesUnder(each, family))) {
        const own = { definition: read(field, section), field, block, family };
        const first = byIdentity.get(identity(own.definition));
        if (!first) byIdentity.set(identity(own.definition), own);
        else if (printYaml(first.field.written) !== printYaml(field.written))
          field.warn(
            `${field.key} is also defined in ${baseName(first.block.path)}, and that one counts.`,
            { on: 'key', code: 'bad-value' },
          );
      }
    }
    const own = [...byIdentity.values()];
    if (own.length + reader.references.length === 0) return [];
    const identities = new Set(byIdentity.keys());
    const all = libraryWithout(kin, identities).concat(
      own.map(({ definition }) => entryOf(definition)),
    );

    const book = new RuleBook(all, vocabulary);
    checkReferencesIn(
      book,
      reader.references,
      own.map(({ definition }) => definition),
    );
    return own.map((each) => ({
      ...each,
      definition: withoutCycles(each, (name) => book.find(name)),
    }));
  }
}
