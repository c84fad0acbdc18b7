import * as vscode from 'vscode';
import type { Card } from '../protocol';
import { drawBlocks, type Markdown } from '../views/preview-html';
import { couldBeNote } from './note-kinds';
import type { Server } from './server';

/** A refresh reloads every preview, so it waits for a pause in typing. */
const PAUSE_MS = 250;
/** The editor does not say when a preview closes, so the notes drawn longest ago are let go. */
const MOST_NOTES = 32;
/** A preview that is still opening may drop a refresh, so its first cards are offered this often. */
const [FIRST_TRIES, RETRY_MS] = [5, 1_000];

/** Draws blocks in the Markdown preview. Rendering cannot wait, so stat cards come from a cache. */
export class Preview implements vscode.Disposable {
  private readonly cards = new Map<string, readonly Card[]>();
  /** The notes whose first cards have not been drawn yet, with the tries that are left. */
  private readonly undrawn = new Map<string, number>();
  private readonly listener: vscode.Disposable;
  private pause: NodeJS.Timeout | undefined;
  /** One update at a time, so that an old answer never replaces a newer one. */
  private updating = Promise.resolve();

  constructor(private readonly server: Server) {
    this.listener = server.on('rollbook/changed', () => this.updateIn(PAUSE_MS));
  }

  extend(markdown: Markdown): Markdown {
    return drawBlocks(markdown, (env) => {
      const note = (env as { currentDocument?: vscode.Uri } | undefined)?.currentDocument;
      return note && couldBeNote(note) ? this.cardsOf(note.toString()) : [];
    });
  }

  dispose(): void {
    clearTimeout(this.pause);
    this.listener.dispose();
    this.cards.clear();
  }

  private cardsOf(uri: string): readonly Card[] {
    const cards = this.cards.get(uri) ?? [];
    const isNew = !this.cards.delete(uri);
    this.undrawn.delete(uri);
    this.cards.set(uri, cards);
    for (const old of [...this.cards.keys()].slice(0, -MOST_NOTES)) this.cards.delete(old);
    if (isNew) this.updateIn(0);
    return cards;
  }

  private updateIn(delay: number): void {
    clearTimeout(this.pause);
    this.pause = setTimeout(() => {
      this.updating = this.updating.then(() => this.update());
    }, delay);
  }

  private async update(): Promise<void> {
    let isChanged = this.undrawn.size > 0;
    for (const [uri, tries] of this.undrawn)
      if (tries > 1) this.undrawn.set(uri, tries - 1);
      else this.undrawn.delete(uri);
    for (const [uri, before] of [...this.cards]) {
      // With no server the block's text stands in, and the client reports the failure itself.
      const now = await this.server.request('rollbook/cards', { uri }).catch(() => []);
      if (!this.cards.has(uri) || JSON.stringify(now) === JSON.stringify(before)) continue;
      this.cards.set(uri, now);
      if (before.length === 0) this.undrawn.set(uri, FIRST_TRIES);
      isChanged = true;
    }
    if (isChanged) void vscode.commands.executeCommand('markdown.preview.refresh');
    if (this.undrawn.size > 0) this.updateIn(RETRY_MS);
  }
}
