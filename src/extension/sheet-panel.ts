import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import type { CharacterRef, FromWebview, SheetReply, ToWebview } from '../protocol';
import type { Server } from './server';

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
    const { webview } = panel;
    const dist = vscode.Uri.joinPath(extensionUri, 'dist');
    const media = vscode.Uri.joinPath(extensionUri, 'media');
    webview.options = { enableScripts: true, localResourceRoots: [dist, media] };
    // The page says "ready" whenever it loads, which includes each return from a hidden tab.
    webview.onDidReceiveMessage((message: FromWebview) => {
      if (message.kind === 'ready') void this.refresh();
    });
    panel.onDidDispose(() => (this.disposed = true));
    webview.html = page(
      webview,
      vscode.Uri.joinPath(dist, 'webview.js'),
      vscode.Uri.joinPath(media, 'sheet.css'),
    );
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
  const cause = error instanceof Error ? error.message : String(error);
  return { error: `Rollbook could not read this sheet: ${cause}` };
}

/** No text from a note goes into this page. It arrives by message, and is drawn as text. */
function page(webview: vscode.Webview, script: vscode.Uri, style: vscode.Uri): string {
  const nonce = randomUUID();
  const policy = `default-src 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'`;
  return `<!DOCTYPE html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Character sheet</title>
    <link rel="stylesheet" href="${webview.asWebviewUri(style).toString()}">
  </head>
  <body>
    <script nonce="${nonce}" src="${webview.asWebviewUri(script).toString()}"></script>
  </body>
</html>`;
}
