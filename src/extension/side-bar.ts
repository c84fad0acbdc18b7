import * as vscode from 'vscode';
import type { FromWebview, ToWebview } from '../protocol';
import type { CurrentNote } from './current-note';
import { CurrentTable } from './current-table';
import { warn } from './note-files';
import { playQuietly } from './quiet-play';
import { couldHoldRollbookContent } from './rollbook-content';
import type { Server } from './server';
import { registerStatusBar } from './status-bar';
import { hostWebview } from './webview-host';

const VIEW = 'rollbook.table';

/** The commands that the side bar offers a newcomer, as links. */
const FIRST_STEPS = ['rollbook.newCampaign', 'rollbook.newCharacter', 'rollbook.newSession'];

export function registerSideBar(
  server: Server,
  note: CurrentNote,
  extensionUri: vscode.Uri,
): vscode.Disposable {
  const table = new CurrentTable(server, note);
  /** A key that is held down must not run through the order. */
  let passing: Promise<void> | undefined;
  return vscode.Disposable.from(
    table,
    table.onChange(() => setContextKeys(table, note)),
    registerStatusBar(table, `${VIEW}.focus`),
    vscode.window.registerWebviewViewProvider(VIEW, {
      resolveWebviewView: (view) => show(view, table, server, extensionUri),
    }),
    vscode.commands.registerCommand(
      'rollbook.nextTurn',
      () => (passing ??= nextTurn(server, table, note).finally(() => (passing = undefined))),
    ),
  );
}

function show(
  view: vscode.WebviewView,
  table: CurrentTable,
  server: Server,
  extensionUri: vscode.Uri,
): void {
  const { webview } = view;
  const draw = (): void => {
    const { overview, error } = table.now;
    if (!view.visible) return;
    void webview.postMessage({ kind: 'overview', overview, error } satisfies ToWebview);
  };
  const listeners = vscode.Disposable.from(
    hostWebview(webview, server, extensionUri, {
      title: 'At the table',
      name: 'side-bar',
      uri: () => table.now.uri,
      onReady: draw,
      catchUp: () => table.ask(),
    }),
    webview.onDidReceiveMessage(
      ({ kind }: FromWebview) => kind === 'showEarlier' && table.showEarlier(),
    ),
    table.onChange(draw),
    view.onDidChangeVisibility(() => table.watch(view.visible)),
  );
  table.watch(view.visible);
  webview.options = { ...webview.options, enableCommandUris: FIRST_STEPS };
  view.onDidDispose(() => {
    table.watch(false);
    listeners.dispose();
  });
}

function setContextKeys({ now }: CurrentTable, note: CurrentNote): void {
  const text = (): string =>
    vscode.workspace.textDocuments.find(({ uri }) => uri.toString() === note.uri)?.getText() ?? '';
  const { inBattle = false, fight = [] } = now.overview ?? {};
  const keys = {
    // A quick roll is written from the current note, so a table kept from another does not count.
    'rollbook.hasTable':
      (now.overview !== undefined && now.uri === note.uri) || couldHoldRollbookContent(text()),
    'rollbook.inFight': inBattle || fight.some(({ initiative }) => initiative !== undefined),
  };
  for (const [key, value] of Object.entries(keys))
    void vscode.commands.executeCommand('setContext', key, value);
}

async function nextTurn(server: Server, table: CurrentTable, note: CurrentNote): Promise<void> {
  const uri = table.now.uri ?? note.needed();
  if (uri === undefined) return;
  // The status bar says whose turn it is, so only a refusal needs a message.
  const reply = await playQuietly(server, uri, 'next turn');
  if ('error' in reply) warn(reply.error);
}
