// Reads a whole campaign, a little at a time, so that the open note is served meanwhile.
import { Campaign, type Reading } from './campaign';
import type { Root } from './folders';
import { nextTick } from './next-tick';

export interface Progress {
  readonly folder: string;
  readonly done: number;
  /** 0 until the notes have been listed. */
  readonly total: number;
  readonly isOver: boolean;
}

interface Reader {
  list(): Promise<string[]>;
  read(path: string): Promise<Reading | undefined>;
  /** Whether it pays to ask for several notes at once. */
  isSlow(): boolean;

  report(progress: Progress): void;
}

const REPORT_EVERY = 500;
const READ_AT_ONCE = 16;
const FOLD_AT_ONCE = 10_000;

export class Index {
  readonly campaign: Campaign;
  readonly done: Promise<void>;
  isDone = false;
  private isWanted = true;
  /** A change that has been taken in is newer than anything that the first reading may find. */
  private readonly changed = new Set<string>();
  /** The disk may already have given their text, so a change to their folder must reach them. */
  private readonly underway = new Map<string, Promise<void>>();

  constructor({ home, folder }: Root, reader: Reader) {
    this.campaign = new Campaign(home, folder);
    this.done = this.read(home, folder, reader).finally(() => {
      this.isDone = true;
      this.changed.clear();
      reader.report({ folder, done: 0, total: 0, isOver: true });
    });
  }

  set(path: string, reading: Reading | undefined): void {
    if (!this.isDone) this.changed.add(path);
    this.campaign.set(path, reading);
  }

  /** The notes that have been read, or are being read. */
  paths(): string[] {
    return [...this.campaign.paths, ...this.underway.keys()];
  }

  abandon(): void {
    this.isWanted = false;
  }

  private async read(home: string, folder: string, reader: Reader): Promise<void> {
    const take = (path: string): Promise<void> => {
      const taken = reader.read(path).then((reading) => {
        this.underway.delete(path);
        if (!this.changed.has(path)) this.campaign.set(path, reading);
      });
      this.underway.set(path, taken);
      return taken;
    };
    await take(home);
    // Notes near the top come first, because that is where the party usually is.
    const paths = (await reader.list())
      .filter((path) => path !== home)
      .map((path) => ({ path, depth: path.split('/').length }))
      .sort((a, b) => a.depth - b.depth);
    for (const [done, { path }] of paths.entries()) {
      if (!this.isWanted) return;
      if (done % REPORT_EVERY === 0)
        reader.report({ folder, done, total: paths.length, isOver: false });
      if (this.changed.has(path)) continue;
      const taken = take(path);
      if (!reader.isSlow()) await taken;
      while (this.underway.size >= (reader.isSlow() ? READ_AT_ONCE : 1))
        await Promise.race(this.underway.values());
    }
    await Promise.all(this.underway.values());
    while (this.isWanted && this.campaign.journal.folds.foldOn(FOLD_AT_ONCE)) await nextTick();
  }
}
