import * as vscode from 'vscode';
import type { RecapOptions } from '../protocol';
import type { CurrentNote } from './current-note';
import { warn } from './note-files';
import { isStored } from './note-kinds';
import { sureParty } from './party';
import type { Server } from './server';
import { wayToOpen } from './way-to-open';
import { causeOf } from './webview-host';

type Part = RecapOptions['include'][number];

const TITLE = 'Export a Recap for the Players';
const MOST_SESSIONS = 1_000;

const PARTS: Readonly<Record<Part, vscode.QuickPickItem>> = {
  prose: { label: 'Prose', description: 'the passages that you marked with > [!players]' },
  comments: { label: 'Comments', description: 'what follows a # on the lines that are shown' },
  unplayed: { label: 'Unplayed lines', description: 'what you prepared and never rolled' },
  dcs: { label: 'DCs and ACs', description: 'the number that each roll had to reach' },
  monsters: {
    label: "Monsters' numbers",
    description: 'the dice and effects of the foes they met',
  },
  secret: { label: 'Secret lines', description: 'and your own dice, draws and unseen foes' },
};

interface Draft {
  readonly session: number;
  readonly html: string;
  readonly folder?: vscode.Uri;
}

export function registerRecap(server: Server, note: CurrentNote): vscode.Disposable {
  const drafts = new Map<vscode.WebviewPanel, Draft>();

  async function preview(draft: Draft): Promise<void> {
    const title = `Session ${draft.session} recap`;
    const panel = vscode.window.createWebviewPanel(
      'rollbook.recap',
      title,
      vscode.ViewColumn.Active,
    );
    panel.webview.html = draft.html;
    drafts.set(panel, draft);
    panel.onDidDispose(() => drafts.delete(panel));
    const message = 'This is the page that the players will get. Nothing has been saved yet.';
    if (await vscode.window.showInformationMessage(message, 'Save…')) await save(draft);
  }

  return vscode.Disposable.from(
    vscode.commands.registerCommand('rollbook.exportRecap', async () => {
      const uri = note.needed();
      const draft = uri === undefined ? undefined : await draftRecap(server, uri);
      if (draft) preview(draft).catch((error: unknown) => warn(causeOf(error)));
    }),
    vscode.commands.registerCommand('rollbook.saveRecap', async () => {
      const [, draft] = [...drafts].find(([panel]) => panel.active) ?? [...drafts].at(-1) ?? [];
      if (draft) await save(draft);
    }),
  );
}

async function draftRecap(server: Server, uri: string): Promise<Draft | undefined> {
  const overview = await server.request('rollbook/overview', { uri });
  if (!overview.started)
    return void warn('Nothing has been played yet, so there is nothing to recap.');
  if (!(await sureParty(server, uri))) return undefined;
  const session = await pickSession(overview.session);
  const include = session === undefined ? undefined : await pickParts();
  if (!include) return undefined;
  const recap = await server.request('rollbook/recap', { uri, session, include });
  if ('error' in recap) return void warn(recap.error);

  const home =
    overview.campaign === undefined
      ? vscode.Uri.joinPath(vscode.Uri.parse(uri), '..')
      : vscode.Uri.parse(overview.campaign);
  const folder = isStored(home) ? home : vscode.workspace.workspaceFolders?.[0]?.uri;
  return { ...recap, folder };
}

async function save({ session, html, folder }: Draft): Promise<void> {
  const file = await vscode.window.showSaveDialog({
    title: TITLE,
    defaultUri: folder && vscode.Uri.joinPath(folder, `session-${session}-recap.html`),
    filters: { 'Web page': ['html'] },
  });
  if (!file) return;
  if (/\.(?:md|markdown)$/i.test(file.path))
    return warn('A recap is a web page, and must not take the place of a note. End it in .html.');
  await vscode.workspace.fs.writeFile(file, new TextEncoder().encode(html));
  void offerToOpen(file, session);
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

async function offerToOpen(file: vscode.Uri, session: number): Promise<void> {
  const message = `The recap of session ${session} is saved.`;
  const way = wayToOpen(
    file,
    vscode.env.remoteName === undefined && vscode.env.uiKind === vscode.UIKind.Desktop,
  );
  if (!(await vscode.window.showInformationMessage(message, ...(way ? [way] : [])))) return;
  if (way === 'Open in Browser') await vscode.env.openExternal(file);
  else await vscode.commands.executeCommand('revealFileInOS', file);
}
