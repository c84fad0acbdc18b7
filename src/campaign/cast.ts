import { parseDice } from '../dice/parse';
import type { StatBlock } from '../notes/stat-block';
import type { YamlBlock } from '../notes/yaml-block';
import { TABLE } from '../record/effect';
import { keyOf } from '../record/names';
import { Field, printWritten } from '../rules/fields';
import type { RuleSystem } from '../rules/system';

export interface Character {
  readonly name: string;
  readonly path: string;
  readonly source: YamlBlock;
  readonly copyOf?: Character;
  /** The stat block that it was read from. Its `source` is then worked out when first asked for. */
  readonly printed?: StatBlock & { readonly system: RuleSystem };
  /** What else a request may call it, so long as that means nobody else. */
  readonly shortNames?: readonly string[];
}

export function nameOf(source: YamlBlock): string | undefined {
  // A block that YAML cannot read still says whom it is about, so that their rolls can name the cause.
  const typed = source.errors.length > 0 ? nameLine(source) : undefined;
  return (typed ?? new Field(source.data).get('name').text())?.replace(/\s+/g, ' ');
}

function nameLine({ block }: YamlBlock): string | undefined {
  const names = block.lines.map(
    ({ text }) => /^name:\s*"?([^#"]+?)"?\s*(?:#.*)?$/i.exec(text)?.[1],
  );
  return names.find(Boolean);
}

/** How a request would misread this name, if it would. */
export function misreading(name: string): string | undefined {
  const key = keyOf(name);
  const mark = /[,:#[\]]|=>| vs\.? /.exec(key)?.[0];
  if (mark) return `"${mark.trim()}" has a meaning of its own in a request`;
  if (key === 'party' || key === TABLE) return `"${key}" stands for everyone`;
  const dice = parseDice(key);
  if ('sum' in dice && dice.sum.terms.every(({ label }) => !label))
    return 'it reads as a number or as dice';
  return undefined;
}

/** Everyone who has a block or a stat block, by name. */
export class Cast {
  private readonly byNote = new Map<string, readonly Character[]>();
  private byName: Map<string, Character[]> | undefined;

  /** Returns whether anything changed but positions. */
  set(path: string, blocks: readonly YamlBlock[], creatures: readonly Character[] = []): boolean {
    const old = this.byNote.get(path) ?? [];
    const written = blocks.flatMap((source) => {
      const name = nameOf(source);
      return name === undefined || misreading(name) ? [] : { name, path, source };
    });
    const characters = [...written, ...creatures];
    if (old.length + characters.length === 0) return false;
    this.byNote.set(path, characters);
    this.byName = undefined;
    return old.map(textOf).join('\0') !== characters.map(textOf).join('\0');
  }

  /** Every block with this name. There should be one, or copies of one. */
  blocks(name: string): readonly Character[] {
    const index = this.index();
    // A stat block's name has lost its commas, and a GM may still type them.
    const [key, bare] = [keyOf(name), keyOf(name.replace(/,(?=\s*\S)/g, ' '))];
    return index.get(key) ?? index.get(bare)?.filter(({ printed }) => printed) ?? [];
  }

  /** The blocks with this one's name that say something else. */
  rivals(character: Character): Character[] {
    const others = this.blocks(character.name).filter(({ source }) => source !== character.source);
    return others.filter((other) => substanceOf(other) !== substanceOf(character));
  }

  everyone(): Character[] {
    return [...this.index().values()].flatMap((blocks) => blocks.slice(0, 1));
  }

  private index(): Map<string, Character[]> {
    if (this.byName) return this.byName;
    const all = [...this.byNote.keys()].sort().flatMap((path) => this.byNote.get(path) ?? []);
    const creatures = all.filter(({ printed }) => printed);
    const byName = grouped(all.filter(({ printed }) => !printed));
    for (const [key, group] of grouped(creatures)) if (!byName.has(key)) byName.set(key, group);
    for (const [key, group] of grouped(creatures.flatMap(underShortNames))) {
      const fullNames = new Set(group.map(({ printed }) => keyOf(printed?.name ?? '')));
      if (!byName.has(key) && fullNames.size === 1) byName.set(key, group);
    }
    return (this.byName = byName);
  }
}

function grouped(characters: readonly Character[]): Map<string, Character[]> {
  const byName = new Map<string, Character[]>();
  for (const character of characters) {
    const key = keyOf(character.name);
    const group = byName.get(key);
    if (group) group.push(character);
    else byName.set(key, [character]);
  }
  return byName;
}

/** The ledger goes by the name that a line uses, so each short name is a creature of its own. */
function underShortNames(creature: Character): Character[] {
  const { path, printed, shortNames = [] } = creature;
  return shortNames.map((name) => ({
    name,
    path,
    printed,
    get source(): YamlBlock {
      return creature.source;
    },
  }));
}

/** Two copies of a stat block are one creature when their figures agree, however they are set out. */
function substanceOf({ source, printed }: Character): string {
  if (!printed) return printWritten(source.data);
  const figures = [...source.data].filter(([key]) => printed.system.fields.includes(key));
  return keyOf(printWritten(new Map(figures)));
}

function textOf(character: Character): string {
  const { name, printed, shortNames } = character;
  if (printed) return JSON.stringify([name, shortNames, printed.stats]);
  return character.source.block.lines.map(({ text }) => text).join('\n');
}
