// The stats, values, pools, checks and weapons that a block declares, laid over those that a system has.
import { keyOf, nearest } from '../../../record/names';
import { didYouMean, Field, printYaml, squash } from '../../contract/fields';
import type { Cases, Mechanics, Named, Steps, WeaponEntry } from '../../language/declaration';
import type { RuleReader } from '../../language/read-rules';
import type { Vocabulary } from '../../language/vocabulary';
import { MechanicsIndex } from '../mechanics-index';
import { readWeaponText } from '../weapon-text';
import { withMechanics } from '../words';
import { readCheck } from './checks';
import { readPool, readStat, readValue } from './figures';
import { isUsableName, named, overlaid } from './parts';

export type Entries = (heading: keyof Mechanics) => readonly Field[];

const MOST_ENTRIES = 500;
/** Past this many links, a chain is refused as a cycle is. */
const LONGEST_CHAIN = 50;

function readWeapon(entry: Field, { vocabulary }: RuleReader): WeaponEntry {
  return named(entry, () => {
    const text = entry.isMap ? (entry.text() ?? '') : printYaml(entry.written);
    readWeaponText(text, entry, vocabulary);
    return { text };
  });
}

function readAll(entries: Entries, old: Mechanics, reader: RuleReader): Mechanics {
  const under = <T extends Named>(
    heading: keyof Mechanics,
    read: (entry: Field, reader: RuleReader) => T,
  ): T[] => {
    const seen = new Set<string>();
    entries(heading)[MOST_ENTRIES]?.error(`There may be ${MOST_ENTRIES} ${heading} at most.`, {
      on: 'key',
    });
    return entries(heading)
      .slice(0, MOST_ENTRIES)
      .flatMap((entry) => {
        if (heading !== 'weapons' && !isUsableName(entry.key, entry)) return [];
        if (!seen.has(squash(entry.key))) return seen.add(squash(entry.key)) && read(entry, reader);
        entry.warn(`"${entry.key}" is declared twice, and the first counts.`, {
          on: 'key',
          code: 'bad-value',
        });
        return [];
      });
  };
  return {
    stats: overlaid(old.stats, under('stats', readStat)),
    values: overlaid(old.values, under('values', readValue)),
    pools: overlaid(old.pools, under('pools', readPool)),
    checks: overlaid(old.checks, under('checks', readCheck)),
    weapons: overlaid(old.weapons, under('weapons', readWeapon)),
  };
}

/** A way from a name back to itself, if there is one. One that is too long ends in `…`. */
function cycleFrom(start: string, next: (name: string) => readonly string[]): string[] | undefined {
  const seen = new Set<string>();
  const walk = (name: string, depth: number): string[] | undefined => {
    for (const each of next(name)) {
      if (each === start) return [each];
      if (depth === LONGEST_CHAIN) return ['…'];
      const way = seen.has(each) ? undefined : (seen.add(each), walk(each, depth + 1));
      if (way) return [each, ...way];
    }
    return undefined;
  };
  return walk(start, 0);
}

function markCycle(
  entry: Field,
  starts: readonly string[],
  next: (name: string) => readonly string[],
  verb: string,
): void {
  for (const start of starts) {
    const way = cycleFrom(start, next);
    if (!way) continue;
    const message =
      way.at(-1) === '…'
        ? `This begins a chain of more than ${LONGEST_CHAIN} formulas.`
        : `This is a cycle: ${[start, ...way].join(` ${verb} `)}.`;
    return entry.error(message, { on: 'key' });
  }
}

/** What can only be checked of all the entries together. `taken` are the values of a built-in system. */
function checkTogether(entries: Entries, index: MechanicsIndex, taken: readonly string[]): void {
  const readBy = (...all: (Cases | undefined)[]): string[] =>
    all
      .flatMap((cases) => cases ?? [])
      .flatMap(({ reads = [] }) => reads.map((name) => index.figure(name)?.key ?? name));
  const needs = (name: string): string[] => {
    const figure = index.figure(name);
    if (figure?.kind === 'value') return readBy(figure.value.cases);
    if (figure?.kind === 'score') return readBy(figure.stat.usual);
    if (figure?.kind === 'modifier') return readBy(figure.stat.usual, figure.stat.modifier);
    if (figure?.kind === 'check')
      return readBy(figure.check.roll, figure.check.under, figure.check.stat);
    return figure && 'pool' in figure
      ? readBy(figure.pool.max, figure.kind === 'pool' ? figure.pool.starts : [])
      : [];
  };
  const owners = new Map<string, string>();
  for (const heading of ['stats', 'values', 'pools'] as const)
    for (const entry of entries(heading)) {
      const names = index.membersOf(heading, entry.key).map(({ name }) => keyOf(name));
      markCycle(entry, [...names, ...names.map((name) => `max ${name}`)], needs, 'needs');
      for (const name of names) {
        const owner = owners.get(name) ?? heading;
        owners.set(name, owner);
        if (owner !== heading)
          entry.error(`"${name}" is one of the ${owner} already.`, { on: 'key' });
        else if (taken.includes(name))
          entry.error(`This system has its own "${name}". Choose another name.`, { on: 'key' });
      }
    }
  const rolledBy = (steps: Steps | undefined): string[] =>
    (steps ?? []).flatMap(({ action }) => index.check(action.replace(/ vs$/, ''))?.name ?? []);
  const leadsTo = (name: string): string[] => {
    const { onSuccess, onFailure, bands = [] } = index.check(name) ?? {};
    return [onSuccess, onFailure, ...bands.map(({ steps }) => steps)].flatMap(rolledBy);
  };
  for (const entry of entries('checks')) {
    const checks = index.membersOf('checks', entry.key);
    markCycle(
      entry,
      checks.map(({ name }) => name),
      leadsTo,
      'leads to',
    );
    const each = entry.isMap ? entry.get('each') : undefined;
    for (const { name, value } of index.mechanics.checks.find((check) => check.name === entry.key)
      ?.each ?? []) {
      if (
        value ||
        index.membersOf('stats', name).length > 0 ||
        index.figure(keyOf(name))?.kind !== 'check' ||
        taken.includes(keyOf(name))
      )
        continue;
      if (index.mechanics.checks.some((check) => check.name === entry.key && check.ranks)) continue;
      const fix = nearest(
        name,
        [...index.stats, ...index.mechanics.stats].map((stat) => stat.name),
      );
      each?.error(`"${name}" is not a stat or a group of stats.${didYouMean(fix)}`, {
        word: name,
        fix,
      });
    }
  }
}

/**
 * Marks each fault where it stands. An entry that has an error keeps its name, and says why it cannot be
 * used. `base` are the words of the system without any of this.
 */
export function readMechanics(
  entries: Entries,
  old: Mechanics,
  base: Vocabulary,
  references: RuleReader['references'],
  taken: readonly string[] = [],
): Mechanics {
  // Formulas may name what is declared after them, so the names are read first.
  const unmarked: Entries = (heading) =>
    entries(heading).map((entry) => new Field(undefined).at(entry));
  const names = readAll(unmarked, old, { vocabulary: base, references: [] });
  const read = readAll(entries, old, {
    vocabulary: withMechanics(base, new MechanicsIndex(names)),
    references,
  });
  checkTogether(entries, new MechanicsIndex(read), taken);
  const marked = <T extends Named>(heading: keyof Mechanics, all: readonly T[]): T[] =>
    all.map((each) => {
      const entry = entries(heading).find(({ key }) => key === each.name);
      return entry ? { ...each, mistake: named(entry, () => ({})).mistake } : each;
    });
  const isFree = ({ name }: Named): boolean => !taken.includes(keyOf(name));
  return {
    stats: marked('stats', read.stats).filter(isFree),
    values: marked('values', read.values).filter(isFree),
    pools: marked('pools', read.pools).filter(isFree),
    checks: marked('checks', read.checks),
    weapons: read.weapons,
  };
}
