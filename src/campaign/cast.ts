import { parseDice } from '../dice/parse';
import type { YamlBlock } from '../notes/yaml-block';
import { TABLE } from '../record/effect';
import { keyOf } from '../record/names';
import { Field, printWritten } from '../rules/fields';

export interface Character {
  readonly name: string;
  readonly path: string;
  readonly source: YamlBlock;
  readonly copyOf?: Character;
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

/** Everyone who has a block, by name. */
export class Cast {
  private readonly byNote = new Map<string, readonly Character[]>();
  private byName: Map<string, Character[]> | undefined;

  /** Returns whether anything changed but positions. */
  set(path: string, blocks: readonly YamlBlock[]): boolean {
    const old = this.byNote.get(path) ?? [];
    const characters = blocks.flatMap((source) => {
      const name = nameOf(source);
      return name === undefined || misreading(name) ? [] : { name, path, source };
    });
    if (old.length + characters.length === 0) return false;
    this.byNote.set(path, characters);
    this.byName = undefined;
    return old.map(textOf).join('\0') !== characters.map(textOf).join('\0');
  }

  /** Every block with this name. There should be one, or copies of one. */
  blocks(name: string): readonly Character[] {
    return this.index().get(keyOf(name)) ?? [];
  }

  /** The blocks with this one's name that say something else. */
  rivals({ name, source }: Character): Character[] {
    const others = this.blocks(name).filter((other) => other.source !== source);
    return others.filter((other) => printWritten(other.source.data) !== printWritten(source.data));
  }

  everyone(): Character[] {
    return [...this.index().values()].flatMap((blocks) => blocks.slice(0, 1));
  }

  private index(): Map<string, Character[]> {
    if (this.byName) return this.byName;
    const byName = new Map<string, Character[]>();
    for (const path of [...this.byNote.keys()].sort()) {
      for (const character of this.byNote.get(path) ?? []) {
        const key = keyOf(character.name);
        byName.set(key, [...(byName.get(key) ?? []), character]);
      }
    }
    return (this.byName = byName);
  }
}

function textOf({ source }: Character): string {
  return source.block.lines.map(({ text }) => text).join('\n');
}
