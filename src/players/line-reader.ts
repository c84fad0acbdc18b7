// From the journal's entries to the lines that they stand on.
import type { Note } from '../notes/note';
import { placeAt } from '../notes/roll-block';
import { partAt } from '../notes/roll-parts';
import { extended } from '../record/extended';
import { compareStamps } from '../record/stamp';
import { whereIn, type Entry } from '../state/entries';
import type { Page } from '../workspace/page';
import { readBlock, type PlayedLine, type ReadLine } from './lines';

/** The notes of a campaign, each read only when it is asked for, and a part of a block at a time. */
export class LineReader {
  private readonly notes = new Map<string, Note | undefined>();
  private readonly read = new Map<Note, Map<number, ReadLine>>();

  constructor(private readonly page: Page) {}

  async noteAt(path: string): Promise<Note | undefined> {
    if (!this.notes.has(path))
      this.notes.set(path, path === this.page.path ? this.page.note : await this.page.noteAt(path));
    return this.notes.get(path);
  }

  async linesOf(path: string): Promise<ReadLine[]> {
    const note = await this.noteAt(path);
    return note?.rolls.flatMap((roll) => readBlock(this.page, path, note, roll)) ?? [];
  }

  /** An entry is left out if its note has changed on disk since it was indexed. */
  async played(entries: readonly Entry[]): Promise<PlayedLine[]> {
    const played: PlayedLine[] = [];
    for (const entry of entries) {
      const line = this.lineOf(
        entry,
        this.notes.get(entry.path) ?? (await this.noteAt(entry.path)),
      );
      if (!line?.record) continue;
      let { isSecret } = line;
      for (const copy of this.copiesAbove(line))
        isSecret ||= this.lineOf(copy, await this.noteAt(copy.path))?.isSecret === true;
      // The journal's own effects are kept anyway, and those just read would keep their note's text.
      const { stamp, effects } = entry;
      const record =
        stamp === line.record.stamp ? line.record : extended(line.record, { stamp, effects });
      played.push({ line, record, actor: entry.actor, isSecret });
    }
    return played;
  }

  private lineOf(entry: Entry, note: Note | undefined): ReadLine | undefined {
    if (!note) return undefined;
    let lines = this.read.get(note);
    if (!lines) this.read.set(note, (lines = new Map<number, ReadLine>()));
    const roll = lines.has(entry.line) ? undefined : whereIn(note, entry)?.roll;
    const part = roll?.parts[partAt(roll, placeAt(roll, entry.line))];
    if (roll && part)
      for (const each of readBlock(this.page, entry.path, note, roll, part.first, part.next))
        if (each.index >= part.first) lines.set(each.line, each);
    const line = lines.get(entry.line);
    return line?.record && compareStamps(line.record.stamp, entry.stamp) === 0 ? line : undefined;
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
