import type { YamlBlock } from '../notes/yaml-block';
import { keyOf } from '../record/names';
import { isSameList } from '../record/same-list';
import { misreading, nameOf, namingOf, substanceOf, textOf, type Character } from './character';

/** Characters by name, each name's in the order of their notes. */
class Register {
  readonly byName = new Map<string, Character[]>();

  replace(path: string, old: readonly Character[], now: readonly Character[]): void {
    for (const key of old.map(({ name }) => keyOf(name))) {
      const others = this.byName.get(key)?.filter((other) => other.path !== path) ?? [];
      if (others.length > 0) this.byName.set(key, others);
      else this.byName.delete(key);
    }
    for (const character of now) {
      const group = this.byName.get(keyOf(character.name)) ?? [];
      const at = group.findLastIndex((other) => other.path <= path) + 1;
      this.byName.set(keyOf(character.name), group.toSpliced(at, 0, character));
    }
  }
}

/** Everyone who has a block or a stat block, by name. */
export class Roster {
  /** Blocks outweigh stat blocks, and those outweigh short names. */
  private readonly registers = [new Register(), new Register(), new Register()] as const;
  private readonly byNote = new Map<string, readonly (readonly Character[])[]>();
  private all: readonly Character[] | undefined;
  private listed: readonly string[] | undefined;
  private printedNames: readonly string[] | undefined;
  /** Another object whenever any block may have changed or moved. */
  edition = {};
  /** Another object whenever any block says something else. */
  wording = {};
  /** The notes whose line numbers stand in a refusal, which may have been kept. */
  readonly cited = new Set<string>();

  /** Returns whether anything changed but positions that nothing cites. */
  set(path: string, blocks: readonly YamlBlock[], creatures: readonly Character[] = []): boolean {
    const old = this.byNote.get(path) ?? [];
    if (old.length + blocks.length + creatures.length === 0) return false;
    [this.edition, this.all] = [{}, undefined];
    const written = blocks.flatMap((source) => {
      const name = nameOf(source);
      return name === undefined || misreading(name) ? [] : { name, path, source };
    });
    const now = [written, creatures, creatures.flatMap(underShortNames)];
    this.registers.forEach((register, at) => register.replace(path, old[at] ?? [], now[at] ?? []));
    if (written.length + creatures.length > 0) this.byNote.set(path, now);
    else this.byNote.delete(path);

    const [before, after] = [old.slice(0, 2).flat(), [...written, ...creatures]];
    const hasSameNames = isSameList(before.map(namingOf), after.map(namingOf));
    // Nothing has been worked out from a stat block that nobody has read.
    const saysTheSame = (was: Character, at: number): boolean =>
      was.printed?.isRead === false || textOf(was) === textOf(after[at] ?? was);
    const isSame = hasSameNames && before.every(saysTheSame);
    if (!isSame) this.wording = {};
    if (!hasSameNames) this.listed = undefined;
    if (!hasSameNames && (old[1]?.length ?? 0) + creatures.length > 0)
      this.printedNames = undefined;
    return this.cited.delete(path) || !isSame;
  }

  /** One that later edits leave as it is. */
  copy(): Roster {
    const copy = new Roster();
    this.registers.forEach(({ byName }, at) => {
      for (const [key, group] of byName) copy.registers[at]?.byName.set(key, group);
    });
    for (const [path, kinds] of this.byNote) copy.byNote.set(path, kinds);
    return copy;
  }

  /** Every block with this name. There should be one, or copies of one. */
  blocks(name: string): readonly Character[] {
    const found = this.under(keyOf(name));
    if (found.length > 0 || !name.includes(',')) return found;
    // A stat block's name has lost its commas, and a GM may still type them.
    return this.under(keyOf(name.replace(/,(?=\s*\S)/g, ' '))).filter(({ printed }) => printed);
  }

  /** Every name that means this creature, and no other. */
  namesOf(character: Character): string[] {
    const { name, shortNames = [], printed } = character.shortFor ?? character;
    return [name, ...shortNames].filter(
      (each) => this.under(keyOf(each))[0]?.printed?.name === printed?.name,
    );
  }

  /** The blocks with this one's name that say something else. */
  rivals(character: Character): Character[] {
    const others = this.blocks(character.name).filter(({ source }) => source !== character.source);
    return others.filter((other) => substanceOf(other) !== substanceOf(character));
  }

  /** In the order of their notes, and of their places in them. */
  everyone(): readonly Character[] {
    return (this.all ??= [
      ...this.written(),
      ...this.printed().filter(({ name }) => this.isUnwritten(name)),
    ]);
  }

  /** Those who have a character block. */
  written(): readonly Character[] {
    return this.listedIn(0, (key) => this.under(key));
  }

  /** The same list for as long as no name comes or goes. */
  names(): readonly string[] {
    this.printedNames ??= this.printed().map(({ name }) => name);
    return (this.listed ??= [
      ...this.written().map(({ name }) => name),
      ...this.printedNames.filter((name) => this.isUnwritten(name)),
    ]);
  }

  /** The creatures of the stat blocks under each of their names, whether or not a block outweighs them. */
  private printed(): Character[] {
    return [1, 2].flatMap((register) => this.listedIn(register, (key) => this.printedUnder(key)));
  }

  private isUnwritten(name: string): boolean {
    return !this.registers[0].byName.has(keyOf(name));
  }

  private listedIn(register: number, under: (key: string) => readonly Character[]): Character[] {
    return [...this.byNote]
      .filter(([, kinds]) => kinds[register]?.length)
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .flatMap(([, kinds]) => kinds[register] ?? [])
      .filter((each) => under(keyOf(each.name))[0] === each && !each.printed?.unplayed);
  }

  private under(key: string): readonly Character[] {
    return this.registers[0].byName.get(key) ?? this.printedUnder(key);
  }

  private printedUnder(key: string): readonly Character[] {
    const [, printed, short] = this.registers;
    const found = weightiest(printed.byName.get(key));
    if (found) return found;
    const group = short.byName.get(key) ?? [];
    const isOne = new Set(group.map((each) => keyOf(each.printed?.name ?? ''))).size === 1;
    return (isOne && weightiest(group)) || [];
  }
}

/** One that plays outweighs one that does not, and a table or lines outweigh a fence. */
function weightiest(group: readonly Character[] | undefined): readonly Character[] | undefined {
  if (!group || group.length === 1) return group;
  const rank = ({ printed }: Character): number =>
    (printed?.unplayed ? 2 : 0) + (printed?.isFence ? 1 : 0);
  const best = Math.min(...group.map(rank));
  return group.filter((each) => rank(each) === best);
}

/** The ledger goes by the name that a record uses, so each short name can have an account. */
function underShortNames(creature: Character): Character[] {
  const { path, printed, shortNames = [] } = creature;
  return shortNames.map((name) => ({
    name,
    path,
    printed,
    shortFor: creature,
    get source(): YamlBlock {
      return creature.source;
    },
  }));
}
