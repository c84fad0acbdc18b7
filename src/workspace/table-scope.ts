// The random tables that one note can reach: its own, its campaign's by name, and any by a link.
import { boundsOf } from '../dice/bounds';
import { parseDice } from '../dice/parse';
import { inlinesIn, readLink, withFlags, type Draw } from '../notes/inline-dice';
import { baseName } from '../notes/paths';
import type { RandomTable, Row } from '../notes/tables/random-table';
import { nearest } from '../record/names';
import { onceEach } from '../record/once-each';
import { listed } from '../record/prose';
import { didYouMean, squash } from '../rules/contract/fields';
import type { LinkResolver } from './link-resolver';

export interface Placed {
  readonly path: string;
  readonly table: RandomTable;
}

/** Tables by the note that holds them. */
type Tables = ReadonlyMap<string, readonly RandomTable[]>;

const COUNTED =
  /^(\d*d\d+(?:[-+]\d+)?|\d+)\s*(?:[x×]\s|times\s)?\s*(?:(?:from|on)\s+)?(\p{L}.*)$/isu;

/** The readings of what follows `draw`, likeliest first: a table's name may begin with a number. */
export function readDraws(text: string): Draw[] {
  const link = readLink(text);
  if (link) return [link];
  const [name = '', ...flags] = text.split('|');
  const [, times, rest] = COUNTED.exec(name) ?? [];
  const readings = [
    { name },
    { name: name.replace(/^(?:from|on)\s+/i, '') },
    ...(rest ? [{ name: rest, times }] : []),
  ];
  return readings.map((draw) => withFlags({ ...draw, name: draw.name.trim() }, flags.join('|')));
}

export const linksIn = onceEach((row: Row): Draw[] =>
  row.cells
    .flatMap(({ text }) => (/[#^]/.test(text) ? inlinesIn(text) : []))
    .flatMap((inline) => ('draw' in inline ? inline.draw : [])),
);

function isCertain({ times = '1' }: Draw): boolean {
  const count = parseDice(times);
  return 'sum' in count && boundsOf(count.sum).min > 0;
}

type Index = Map<string, { table: RandomTable; rank: number }[]>;
const indexes = new WeakMap<readonly RandomTable[], Index>();

/** A table's own name outweighs its other names, and a real table a plain list. */
function indexOf(tables: readonly RandomTable[]): Index {
  let index = indexes.get(tables);
  if (index) return index;
  indexes.set(tables, (index = new Map() as Index));
  for (const table of tables) {
    for (const [at, name] of [table.id ?? '', ...table.names].entries()) {
      const key = squash(name);
      const entries = index.get(key) ?? [];
      if (key === '' || entries.at(-1)?.table === table) continue;
      entries.push({ table, rank: 2 * Number(at > 1) + Number(!table.isDeclared) });
      index.set(key, entries);
    }
  }
  return index;
}

export class TableScope {
  /** For each table that has been looked into, whether a draw from it can end. */
  private readonly ending = new Map<RandomTable, boolean>();

  constructor(
    private readonly path: string,
    private readonly campaign: Tables,
    private readonly linked: Tables,
    private readonly links: LinkResolver,
  ) {}

  tablesIn(path: string): Placed[] {
    return this.held(path).map((table) => ({ path, table }));
  }

  all(): Placed[] {
    return this.paths().flatMap((path) => this.tablesIn(path));
  }

  lookUp({ note, id, name = '' }: Draw, from = this.path): Placed | undefined {
    if (note === undefined) {
      const [first, other] = this.candidates(name, from);
      return other ? undefined : first;
    }
    const path = this.links.resolve(note, from);
    if (path === undefined) return undefined;
    if (id === undefined && name) return this.named([path], name)[0];
    const table =
      id === undefined ? this.held(path).find((each) => each.isDeclared) : this.withId(path, id);
    return table && { path, table };
  }

  /** The table, or the sentence that says why there is none. */
  find(draw: Draw, from = this.path): Placed | string {
    const { note, id, name = '' } = draw;
    const found = this.lookUp(draw, from);
    if (found || note === undefined) return found ?? this.whyNot(name, from);
    const path = this.links.resolve(note, from);
    if (path === undefined) return `No note is named "${note}".`;
    const known = this.held(path).flatMap((table) =>
      id === undefined ? table.names : (table.id ?? []),
    );
    const wanted = id === undefined ? name && ` named "${name}"` : ` or list with the id ^${id}`;
    return `${baseName(path)} has no table${wanted}.${didYouMean(nearest(id ?? name, known))}`;
  }

  /** The table that a link in a row leads to. A numbered list under a heading is no table to such a link. */
  follow(draw: Draw, from = this.path): Placed | undefined {
    const found = this.lookUp(draw, from);
    return draw.id === undefined && !found?.table.isDeclared ? undefined : found;
  }

  /** What to put after `draw` so that any note of the campaign means this table. */
  reference({ path, table }: Placed): string {
    const name = (table.names[0] ?? '')
      .replace(/[#|[\]^]|=>/g, ' ')
      .replace(/\s+/g, ' ')
      .trim();
    const meant = this.named(this.paths(), name);
    // Other words would be read as something else in a roll block.
    const isPlain = !/\s[-+]\s*\d|anyway$/i.test(name);
    if (isPlain && meant.length === 1 && meant[0]?.table === table) return name;
    const isFirst = table.id !== undefined && this.withId(path, table.id) === table;
    const note = path.includes('/') ? this.links.linkTo(path) : '';
    return `[[${note}${isFirst ? `^${table.id ?? ''}` : `#${name}`}]]`;
  }

  /** Where no roll can end a draw from this table, the tables on one way round from it. */
  cycleFrom(start: Placed): Placed[] | undefined {
    if (this.canEnd(start)) return undefined;
    const trail = [start];
    const seen = new Set<RandomTable>();
    for (let place: Placed | undefined = start; place && !seen.has(place.table);) {
      seen.add(place.table);
      const { path, table }: Placed = place;
      place = table.rows
        .flatMap((row) => this.nextFrom(row, path))
        .find((next) => !this.canEnd(next));
      if (place) trail.push(place);
    }
    return trail;
  }

  nextFrom(row: Row, path: string): Placed[] {
    return this.drawsFrom(row, path, linksIn(row));
  }

  private drawsFrom({ then }: Row, path: string, draws: readonly Draw[]): Placed[] {
    const found = draws.flatMap((draw) => this.follow(draw, path) ?? []);
    return then ? [...found, { path, table: then }] : found;
  }

  /** A draw can end if it has a row all of whose own draws can. */
  private canEnd(start: Placed): boolean {
    const open = new Map<RandomTable, Placed[][]>();
    const waiting = [start];
    for (const { path, table } of waiting) {
      if (this.ending.has(table) || open.has(table)) continue;
      // Dice that may ask for no draw are a way out too.
      const rows = table.rows.map((row) =>
        this.drawsFrom(row, path, linksIn(row).filter(isCertain)),
      );
      if (rows.some(({ length }) => length === 0)) this.ending.set(table, true);
      else {
        open.set(table, rows);
        for (const next of rows) waiting.push(...next);
      }
    }
    for (let left = -1; left !== open.size;) {
      left = open.size;
      for (const [table, rows] of [...open].reverse()) {
        if (!rows.some((next) => next.every((each) => this.ending.get(each.table)))) continue;
        this.ending.set(table, true);
        open.delete(table);
      }
    }
    for (const table of open.keys()) this.ending.set(table, false);
    return this.ending.get(start.table) ?? true;
  }

  private held(path: string): readonly RandomTable[] {
    return this.linked.get(path) ?? this.campaign.get(path) ?? [];
  }

  private paths(): string[] {
    return [...new Set([this.path, ...[...this.campaign.keys()].sort()])];
  }

  private withId(path: string, id: string): RandomTable | undefined {
    const key = squash(id);
    return indexOf(this.held(path))
      .get(key)
      ?.find(({ table }) => squash(table.id ?? '') === key)?.table;
  }

  private named(paths: readonly string[], name: string): Placed[] {
    const key = squash(name.replace(/^table:/i, ''));
    const found = paths.flatMap((path) =>
      (indexOf(this.held(path)).get(key) ?? []).map((entry) => ({ ...entry, path })),
    );
    const best = found.reduce((least, { rank }) => Math.min(least, rank), Infinity);
    return found.filter(({ rank }) => rank === best);
  }

  /** The asking note's own table outweighs the campaign's. */
  private candidates(name: string, from: string): Placed[] {
    const own = this.named([from], name);
    const found = own[0]?.table.isDeclared ? own : this.named(this.paths(), name);
    return found.some(({ path }) => path === from) ? own : found;
  }

  private whyNot(name: string, from: string): string {
    const choices = this.candidates(name, from)
      .slice(0, 4)
      .map((place) => `"${this.reference(place)}"`);
    if (choices.length > 0) return `"${name}" could be ${listed(choices, 'or')}. Say which.`;
    const names = this.all().flatMap(({ table }) =>
      table.isDeclared ? [...table.names, table.id ?? ''] : [],
    );
    return `No table is named "${name}".${didYouMean(nearest(name, names)) || ' A table takes its name from its heading or its block id.'}`;
  }
}
