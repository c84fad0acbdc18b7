import * as vscode from 'vscode';
import { CurrentNote } from './current-note';
import { registerCursorCommands } from './cursor-commands';
import { registerFileRequests } from './file-requests';
import { registerForecastPanel } from './forecast-panel';
import { registerGuides } from './guides';
import { registerLongResults } from './long-results';
import { registerLibraryPages } from './library-pages';
import { registerNewThings } from './new-things';
import { registerPartyQuestion } from './party';
import { registerPlayKey } from './play-key';
import { registerPlayersScreen } from './players-screen';
import { Preview } from './preview';
import { registerQuickRoll } from './quick-roll';
import { registerRecap } from './recap';
import { Server } from './server';
import { registerSheetPanels } from './sheet-panels';
import { registerSideBar } from './side-bar';
import { whenRollbookContentAppears } from './wake-up';

let running: Server | undefined;

/** Returns at once: the Markdown preview waits for this, and must not wait for the server. */
export function activate(context: vscode.ExtensionContext): {
  extendMarkdownIt: Preview['extend'];
} {
  const library = vscode.Uri.joinPath(context.extensionUri, 'dist/library');
  const server = new Server(vscode.Uri.joinPath(context.extensionUri, 'dist/server.js'), library);
  const [note, preview] = [new CurrentNote(), new Preview(server)];
  running = server;
  context.subscriptions.push(
    note,
    preview,
    registerFileRequests(server),
    registerLibraryPages(library),
    registerPlayKey(server),
    registerGuides(server, note),
    registerQuickRoll(server, note),
    registerCursorCommands(server),
    registerLongResults(server),
    registerRecap(server, note),
    registerPlayersScreen(server, note, context),
    registerPartyQuestion(server, note, context.workspaceState),
    registerNewThings(server, note),
    registerSheetPanels(server, context.extensionUri),
    registerForecastPanel(server, note, context.extensionUri),
    registerSideBar(server, note, context.extensionUri),
    whenRollbookContentAppears(() => server.start()),
  );
  return { extendMarkdownIt: (markdown) => preview.extend(markdown) };
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
