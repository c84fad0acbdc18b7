// From the journal's entries to the lines that they stand on.
import type { Note } from '../notes/note';
import { placeAt } from '../notes/roll-block';
import { compareStamps } from '../record/stamp';
import type { Entry } from '../state/entries';
import type { Page } from '../workspace/page';
import { readBlock, type PlayedLine, type ReadLine } from './lines';

type Lines = ReadonlyMap<number, ReadLine>;

/** The notes of a campaign, each read only when it is asked for, and only as far up as is needed. */
export class LineReader {
  private readonly notes = new Map<string, Note | undefined>();
  private readonly read = new Map<string, { readonly first: number; readonly lines: Lines }>();

  constructor(private readonly page: Page) {}

  async noteAt(path: string): Promise<Note | undefined> {
    if (!this.notes.has(path))
      this.notes.set(path, path === this.page.path ? this.page.note : await this.page.noteAt(path));
    return this.notes.get(path);
  }

  /** At least those from the line `first` on, with all that they are steps of. */
  async linesOf(path: string, first = 0): Promise<Lines> {
    const known = this.read.get(path);
    if (known && known.first <= first) return known.lines;
    const [note, lines] = [await this.noteAt(path), new Map<number, ReadLine>()];
    for (const roll of note?.rolls ?? []) {
      const from = placeAt(roll, first);
      if (!note || from === roll.lines.length) continue;
      for (const each of readBlock(this.page, path, note, roll, from)) lines.set(each.line, each);
    }
    this.read.set(path, { first, lines });
    return lines;
  }

  /** An entry is left out if its note has changed on disk since it was indexed. */
  async played(entries: readonly Entry[]): Promise<PlayedLine[]> {
    const firsts = new Map<string, number>();
    for (const { path, line } of entries)
      firsts.set(path, Math.min(line, firsts.get(path) ?? line));
    const byNote = new Map<string, Lines>();
    for (const [path, first] of firsts) byNote.set(path, await this.linesOf(path, first));

    const played: PlayedLine[] = [];
    for (const entry of entries) {
      const line = lineOf(entry, byNote.get(entry.path));
      if (!line?.record) continue;
      let { isSecret } = line;
      for (const copy of this.copiesAbove(line))
        isSecret ||= lineOf(copy, await this.linesOf(copy.path))?.isSecret === true;
      played.push({ line, record: line.record, actor: entry.actor, isSecret });
    }
    return played;
  }

  /** The copies of a line that has several, and of each such line that it is a step of. */
  private copiesAbove(line: ReadLine): Entry[] {
    const [{ journal }, all] = [this.page.campaign, [] as Entry[]];
    for (let kin: ReadLine | undefined = line; kin && journal.hasRepeats; kin = kin.parent) {
      const copies = kin.record ? journal.copies(kin.record.stamp) : [];
      if (copies.length > 1) all.push(...copies);
    }
    return all;
  }
}

function lineOf({ line, stamp }: Entry, lines: Lines | undefined): ReadLine | undefined {
  const read = lines?.get(line);
  return read?.record && compareStamps(read.record.stamp, stamp) === 0 ? read : undefined;
}
