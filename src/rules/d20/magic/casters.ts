// One way in which a character casts, such as a class, and the list that it draws on.
import type { Definition } from '../../language/rule';
import type { RuleBook } from '../../language/rule-book';
import type { Ability } from '../character/abilities';
import type { CharacterClass } from '../character/classes';
import { factsOf, levelOnList, usualLevel } from './spell-facts';
import { spellIndex, spellTitle, type Magic } from './spells';
import { printedSlots, type SpellTable } from './spells-per-day';

export interface Caster {
  readonly name: string;
  readonly table: SpellTable;
  readonly ability: Ability;
  readonly classLevel: number;
  /** The highest spell level that it has reached, or -1. */
  readonly highest: number;
}

export function casterOf({ name, casting }: CharacterClass, classLevel: number): Caster[] {
  if (!casting) return [];
  const highest = Math.max(-1, ...printedSlots(casting.table, classLevel).keys());
  return [{ name, ...casting, classLevel, highest }];
}

export function casterLevelOf({ table, classLevel }: Pick<Caster, 'table' | 'classLevel'>): number {
  return table === 'paladin' || table === 'ranger' ? Math.floor(classLevel / 2) : classLevel;
}

export function isArcane({ table }: Caster): boolean {
  return table === 'wizard' || table === 'sorcerer' || table === 'bard';
}

/** A class whose list no spell names, such as the adept's, may cast any. */
export function levelInClass(
  spell: Definition,
  caster: Caster,
  book: RuleBook,
): number | undefined {
  const own = levelOnList(spell, caster.name) ?? levelOnList(spell, caster.table);
  return own ?? (spellIndex(book).lists.has(caster.table) ? undefined : usualLevel(spell));
}

export function domainsOf({ table }: Caster, { domains }: Magic): readonly string[] {
  return table === 'cleric' ? domains : [];
}

/** The lowest first. */
export function levelsInDomains(spell: Definition, caster: Caster, magic: Magic): number[] {
  const domains = domainsOf(caster, magic);
  return Object.entries(factsOf(spell).levels)
    .flatMap(([list, level]) => (domains.includes(list) ? level : []))
    .sort();
}

/** Its level for them, in their class or a domain: the class's, unless only the other is in reach. */
export function levelFor(
  spell: Definition,
  caster: Caster,
  magic: Magic,
  book: RuleBook,
): number | undefined {
  const own = levelInClass(spell, caster, book);
  const all = [...(own === undefined ? [] : [own]), ...levelsInDomains(spell, caster, magic)];
  return all.find((level) => level <= caster.highest) ?? all[0];
}

const castable = new WeakMap<Magic, Map<string, string[]>>();

/** The block's own spells, and then all others that these casters have reached, the highest first. */
export function castableNames(
  casters: readonly Caster[],
  magic: Magic,
  book: RuleBook,
): readonly string[] {
  const known = castable.get(magic) ?? new Map<string, string[]>();
  const key = casters.map(({ name, highest }) => `${name} ${highest}`).join();
  const reached = (spell: Definition): { name: string; level: number }[] =>
    casters.flatMap((each) => {
      const level = levelFor(spell, each, magic, book) ?? Infinity;
      return level <= each.highest ? { name: spellTitle(spell), level } : [];
    });
  const others = (): { name: string }[] =>
    (casters.length > 0 ? book.all(['spells']) : [])
      .flatMap(reached)
      .sort((a, b) => b.level - a.level || (a.name < b.name ? -1 : 1));
  const names = known.get(key) ?? [
    ...new Set([...magic.spells, ...magic.spellLike, ...others()].map(({ name }) => name)),
  ];
  castable.set(magic, known.set(key, names));
  return names;
}
