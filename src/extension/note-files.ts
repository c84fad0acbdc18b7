// Finding, making and showing the notes of a campaign.
import * as vscode from 'vscode';
import type { CurrentNote } from './current-note';
import { CAMPAIGN_FILES } from './rollbook-content';

export async function filesIn(folder: vscode.Uri): Promise<string[]> {
  const entries = await vscode.workspace.fs.readDirectory(folder);
  return entries.flatMap(([name, type]) => (type & vscode.FileType.File ? name : [])).sort();
}

/** The file of this lower-case name, in whatever letter case the folder has it. */
export async function fileIn(folder: vscode.Uri, name: string): Promise<vscode.Uri | undefined> {
  const found = (await filesIn(folder)).find((each) => each.toLowerCase() === name);
  return found === undefined ? undefined : vscode.Uri.joinPath(folder, found);
}

/** Fails, rather than overwrite a file. Opening the note is what tells the server of it at once. */
export async function createNote(
  folder: vscode.Uri,
  name: string,
  text: string,
): Promise<vscode.TextDocument> {
  const uri = vscode.Uri.joinPath(folder, name);
  const edit = new vscode.WorkspaceEdit();
  edit.createFile(uri, { overwrite: false, contents: new TextEncoder().encode(text) });
  if (!(await vscode.workspace.applyEdit(edit)))
    throw new Error(`${name} could not be made. Check that ${folder.fsPath} can be written to.`);
  return vscode.workspace.openTextDocument(uri);
}

/** Opens a note among the other notes, so that it never covers the walkthrough or a sheet. */
export async function showNote(uri: vscode.Uri): Promise<vscode.TextEditor> {
  const { activeTabGroup, all } = vscode.window.tabGroups;
  const groups = [activeTabGroup, ...all];
  const texts = groups.map(({ activeTab }) => activeTab?.input);
  const own = texts.findIndex(
    (input) => input instanceof vscode.TabInputText && input.uri.toString() === uri.toString(),
  );
  const any = texts.findIndex((input) => input instanceof vscode.TabInputText);
  const group = groups[own] ?? groups[any] ?? groups.find(({ tabs }) => tabs.length === 0);
  const viewColumn = group?.viewColumn ?? vscode.ViewColumn.Beside;
  return vscode.window.showTextDocument(uri, { viewColumn, preview: false });
}

/** The note in hand or, when none has been opened, one of the workspace's only campaign. */
export async function startingNote(note: CurrentNote): Promise<vscode.Uri | undefined> {
  if (note.uri !== undefined) return vscode.Uri.parse(note.uri);
  const [home, other] = await vscode.workspace.findFiles(CAMPAIGN_FILES, '**/node_modules/**', 2);
  if (home && !other) return (await fileIn(vscode.Uri.joinPath(home, '..'), 'party.md')) ?? home;
  if (home) note.needed();
  else void offerCampaign();
  return undefined;
}

async function offerCampaign(): Promise<void> {
  const message = 'Open a note, or start a campaign first.';
  if (await vscode.window.showInformationMessage(message, 'New Campaign'))
    await vscode.commands.executeCommand('rollbook.newCampaign');
}

/** Editors turn [text](command:…) in a message into a link, and these messages quote notes. */
export function warn(message: string): void {
  void vscode.window.showWarningMessage(message.replaceAll('](', '] ('));
}
