import type { Note } from '../notes/note';
import { Cast } from './cast';
import { entriesOf, Journal } from './journal';
import { readSettings, type Settings } from './settings';
import { GameTable } from './table';

/** The notes that share one ledger: a campaign's folder, or one note that stands alone. */
export class Campaign {
  readonly cast = new Cast();
  readonly journal = new Journal();
  readonly paths = new Set<string>();
  settings: Settings = readSettings(undefined);
  private now: GameTable | undefined;

  /** `home` is the note that may hold the campaign block. A lone note has no `folder`. */
  constructor(
    readonly home: string,
    readonly folder?: string,
  ) {}

  /** Keeps only what the note adds to the campaign, and not its text. */
  set(path: string, note: Note | undefined): void {
    if (note) this.paths.add(path);
    else this.paths.delete(path);
    const changes = [
      this.cast.set(path, note?.characters ?? []),
      this.journal.set(path, note ? entriesOf(path, note) : []),
      path === this.home,
    ];
    if (path === this.home) this.settings = readSettings(note?.campaigns[0]);
    if (changes.includes(true)) this.now = undefined;
  }

  get table(): GameTable {
    return (this.now ??= new GameTable(this.cast, this.settings, this.journal.ledger()));
  }
}
