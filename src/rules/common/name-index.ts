// Names that the rules or the campaign block give a meaning.
import { unitOf, type Duration } from '../../record/duration';
import { keyOf } from '../../record/names';
import { signed } from '../../record/prose';
import { squash, type Field } from '../contract/fields';

/** Something that the rules or the campaign block give a meaning. Any other name is only a note. */
export interface Known {
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly isItem?: boolean;
  /** A weapon or armour, which may have an enhancement before its name. */
  readonly isGear?: boolean;
  readonly about?: string;
  readonly lasts?: Duration;
  /** `lasts` is for each caster level. */
  readonly perLevel?: boolean;
  readonly needsLevel?: boolean;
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

export function describeBonuses(bonuses: Readonly<Record<string, number>>): string | undefined {
  return (
    Object.entries(bonuses)
      .map(([target, amount]) => `${signed(amount)} ${target}`)
      .join(', ') || undefined
  );
}

export function readLasting(field: Field): { lasts: Duration; perLevel: boolean } | undefined {
  const text = field.text();
  const [, amount, word = '', perLevel] =
    /^(\d{1,6}) *(\p{L}+)\.?( *(?:\/|per|a) *(?:caster )?level)?$/u.exec(keyOf(text ?? '')) ?? [];
  const unit = unitOf(word);
  if (unit) return { lasts: { amount: Number(amount), unit }, perLevel: perLevel !== undefined };
  if (text !== undefined)
    field.error(`"${text}" is not a time, such as "5 rounds" or "1 minute per level".`);
  return undefined;
}
