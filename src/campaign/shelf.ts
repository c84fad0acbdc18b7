// The random tables that one note can reach: its own, its campaign's by name, and any by a link.
import { inlinesIn, readLink, withFlags, type Draw } from '../notes/inline-dice';
import type { RandomTable, Row } from '../notes/random-table';
import { nearest } from '../record/names';
import { listed } from '../record/prose';
import { didYouMean, squash } from '../rules/fields';
import { baseName } from './files';
import type { Vault } from './vault';

export interface Placed {
  readonly path: string;
  readonly table: RandomTable;
}

/** Tables by the note that holds them. */
export type Tables = ReadonlyMap<string, readonly RandomTable[]>;

const COUNTED =
  /^(\d+|\d*d\d+(?:[-+]\d+)?)\s*(?:[x×]\s|times\s)?\s*(?:(?:from|on)\s+)?(\p{L}.*)$/isu;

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

const links = new WeakMap<Row, Draw[]>();

export function linksIn(row: Row): Draw[] {
  const found =
    links.get(row) ??
    row.cells
      .flatMap(({ text }) => (text.includes('^') ? inlinesIn(text) : []))
      .flatMap((inline) => ('draw' in inline ? inline.draw : []));
  links.set(row, found);
  return found;
}

/** A table's own name outweighs its other names, and a real table a plain list. */
function named(places: readonly Placed[], name: string): Placed[] {
  const key = squash(name.replace(/^table:/i, ''));
  const rank = ({ table }: Placed): number => {
    const at = [table.id ?? '', ...table.names].findIndex((each) => squash(each) === key);
    return at < 0 || key === '' ? Infinity : 2 * Number(at > 1) + Number(!table.isDeclared);
  };
  const best = places.reduce((least, place) => Math.min(least, rank(place)), Infinity);
  return best === Infinity ? [] : places.filter((place) => rank(place) === best);
}

export class Shelf {
  constructor(
    private readonly path: string,
    private readonly campaign: Tables,
    private readonly linked: Tables,
    private readonly vault: Vault,
  ) {}

  tablesIn(path: string): Placed[] {
    return (this.linked.get(path) ?? this.campaign.get(path) ?? []).map((table) => ({
      path,
      table,
    }));
  }

  all(): Placed[] {
    return [...new Set([this.path, ...this.campaign.keys()])].flatMap((path) =>
      this.tablesIn(path),
    );
  }

  /** The table, or the sentence that says why there is none. */
  find({ note, id, name = '' }: Draw, from = this.path): Placed | string {
    if (note === undefined) return this.byName(name, from);
    const path = this.vault.resolve(note, from);
    if (path === undefined) return `No note is named "${note}".`;
    const tables = this.tablesIn(path);
    const [found] =
      id === undefined
        ? name
          ? named(tables, name)
          : tables.filter(({ table }) => table.isDeclared)
        : tables.filter(({ table }) => squash(table.id ?? '') === squash(id));
    const hint = didYouMean(
      nearest(
        id ?? name,
        tables.flatMap(({ table }) => (id === undefined ? table.names : (table.id ?? []))),
      ),
    );
    return (
      found ??
      `${baseName(path)} has no table${id === undefined ? name && ` named "${name}"` : ` or list with the id ^${id}`}.${hint}`
    );
  }

  /** What to put after `draw` so that any note of the campaign means this table. */
  reference({ path, table }: Placed): string {
    const name = (table.names[0] ?? '')
      .replace(/[#|[\]^]|=>/g, ' ')
      .replace(/\s+/g, ' ')
      .trim();
    const meant = named(this.all(), name);
    if (meant.length === 1 && meant[0]?.table === table) return name;
    const isFirst = this.tablesIn(path).find((each) => each.table.id === table.id)?.table === table;
    const note = path.includes('/') ? this.vault.linkTo(path) : '';
    return `[[${note}${table.id !== undefined && isFirst ? `^${table.id}` : `#${name}`}]]`;
  }

  /** The tables on the way from this one back to itself, or on to a loop, if there is one. */
  cycleFrom(start: Placed): Placed[] | undefined {
    const cleared = new Set<RandomTable>();
    const walk = (trail: readonly Placed[], place: Placed): Placed[] | undefined => {
      if (trail.some(({ table }) => table === place.table)) return [...trail, place];
      if (cleared.has(place.table)) return undefined;
      cleared.add(place.table);
      for (const next of place.table.rows.flatMap((row) => this.nextFrom(row, place.path))) {
        const cycle = walk([...trail, place], next);
        if (cycle) return cycle;
      }
      return undefined;
    };
    return walk([], start);
  }

  nextFrom(row: Row, path: string): Placed[] {
    const found = linksIn(row).map((draw) => this.find(draw, path));
    return [
      ...found.filter((each) => typeof each !== 'string'),
      ...(row.then ? [{ path, table: row.then }] : []),
    ];
  }

  private byName(typed: string, from: string): Placed | string {
    const name = typed.replace(/^\^/, '');
    const own = named(this.tablesIn(from), name);
    const found = own[0]?.table.isDeclared ? own : named(this.all(), name);
    const [first, ...others] = found.some(({ path }) => path === from) ? own : found;
    if (!first) {
      const names = this.all().flatMap(({ table }) =>
        table.isDeclared ? [...table.names, table.id ?? ''] : [],
      );
      return `No table is named "${name}".${didYouMean(nearest(name, names)) || ' A table takes its name from its heading or its block id.'}`;
    }
    if (others.length === 0) return first;
    const choices = [first, ...others].slice(0, 4).map((place) => `"${this.reference(place)}"`);
    return `"${name}" could be ${listed(choices, 'or')}. Say which.`;
  }
}
