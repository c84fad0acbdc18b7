// The panel that shows a forecast as it runs, and takes the GM's what-ifs.
import * as vscode from 'vscode';
import type { ForecastAsk, FromForecast, ToForecast } from '../protocol';
import type { CurrentNote } from './current-note';
import { startingNote, warn } from './note-files';
import type { Server } from './server';
import { causeOf, hostWebview } from './webview-host';

const TITLE = 'Forecast';

export function registerForecastPanel(
  server: Server,
  note: CurrentNote,
  extensionUri: vscode.Uri,
): vscode.Disposable {
  let panel: vscode.WebviewPanel | undefined;
  let uri = '';
  /** Counts forecasts, so that an old one's progress is never shown. */
  let id = 0;
  /** The last message of each kind, for a page that has loaded afresh. */
  const shown = new Map<ToForecast['kind'], ToForecast>();

  function post(message: ToForecast): void {
    shown.set(message.kind, message);
    void panel?.webview.postMessage(message);
  }

  async function run(ask: ForecastAsk): Promise<void> {
    const own = ++id;
    shown.clear();
    try {
      const choices = await server.request('rollbook/forecastChoices', {
        uri,
        encounters: ask.encounters,
      });
      if (own !== id) return;
      post({ kind: 'asked', ask, choices });
      const reply = await server.request('rollbook/forecast', { uri, id: own, ask });
      if (own === id) post({ kind: 'result', reply, isRunning: false });
    } catch (error) {
      if (own === id) post({ kind: 'result', reply: { error: causeOf(error) }, isRunning: false });
    }
  }

  function cancel(): void {
    if (server.isRunning) server.request('rollbook/cancelForecast', { id }).catch(() => undefined);
  }

  async function act(message: FromForecast): Promise<void> {
    if (message.kind === 'cancel') cancel();
    if (message.kind === 'forecast') await run(message.ask);
    if (message.kind !== 'sample') return;
    const { column, fight } = message;
    const reply = await server
      .request('rollbook/sampleFight', { id, column, fight })
      .catch((error: unknown) => ({ error: causeOf(error) }));
    post({ kind: 'sample', column, fight, reply });
  }

  function open(from: string, name: string): Promise<void> {
    uri = from;
    if (panel) panel.reveal(undefined, true);
    else {
      const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
      panel = vscode.window.createWebviewPanel('rollbook.forecast', TITLE, place);
      const hosting = vscode.Disposable.from(
        panel.webview.onDidReceiveMessage(act),
        hostWebview(panel.webview, server, extensionUri, {
          title: TITLE,
          name: 'forecast',
          uri: () => undefined,
          onReady: () => [...shown.values()].forEach(post),
        }),
      );
      panel.onDidDispose(() => {
        cancel();
        hosting.dispose();
        panel = undefined;
      });
    }
    return run({ encounters: [name] });
  }

  async function choose(): Promise<void> {
    const from = (await startingNote(note))?.toString();
    if (from === undefined) return;
    const { encounters } = await server.request('rollbook/forecastChoices', {
      uri: from,
      encounters: [],
    });
    if (encounters.length === 0)
      return warn(
        'This campaign has no encounter block yet. One lists its foes under "creatures".',
      );
    const name =
      encounters.length === 1
        ? encounters[0]
        : await vscode.window.showQuickPick(encounters, { placeHolder: 'Which encounter?' });
    if (name !== undefined) await open(from, name);
  }

  return vscode.Disposable.from(
    vscode.commands.registerCommand('rollbook.forecastEncounter', choose),
    server.on('rollbook/showForecast', (asked) => void open(asked.uri, asked.name)),
    server.on('rollbook/forecastProgress', (news) => {
      if (news.id === id) post({ kind: 'result', reply: news.result, isRunning: true });
    }),
  );
}
