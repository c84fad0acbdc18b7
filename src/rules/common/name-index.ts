// Names that the rules or the campaign block give a meaning.
import { squash } from '../contract/fields';

/** Something with a name, and perhaps others. */
export interface Known {
  readonly name: string;
  readonly aliases?: readonly string[];
}

/** Names to what they mean, by squashed name. */
export type NameIndex<T extends Known = Known> = ReadonlyMap<string, T>;

export function indexByName<T extends Known>(all: readonly T[]): NameIndex<T> {
  return new Map(
    all.flatMap((known) =>
      [known.name, ...(known.aliases ?? [])].map((name) => [squash(name), known]),
    ),
  );
}

/** Every name and alias, for the matcher. */
export function spellings<T extends Known>(
  index: NameIndex<T>,
  wanted: (each: T) => boolean = () => true,
): string[] {
  return [...new Set(index.values())]
    .filter(wanted)
    .flatMap(({ name, aliases = [] }) => [name, ...aliases]);
}
