// The panel that the players watch. It is sent only what they may see, and never an error or a path.
import * as vscode from 'vscode';
import type { ToScreen } from '../protocol';
import type { CurrentNote } from './current-note';
import { startingNote, warn } from './note-files';
import { sureParty } from './party';
import type { Server } from './server';
import { causeOf, hostWebview } from './webview-host';

const VIEW = 'rollbook.screen';
const TITLE = "Players' Screen";

export function registerPlayersScreen(
  server: Server,
  note: CurrentNote,
  { extensionUri, workspaceState }: vscode.ExtensionContext,
): vscode.Disposable {
  let panel: vscode.WebviewPanel | undefined;
  /** It keeps to the campaign that it was opened for, whichever note the GM turns to. */
  let uri = workspaceState.get<string>(VIEW);
  /** One question at a time, as an edit to the rules has the server read every session again. */
  let asking: { isOutdated: boolean } | undefined;
  let trouble: string | undefined;

  async function refresh(): Promise<void> {
    if (!panel?.visible || uri === undefined) return;
    if (asking) return void (asking.isOutdated = true);
    const question = (asking = { isOutdated: false });
    const screen = await server
      .request('rollbook/screen', { uri })
      .catch((error: unknown) => ({ error: causeOf(error) }));
    asking = undefined;
    if (question.isOutdated) return refresh();
    if (!('error' in screen)) void panel?.webview.postMessage({ screen } satisfies ToScreen);
    else if (trouble === undefined) warn(`The players' screen is standing still. ${screen.error}`);
    trouble = 'error' in screen ? screen.error : undefined;
  }

  function adopt(made: vscode.WebviewPanel): void {
    panel?.dispose();
    panel = made;
    const hosting = hostWebview(made.webview, server, extensionUri, {
      title: TITLE,
      name: 'screen',
      uri: () => undefined,
      onReady: () => void refresh(),
    });
    made.onDidDispose(() => {
      hosting.dispose();

      panel = undefined;
    });
  }

  async function open(): Promise<void> {
    const from = (await startingNote(note))?.toString();
    if (from === undefined || !(await sureParty(server, from))) return;
    uri = (await server.request('rollbook/party', { uri: from })).home;
    await workspaceState.update(VIEW, uri);
    if (panel) {
      panel.reveal(undefined, true);
      return refresh();
    }
    const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    adopt(vscode.window.createWebviewPanel(VIEW, TITLE, place));
  }

  return vscode.Disposable.from(
    vscode.commands.registerCommand('rollbook.openPlayersScreen', open),
    vscode.window.registerWebviewPanelSerializer(VIEW, {
      deserializeWebviewPanel: (restored) => Promise.resolve(adopt(restored)),
    }),
    server.on('rollbook/changed', () => void refresh()),
  );
}
