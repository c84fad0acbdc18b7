import { playersVerbs } from '../players/verbs';
import { NoteStore } from '../workspace/note-store';
import type { Page } from '../workspace/page';
import { drawVerb } from './draws';
import { startVerbs } from './encounters/encounters';
import { treasureVerb } from './treasure';
import { NoteView } from './note-view';

/** The way in to the core: it follows the notes as they change, and hands out views of them. */
export class Workspace extends NoteStore {
  /** The note and its campaign, with every change so far taken in, and ready for a `request`. */
  async view(path: string, request?: string): Promise<NoteView> {
    return this.viewOf(await this.page(path, request));
  }

  /** The same without waiting for the index, so the state may be partial. Never play from it. */
  async glance(path: string): Promise<{ view: NoteView; isPartial: boolean }> {
    const { page, isPartial } = await this.pageSoFar(path);
    return { view: this.viewOf(page), isPartial };
  }

  private viewOf(page: Page): NoteView {
    const verbs = [
      drawVerb(page.tableScope),
      treasureVerb(page.tableScope),
      ...playersVerbs(page.campaign.game),
      startVerbs(page.campaign),
    ];
    return new NoteView({ ...page, verbs }, this.nearbyNotes);
  }
}
