// While the notes are still, the server does what a hover or a click on Forecast would have to wait for.
import type { Lens, NoteView } from '../features';
import type { Context } from './context';

/** How long the notes must have been still. A hand takes longer to get from a key to a hover. */
const [ODDS_PAUSE_MS, FIGHTS_PAUSE_MS] = [250, 1_000];
/** Every roll makes the odds stale, and a prepared scene may have dozens of full attacks. */
const MOST_ODDS_MS = 2_000;
/** A roll this recent means that a session is under way, in which every roll would waste the fights. */
const AT_THE_TABLE_MS = 10 * 60_000;
const MOST_ENCOUNTERS = 8;

type Job = (isCancelled: () => boolean) => Promise<void>;

export class HeadStarts {
  /** The newest job of each kind. Any other is cancelled. */
  private readonly jobs = new Map<'odds' | 'fights', Job>();

  constructor(private readonly context: Context) {
    context.notes.onChange(() => this.stop());
  }

  /** Told of the lines that the editor shows. */
  linesShown(view: NoteView, first: number, last: number): void {
    this.begin('odds', ODDS_PAUSE_MS, (isCancelled) => {
      const end = performance.now() + MOST_ODDS_MS;
      return view.hovers.prepare(first, last, () => isCancelled() || performance.now() > end);
    });
  }

  /** Told of the lenses of each note that the editor shows. */
  lensesShown(view: NoteView, lenses: readonly Lens[]): void {
    const { client, lastPlay = -Infinity } = this.context;
    const names = lenses.flatMap(({ action }) => (action.kind === 'forecast' ? action.name : []));
    if (names.length === 0 || !client.isRollbook || Date.now() - lastPlay < AT_THE_TABLE_MS) return;
    this.begin('fights', FIGHTS_PAUSE_MS, async (isCancelled) => {
      for (const name of names.slice(0, MOST_ENCOUNTERS))
        if (!isCancelled()) await view.giveHeadStart(name, isCancelled);
    });
  }

  stop(): void {
    this.jobs.clear();
  }

  private begin(kind: 'odds' | 'fights', pause: number, job: Job): void {
    this.jobs.set(kind, job);
    setTimeout(() => {
      job(() => this.jobs.get(kind) !== job).catch((error: unknown) =>
        this.context.connection.console.error(String(error)),
      );
    }, pause);
  }
}
