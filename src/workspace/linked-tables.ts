// Fetches the notes that links lead to, so that drawing from a table need not wait for the disk.
import { inlinesIn, type Draw } from '../notes/inline-dice';
import { lineSearch } from '../notes/line-search';
import { readNote, type Note } from '../notes/note';
import { titleOf } from '../notes/paths';
import { drawRequests } from '../notes/roll-block';
import { randomTablesOf, type RandomTable } from '../notes/tables/random-table';
import type { Campaign } from './campaign';
import type { Files } from './files';
import { LinkResolver, LinkResolvers } from './link-resolver';
import { linksIn, readDraws, TableScope } from './table-scope';

const DRAW = /^(?:[^:[]*: ?)?draw (.*?)(?: [-+] ?\d[^|\]]*)?$/is;

const linkingLines = lineSearch(/\^|`dice.*#/);
const mentioned = new WeakMap<Note, Draw[]>();

function drawsIn(request: string): Draw[] {
  const text = DRAW.exec(request.slice(0, 2_000).replace(/\s+/g, ' '))?.[1];
  return text === undefined ? [] : readDraws(text);
}

function drawsOf(note: Note): Draw[] {
  const known = mentioned.get(note);
  if (known) return known;
  const draws = note.rolls.flatMap(drawRequests).flatMap(drawsIn);
  for (const line of linkingLines(note)) {
    for (const inline of inlinesIn(note.lines[line] ?? ''))
      if ('draw' in inline && (inline.isSpan || inline.draw.id !== undefined))
        draws.push(inline.draw);
  }
  mentioned.set(note, draws);
  return draws;
}

function linksBelow({ rows }: RandomTable): Draw[] {
  return rows.flatMap((row) => [...linksIn(row), ...(row.then ? linksBelow(row.then) : [])]);
}

export class LinkedTables {
  private readonly resolvers: LinkResolvers;
  private readonly fetched = new Map<string, readonly RandomTable[]>();

  constructor(
    private readonly files: Files,
    private readonly reads: (path: string) => boolean,
  ) {
    this.resolvers = new LinkResolvers(files);
  }

  /** `isEdit` says that the note is open, and so surely still there. */
  forget(path: string, isEdit: boolean): void {
    for (const each of this.fetched.keys())
      if (each === path || each.startsWith(`${path}/`)) this.fetched.delete(each);
    this.resolvers.changed(path, isEdit);
  }

  /** `request` is about to be played in this note, and may lead to more. */
  async tableScope(
    path: string,
    note: Note,
    campaign: Campaign,
    opened: readonly string[],
    request = '',
  ): Promise<TableScope> {
    const own = this.reads(path) ? randomTablesOf(note, titleOf(path)) : [];
    const linked = new Map<string, readonly RandomTable[]>([[path, own]]);
    const waiting = [
      ...drawsOf(note),
      ...drawsIn(request),
      ...own.filter(({ isDeclared }) => isDeclared).flatMap(linksBelow),
    ].map((draw) => ({ draw, from: path }));
    const links =
      waiting.length + own.length > 0
        ? await this.resolvers.around(path, [...opened, campaign.folder])
        : new LinkResolver();
    const tableScope = new TableScope(path, campaign.tables, linked, links);
    const seen = new Set<string | RandomTable>();
    for (const { draw, from } of waiting) {
      const key = JSON.stringify([from, draw.note, draw.id, draw.name]);
      if (seen.has(key)) continue;
      seen.add(key);
      const target = draw.note === undefined ? undefined : links.resolve(draw.note, from);
      if (target !== undefined && !linked.has(target) && !campaign.paths.has(target))
        linked.set(target, await this.fetch(target));
      const place = tableScope.lookUp(draw, from);
      if (!place || seen.has(place.table)) continue;
      seen.add(place.table);
      for (const each of linksBelow(place.table)) waiting.push({ draw: each, from: place.path });
    }
    return tableScope;
  }

  private async fetch(path: string): Promise<readonly RandomTable[]> {
    const tables =
      this.fetched.get(path) ??
      (this.reads(path)
        ? randomTablesOf(readNote((await this.files.read(path))?.text ?? ''), titleOf(path))
        : []);
    this.fetched.set(path, tables);
    return tables;
  }
}
