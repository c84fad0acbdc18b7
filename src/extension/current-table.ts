import * as vscode from 'vscode';
import type { ShownOverview } from '../protocol';
import type { CurrentNote } from './current-note';
import { Interrupted, type Server } from './server';
import { causeOf } from './webview-host';

/** Folds a run of tab switches or edits into one question. */
const PAUSE_MS = 25;
/** With only the status bar to keep up, typing is followed no more often than this. */
const GLANCE_MS = 500;

interface TableNow {
  /** The note that the overview was asked from, and that requests are made from. */
  readonly uri?: string;
  readonly overview?: ShownOverview;
  readonly error?: string;
}

/** The campaign that the side bar and the status bar show. A glance at an unrelated note keeps it. */
export class CurrentTable implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  private readonly listeners: vscode.Disposable;
  private pause: NodeJS.Timeout | undefined;
  /** Counts questions, so that a slow reply never overwrites a later one. */
  private latest = 0;
  private askedAt = -Infinity;
  private shown: TableNow = {};
  private isWatched = false;
  private logPages = 1;
  readonly onChange = this.changed.event;

  constructor(
    private readonly server: Server,
    private readonly note: CurrentNote,
  ) {
    this.listeners = vscode.Disposable.from(
      this.changed,
      note.onChange(() => this.askSoon()),
      // A server that has just started sends this too, once it has read the open notes.
      server.on('rollbook/changed', () => this.askSoon()),
    );
  }

  get now(): TableNow {
    return this.shown;
  }

  /** Says whether the side bar is in view, which needs more than the status bar does. */
  watch(isWatched: boolean): void {
    this.isWatched = isWatched;
    if (isWatched) this.askSoon();
    else this.logPages = 1;
  }

  showEarlier(): void {
    this.logPages++;
    this.askSoon();
  }

  dispose(): void {
    this.latest++;
    clearTimeout(this.pause);
    this.listeners.dispose();
  }

  private askSoon(): void {
    clearTimeout(this.pause);
    const rest = this.isWatched ? 0 : this.askedAt + GLANCE_MS - performance.now();
    this.pause = setTimeout(() => void this.ask(), Math.max(PAUSE_MS, rest));
  }

  async ask(): Promise<void> {
    clearTimeout(this.pause);
    const turn = ++this.latest;
    this.askedAt = performance.now();
    const found = await this.firstTable([this.note.uri, this.shown.uri]);
    if (turn !== this.latest) return;
    this.shown = found;
    this.changed.fire();
  }

  private async firstTable(uris: readonly (string | undefined)[]): Promise<TableNow> {
    for (const uri of new Set(uris)) {
      if (uri === undefined || !this.server.isRunning) continue;
      try {
        const overview = await this.server.request('rollbook/overview', {
          uri,
          logPages: this.logPages,
        });
        const { campaign, names, started } = overview;
        if (campaign === undefined && names.length === 0 && !started) continue;
        return { uri, overview };
      } catch (error) {
        if (error instanceof Interrupted) return this.shown;
        return { uri, error: `Rollbook could not read this campaign: ${causeOf(error)}` };
      }
    }
    return {};
  }
}
