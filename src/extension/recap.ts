import * as vscode from 'vscode';
import type { RecapOptions } from '../protocol';
import type { CurrentNote } from './current-note';
import type { Server } from './server';

type Part = RecapOptions['include'][number];

const TITLE = 'Export a Recap for the Players';
const MOST_SESSIONS = 1_000;

const PARTS: Readonly<Record<Part, vscode.QuickPickItem>> = {
  prose: { label: 'Prose', description: 'your headings and text around the rolls' },
  comments: { label: 'Comments', description: 'what follows a #' },
  unplayed: { label: 'Unplayed lines', description: 'what you prepared and never rolled' },
  dcs: { label: 'DCs and ACs', description: 'the number that each roll had to reach' },
  monsters: { label: "Monsters' numbers", description: 'dice and effects outside the party' },
  secret: { label: 'Secret lines', description: 'with all their steps' },
};

export function registerRecap(server: Server, note: CurrentNote): vscode.Disposable {
  return vscode.commands.registerCommand('rollbook.exportRecap', async () => {
    const uri = note.needed();
    if (uri !== undefined) await exportRecap(server, uri);
  });
}

async function exportRecap(server: Server, uri: string): Promise<void> {
  const {
    session: current,
    started,
    campaign,
  } = await server.request('rollbook/overview', { uri });
  if (!started) return warn('Nothing has been played yet, so there is nothing to recap.');
  const session = await pickSession(current);
  if (session === undefined) return;
  const include = await pickParts();
  if (!include) return;
  const recap = await server.request('rollbook/recap', { uri, session, include });
  if ('error' in recap) return warn(recap.error);

  const home =
    campaign === undefined
      ? vscode.Uri.joinPath(vscode.Uri.parse(uri), '..')
      : vscode.Uri.parse(campaign);
  const folder = home.scheme === 'file' ? home : vscode.workspace.workspaceFolders?.[0]?.uri;
  const file = await vscode.window.showSaveDialog({
    title: TITLE,
    defaultUri: folder && vscode.Uri.joinPath(folder, `session-${session}-recap.html`),
    filters: { 'Web page': ['html'] },
  });
  if (!file) return;
  if (/\.(?:md|markdown)$/i.test(file.path))
    return warn('A recap is a web page, and must not take the place of a note. End it in .html.');
  await vscode.workspace.fs.writeFile(file, new TextEncoder().encode(recap.html));
  void offerToOpen(file, session, recap.html);
}

function warn(message: string): void {
  void vscode.window.showWarningMessage(message);
}

async function pickSession(current: number): Promise<number | undefined> {
  if (current <= 1) return current;
  const sessions = Array.from({ length: Math.min(current, MOST_SESSIONS) }, (_, back) => ({
    label: `Session ${current - back}`,
    description: back === 0 ? 'the latest' : undefined,
    session: current - back,
  }));
  const options = { title: TITLE, placeHolder: 'Which session?' };
  return (await vscode.window.showQuickPick(sessions, options))?.session;
}

async function pickParts(): Promise<Part[] | undefined> {
  const items = (Object.keys(PARTS) as Part[]).map((part) => ({ ...PARTS[part], part }));
  const picked = await vscode.window.showQuickPick(items, {
    title: TITLE,
    placeHolder: 'Tick anything else that the players may see, or just press Enter',
    canPickMany: true,
  });
  return picked?.map(({ part }) => part);
}

async function offerToOpen(file: vscode.Uri, session: number, html: string): Promise<void> {
  const message = `The recap of session ${session} is saved.`;
  // The GM's browser cannot reach a file on a remote machine.
  const ways = vscode.env.remoteName === undefined ? ['Open', 'Open in Browser'] : ['Open'];
  const way = await vscode.window.showInformationMessage(message, ...ways);
  if (way === 'Open in Browser') await vscode.env.openExternal(file);
  if (way !== 'Open') return;
  const title = `Session ${session} recap`;
  const panel = vscode.window.createWebviewPanel('rollbook.recap', title, vscode.ViewColumn.Active);
  panel.webview.html = html;
}
