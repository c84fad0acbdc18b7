// While a GM prepares, the encounters on show get their first fights played, so that Forecast answers at once.
import type { Lens, NoteView } from '../features';
import type { Context } from './context';

/** How long the notes must have been still. */
const PAUSE_MS = 1_000;
/** A roll this recent means that a session is under way, in which every roll would waste the work. */
const AT_THE_TABLE_MS = 10 * 60_000;
const MOST_ENCOUNTERS = 8;

export class HeadStarts {
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** Grows whenever the work in hand should stop. */
  private turn = 0;

  constructor(private readonly context: Context) {
    context.notes.onChange(() => this.stop());
  }

  /** Told of the lenses of each note that the editor shows. */
  shown(view: NoteView, lenses: readonly Lens[]): void {
    const { client, lastPlay = -Infinity } = this.context;
    const names = lenses.flatMap(({ action }) => (action.kind === 'forecast' ? action.name : []));
    if (names.length === 0 || !client.isRollbook || Date.now() - lastPlay < AT_THE_TABLE_MS) return;
    this.stop();
    this.timer = setTimeout(() => {
      this.give(view, names.slice(0, MOST_ENCOUNTERS)).catch((error: unknown) =>
        this.context.connection.console.error(String(error)),
      );
    }, PAUSE_MS);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.turn++;
  }

  private async give(view: NoteView, names: readonly string[]): Promise<void> {
    const { turn } = this;
    for (const name of names)
      if (turn === this.turn) await view.giveHeadStart(name, () => turn !== this.turn);
  }
}
