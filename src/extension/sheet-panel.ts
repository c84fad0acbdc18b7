import * as vscode from 'vscode';
import type { CharacterRef, SheetReply, ToWebview } from '../protocol';
import { isDeleted } from './deleted-notes';
import type { Server } from './server';
import { causeOf, hostWebview } from './webview-host';

/** One character's webview. It holds no sheet: each refresh asks the server again. */
export class SheetPanel {
  /** Counts requests, so that a slow reply never overwrites a later one. */
  private latest = 0;
  private disposed = false;

  constructor(
    readonly panel: vscode.WebviewPanel,
    /** Its note takes the records while no session has begun. */
    public ref: CharacterRef,
    private readonly server: Server,
    extensionUri: vscode.Uri,
  ) {
    const hosting = hostWebview(panel.webview, server, extensionUri, {
      title: 'Character sheet',
      name: 'sheet',
      uri: () => this.ref.uri,
      onReady: () => void this.refresh(),
      catchUp: (reply) => 'error' in reply && this.refresh(),
    });
    panel.onDidDispose(() => {
      this.disposed = true;
      hosting.dispose();
    });
  }

  async refresh(): Promise<void> {
    if (this.disposed || !this.panel.visible) return;
    const turn = ++this.latest;
    const { uri, name } = this.ref;
    const [read, isGone] = await Promise.all([
      this.server.request('rollbook/sheet', this.ref).catch(unreachable),
      isDeleted(vscode.Uri.parse(uri)),
    ]);
    if (this.disposed || turn !== this.latest) return;
    // The campaign outlives the note that the sheet was opened from.
    if (isGone && 'home' in read) this.ref = { uri: read.home.uri, name };
    const file = vscode.Uri.parse(uri).path.split('/').at(-1) ?? uri;
    const reply: SheetReply =
      isGone && 'error' in read
        ? { error: `${file} has been deleted or moved. Open ${name}'s sheet again from its note.` }
        : read;
    const message: ToWebview = { kind: 'sheet', ref: this.ref, ...reply };
    await this.panel.webview.postMessage(message);
  }
}

function unreachable(error: unknown): SheetReply {
  return { error: `Rollbook could not read this sheet: ${causeOf(error)}` };
}
