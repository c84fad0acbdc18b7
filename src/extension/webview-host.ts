// What the sheet and the side bar share: their page, and what their buttons do.
import * as vscode from 'vscode';
import type { FromWebview, RequestReply, ToWebview } from '../protocol';
import { playQuietly } from './quiet-play';
import type { Server } from './server';

interface Hosted {
  readonly title: string;
  /** Of its script in dist/ and of its styles in media/. */
  readonly name: string;
  /** A note of the campaign that it shows. */
  readonly uri: () => string | undefined;
  /** The page says "ready" whenever it loads, which includes each return from a hidden tab. */
  readonly onReady: () => void;
  /** Redraws before a reply, so that an earlier play's redraw does not make a new refusal stale. */
  readonly catchUp?: (reply: RequestReply) => unknown;
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

async function reveal(uri: string, line: number): Promise<void> {
  const shown = vscode.window.visibleTextEditors.find(
    ({ document }) => document.uri.toString() === uri,
  );
  const selection = new vscode.Range(line, 0, line, 0);
  await vscode.window.showTextDocument(vscode.Uri.parse(uri), {
    selection,
    viewColumn: shown?.viewColumn ?? vscode.ViewColumn.One,
  });
}

export function hostWebview(
  webview: vscode.Webview,
  server: Server,
  extensionUri: vscode.Uri,
  hosted: Hosted,
): vscode.Disposable {
  const [dist, media] = [
    vscode.Uri.joinPath(extensionUri, 'dist'),
    vscode.Uri.joinPath(extensionUri, 'media'),
  ];
  /** A page pairs replies with its requests by their order, so each gets one, and in turn. */
  let page = { replied: Promise.resolve() };
  const reply = (work: Promise<RequestReply>): void => {
    const asker = page;
    const outcome = work.catch((error: unknown) => ({ error: causeOf(error) }));
    asker.replied = asker.replied.then(async () => {
      const message: ToWebview = { kind: 'reply', ...(await outcome) };
      await hosted.catchUp?.(message);
      if (asker === page) void webview.postMessage(message);
    });
  };
  const forgetPage = (): void => void (page = { replied: Promise.resolve() });

  function act(message: FromWebview): unknown {
    const uri = hosted.uri();
    if (message.kind === 'ready') {
      forgetPage();
      return hosted.onReady();
    }
    if (message.kind === 'reveal') return reveal(message.uri, message.line);
    if (uri === undefined) {
      const awaitsReply = ['play', 'bringIn', 'setValue'].includes(message.kind);
      return awaitsReply && reply(Promise.resolve({ error: 'Open a note of the campaign first.' }));
    }
    switch (message.kind) {
      case 'play':
        return reply(playQuietly(server, uri, message.request));
      case 'bringIn':
        return reply(
          server
            .request('rollbook/newcomers', { uri, typed: message.typed })
            .then((found) => ('error' in found ? found : playQuietly(server, uri, found.request))),
        );
      case 'setValue':
        return reply(
          server.execute('rollbook.setValue', {
            uri,
            name: message.name,
            path: message.path,
            was: message.was,
            text: message.text,
            anyway: message.anyway,
          }),
        );
      case 'guide':
        return server.execute('rollbook.guide', { uri, name: message.name, title: message.title });
      case 'showSheet':
        return server.execute('rollbook.sheet', { uri, name: message.name });
      default:
        return undefined;
    }
  }

  webview.options = { enableScripts: true, localResourceRoots: [dist, media] };
  const listener = webview.onDidReceiveMessage(act);
  const address = (folder: vscode.Uri, file: string): string =>
    webview.asWebviewUri(vscode.Uri.joinPath(folder, file)).toString();
  const nonce = crypto.getRandomValues(new Uint32Array(4)).join('');
  // No text from a note goes into this page. It arrives by message, and is drawn as text.
  webview.html = `<!DOCTYPE html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${hosted.title}</title>
    <link rel="stylesheet" href="${address(media, 'webview.css')}">
    <link rel="stylesheet" href="${address(media, `${hosted.name}.css`)}">
  </head>
  <body>
    <script nonce="${nonce}" src="${address(dist, `${hosted.name}.js`)}"></script>
  </body>
</html>`;
  return vscode.Disposable.from(listener, { dispose: forgetPage });
}
