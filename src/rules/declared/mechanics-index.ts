// A system's mechanics with every group spread out, and each name leading to what it means.
import { keyOf } from '../../record/names';
import { indexByName, type NameIndex } from '../common/name-index';
import { findName, squash } from '../contract/fields';
import type {
  Cases,
  CheckEntry,
  Mechanics,
  Member,
  Named,
  PoolEntry,
  StatEntry,
  ValueEntry,
  WeaponEntry,
} from '../language/declaration';

interface Grouped {
  /** The entry that lists it, if it is one of several. */
  readonly group?: string;
}

export type Stat = Omit<StatEntry, 'each'> & Grouped;
export type Pool = PoolEntry & Grouped & { readonly level?: number };
export type Check = Omit<CheckEntry, 'each'> &
  Grouped & {
    /** What `stat` stands for in its formulas. */
    readonly stat?: Cases;
    /** Its names without the group's suffix, by which a block lists it. */
    readonly listedAs?: readonly string[];
    /** The check whose training it uses, if not its own. */
    readonly trainedAs?: string;
  };

/** What a name in a formula means. `key` is the same for all of its spellings. */
export type Figure = { readonly key: string } & (
  | { readonly kind: 'score' | 'modifier'; readonly stat: Stat }
  | { readonly kind: 'value'; readonly value: ValueEntry }
  | { readonly kind: 'pool' | 'max'; readonly pool: Pool }
  | { readonly kind: 'check'; readonly check: Check }
);

export function namesOf({ name, aliases = [] }: Named): string[] {
  return [name, ...aliases];
}

function statsOf({ each, ...entry }: StatEntry): Stat[] {
  if (!each) return [entry];
  return each.map(({ name, aliases, value }) => ({
    ...entry,
    name,
    aliases,
    about: undefined,
    group: entry.name,
    usual: value ?? entry.usual,
  }));
}

function poolsOf(entry: PoolEntry): Pool[] {
  if (!entry.levels) return [entry];
  return Array.from({ length: entry.levels }, (_, at) => ({
    ...entry,
    name: `level ${at + 1} ${entry.name}`,
    aliases: undefined,
    group: entry.name,
    level: at + 1,
  }));
}

/** Whatever changes the other check changes this one too. */
function likened(check: Check, all: readonly Check[]): Check {
  const other =
    check.like === undefined
      ? undefined
      : all.find((each) => findName(check.like ?? '', namesOf(each)));
  if (!other) return check;
  const {
    name,
    group = name,
    countsAs = [],
    roll,
    vs,
    under,
    bands,
    stat,
    onSuccess,
    onFailure,
  } = other;
  const stated = Object.fromEntries(
    Object.entries(check).filter(([, value]) => value !== undefined),
  );
  const rolling = { roll, vs, under, bands, stat, onSuccess, onFailure };
  return {
    ...rolling,
    ...stated,
    name: check.name,
    trainedAs: name,
    countsAs: [name, group, ...countsAs, ...(check.countsAs ?? [])],
  };
}

export class MechanicsIndex {
  readonly stats: readonly Stat[];
  readonly pools: readonly Pool[];
  readonly checks: readonly Check[];
  readonly weapons: NameIndex<WeaponEntry>;
  /** Every spelling, for the matcher, which knows a list by its identity. */
  readonly checkWords: readonly string[];
  readonly poolWords: readonly string[];
  /** The name of each band of outcome. */
  readonly bands: readonly string[];
  private readonly figures = new Map<string, Figure>();
  private readonly checkIndex: NameIndex<Check>;
  private readonly poolIndex = new Map<string, Pool>();

  constructor(readonly mechanics: Mechanics) {
    this.stats = [
      ...new Map(
        mechanics.stats.flatMap(statsOf).map((stat) => [squash(stat.name), stat]),
      ).values(),
    ];
    this.pools = mechanics.pools.flatMap(poolsOf);
    const spread = mechanics.checks.flatMap((entry) => this.checksOf(entry));
    const checks = spread.map((check) => likened(check, spread));
    // A check that is declared by itself stands in place of a group's.
    const last = new Map(
      [...checks.filter(({ group }) => group), ...checks.filter(({ group }) => !group)].map(
        (each) => [squash(each.name), each],
      ),
    );
    this.checks = checks.filter((each) => last.get(squash(each.name)) === each);
    this.checkIndex = indexByName(this.checks);
    this.checkWords = this.checks.flatMap(namesOf);
    this.bands = mechanics.checks.flatMap(({ bands = [] }) => bands.map(({ name }) => name));
    this.weapons = indexByName(mechanics.weapons);
    // One point of a pool is asked for in the singular.
    const spellings = (pool: Pool): string[] =>
      namesOf(pool).flatMap((name) => [
        name,
        name.replace(/(?<=ss)es$|(?<!s)s$/, ''),
        name.replace(/ies$/, 'y').replace(/\bdice$/, 'die'),
      ]);
    this.poolWords = [...new Set(this.pools.flatMap(spellings))];
    for (const pool of this.pools)
      for (const name of spellings(pool)) this.poolIndex.set(squash(name), pool);
    this.enterFigures();
  }

  get figureNames(): string[] {
    return [...this.figures.keys()];
  }

  /** By a lower-case name. */
  figure(name: string): Figure | undefined {
    return this.figures.get(name);
  }

  weapon(name: string): WeaponEntry | undefined {
    return this.weapons.get(squash(name));
  }

  check(name: string): Check | undefined {
    return this.checkIndex.get(squash(name));
  }

  pool(name: string): Pool | undefined {
    return this.poolIndex.get(squash(name));
  }

  /** What a name stands for under one heading: all of a group, or the one of that name. */
  membersOf<Heading extends 'stats' | 'values' | 'pools' | 'checks'>(
    heading: Heading,
    name: string,
  ): Members[Heading][] {
    const all = {
      stats: this.stats,
      values: this.mechanics.values,
      pools: this.pools,
      checks: this.checks,
    }[heading];
    const key = squash(name);
    return (all as readonly Members[Heading][]).filter(
      (each: Named & Grouped) => squash(each.name) === key || squash(each.group ?? '') === key,
    );
  }

  private checksOf({ each, ...entry }: CheckEntry): Check[] {
    if (!each) return [entry];
    const members = each.flatMap((member): Member[] => {
      const stats = member.value ? [] : this.membersOf('stats', member.name);
      if (member.value || (stats.length === 0 && entry.ranks)) return [member];
      return (stats.length > 0 ? stats : [member]).map(({ name, aliases }) => ({
        name,
        aliases,
        value: [{ formula: keyOf(name), reads: [keyOf(name)] }],
      }));
    });
    const { suffixes = [], memberAliases = {} } = entry;
    return members.map((member) => {
      const listedAs = namesOf(member);
      const [name = member.name, ...aliases] =
        suffixes.length === 0
          ? listedAs
          : suffixes.flatMap((suffix) => listedAs.map((stem) => `${stem} ${suffix}`));
      const more = Object.entries(memberAliases).flatMap(([key, others]) =>
        key === squash(name) ? others : [],
      );
      return {
        ...entry,
        name,
        aliases: [...aliases, ...more],
        group: entry.name,
        stat: member.value ?? [{ formula: 0 }],
        listedAs,
      };
    });
  }

  /** Of two with one name, a stat comes first and a check last. */
  private enterFigures(): void {
    const enter = (
      named: Named,
      spelt: (name: string) => string,
      figure: (key: string) => Figure,
    ): void => {
      const meant = figure(spelt(keyOf(named.name)));
      for (const name of namesOf(named).map((each) => spelt(keyOf(each))))
        if (!this.figures.has(name)) this.figures.set(name, meant);
    };
    const plain = (name: string): string => name;
    for (const stat of this.stats) {
      enter(stat, plain, (key) => ({ key, kind: stat.modifier ? 'modifier' : 'score', stat }));
      if (stat.modifier)
        enter(
          stat,
          (name) => `${name} score`,
          (key) => ({ key, kind: 'score', stat }),
        );
    }
    for (const value of this.mechanics.values)
      enter(value, plain, (key) => ({ key, kind: 'value', value }));
    for (const pool of this.pools) {
      enter(pool, plain, (key) => ({ key, kind: 'pool', pool }));
      if (pool.max)
        enter(
          pool,
          (name) => `max ${name}`,
          (key) => ({ key, kind: 'max', pool }),
        );
    }
    for (const check of this.checks) enter(check, plain, (key) => ({ key, kind: 'check', check }));
  }
}

interface Members {
  readonly stats: Stat;
  readonly values: ValueEntry;
  readonly pools: Pool;
  readonly checks: Check;
}
