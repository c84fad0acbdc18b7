import type * as vscode from 'vscode';
import type { CharacterRef, SheetReply, ToWebview } from '../protocol';
import type { Server } from './server';
import { causeOf, hostWebview } from './webview-host';

/** One character's webview. It holds no sheet: each refresh asks the server again. */
export class SheetPanel {
  /** Counts requests, so that a slow reply never overwrites a later one. */
  private latest = 0;
  private disposed = false;

  constructor(
    readonly panel: vscode.WebviewPanel,
    private readonly ref: CharacterRef,
    private readonly server: Server,
    extensionUri: vscode.Uri,
  ) {
    panel.onDidDispose(() => (this.disposed = true));
    hostWebview(panel.webview, server, extensionUri, {
      title: 'Character sheet',
      name: 'sheet',
      uri: () => ref.uri,
      onReady: () => void this.refresh(),
    });
  }

  async refresh(): Promise<void> {
    if (this.disposed || !this.panel.visible) return;
    const turn = ++this.latest;
    const reply = await this.server.request('rollbook/sheet', this.ref).catch(unreachable);
    if (this.disposed || turn !== this.latest) return;
    const message: ToWebview = { kind: 'sheet', ref: this.ref, ...reply };
    await this.panel.webview.postMessage(message);
  }
}

function unreachable(error: unknown): SheetReply {
  return { error: `Rollbook could not read this sheet: ${causeOf(error)}` };
}
