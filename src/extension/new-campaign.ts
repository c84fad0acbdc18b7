import * as vscode from 'vscode';
import { Utils } from 'vscode-uri';
import type { Starter } from '../protocol';
import { createNote, fileIn, showNote } from './note-files';
import { askForParty, writeParty } from './party';
import type { Server } from './server';

const [HOME, PARTY, FIRST_NAME] = ['campaign.md', 'party.md', 'Hero'];

export async function newCampaign(server: Server): Promise<void> {
  const folder = await chooseFolder();
  if (!folder) return;
  const opened = (await campaignAt(server, folder)) ?? (await begin(server, folder));
  if (opened && !vscode.workspace.getWorkspaceFolder(folder)) void offerToOpen(folder);
}

/** Opening a folder reloads the window, which closes the note and the walkthrough, so it can wait. */
async function offerToOpen(folder: vscode.Uri): Promise<void> {
  const message = 'The campaign is ready to play. Open its folder to see all of its notes.';
  if (await vscode.window.showInformationMessage(message, 'Open the Folder'))
    await vscode.commands.executeCommand('vscode.openFolder', folder, { forceReuseWindow: true });
}

async function chooseFolder(): Promise<vscode.Uri | undefined> {
  const open = vscode.workspace.workspaceFolders ?? [];
  if (open.length === 1) return open[0]?.uri;
  if (open.length > 1) {
    const placeHolder = 'Which folder is the campaign in?';
    return (await vscode.window.showWorkspaceFolderPick({ placeHolder }))?.uri;
  }
  const chosen = await vscode.window.showOpenDialog({
    title: 'Choose a folder for the campaign',
    openLabel: 'Start Here',
    canSelectFiles: false,
    canSelectFolders: true,
  });
  return chosen?.[0];
}

/** Shows the campaign that a folder already belongs to, if there is one. */
async function campaignAt(server: Server, folder: vscode.Uri): Promise<vscode.Uri | undefined> {
  const uri = vscode.Uri.joinPath(folder, HOME).toString();
  const { campaign } = await server.request('rollbook/overview', { uri });
  const home = campaign === undefined ? undefined : await fileIn(vscode.Uri.parse(campaign), HOME);
  if (!home) return undefined;
  await showNote(home);
  void vscode.window.showInformationMessage(
    'This folder already has a campaign, so here it is. For another, open another folder.',
  );
  return home;
}

/** Writes the campaign, and returns the note that it has put on show. */
async function begin(server: Server, folder: vscode.Uri): Promise<vscode.Uri | undefined> {
  const system = await chooseSystem(server);
  if (!system) return undefined;
  const found = await fileIn(folder, HOME);
  const title = Utils.basename(folder) || 'Campaign';
  const home = found
    ? await addBlock(server, found, system)
    : await createNote(folder, HOME, `# ${title}\n\n${ABOUT}\n\n${system.campaignBlock}\n`);

  const question = await server.request('rollbook/party', { uri: home.uri.toString() });
  const hasCast = question.candidates.length > 0;
  // The note stands for whoever is in it, so typing over the first hero's name loses nobody.
  if (question.isInDoubt) await askForParty(server, question);
  else await writeParty(server, question.home, hasCast ? question.party : [PARTY]);
  const existing = hasCast ? home.uri : await fileIn(folder, PARTY);
  if (existing) return (await showNote(existing)).document.uri;

  const document = await createNote(folder, PARTY, partyNote(system));
  const editor = await showNote(document.uri);
  // With the name selected, typing replaces it.
  const at = document.getText().indexOf(`name: ${FIRST_NAME}`) + 'name: '.length;
  editor.selection = new vscode.Selection(
    document.positionAt(at),
    document.positionAt(at + FIRST_NAME.length),
  );
  return document.uri;
}

const ABOUT = 'Every note in this folder and below it shares its characters and its rolls.';

function partyNote({ characterBlock, requests }: Starter): string {
  const advice =
    "This note is for the players' characters. Type over the name and the figures. **Rollbook: New Character** adds another.";
  const examples = requests.map((request) => `\`${request}\``).join(' or ');
  const next = `Then run **Rollbook: New Session**, and type the name, a colon, and ${examples}.`;
  return `# The party\n\n${advice}\n\n${characterBlock}\n\n${next}\n`;
}

async function chooseSystem(server: Server): Promise<Starter | undefined> {
  const starters = await server.request('rollbook/starters', { name: FIRST_NAME });
  const choices = starters
    .filter(({ isStock }) => !isStock)
    .map((starter) => ({ label: starter.title, detail: starter.about, starter }));
  const options = {
    title: 'New Campaign',
    placeHolder: 'Which rules does it use?',
    ignoreFocusOut: true,
  };
  return (await vscode.window.showQuickPick(choices, options))?.starter;
}

async function addBlock(
  server: Server,
  uri: vscode.Uri,
  { campaignBlock }: Starter,
): Promise<vscode.TextDocument> {
  const document = await vscode.workspace.openTextDocument(uri);
  const [text, wasSaved] = [document.getText(), !document.isDirty];
  const [starter] = await server.request('rollbook/starters', {
    text,
    line: document.lineCount - 1,
  });
  if (!starter) return document;
  const { line, column, before, after } = starter.opening;
  const edit = new vscode.WorkspaceEdit();
  edit.insert(uri, new vscode.Position(line, column), before + campaignBlock + after);
  if (!(await vscode.workspace.applyEdit(edit)))
    throw new Error(`${HOME} could not be changed. Check that it can be written to.`);
  // Whether to keep unsaved typing is for the GM to say.
  if (wasSaved) await document.save();
  return document;
}
