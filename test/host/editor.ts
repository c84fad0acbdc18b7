// What the in-host tests do to the editor, through its own API.
import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually } from '../eventually';

export function uriOf(name: string) {
  const folder = vscode.workspace.workspaceFolders?.[0];
  assert.ok(folder, 'no folder is open');
  return vscode.Uri.joinPath(folder.uri, name);
}

export async function writeNote(name: string, text: string) {
  await vscode.workspace.fs.writeFile(uriOf(name), Buffer.from(text));
}

export async function openNote(name: string, text: string) {
  await writeNote(name, text);
  return vscode.window.showTextDocument(uriOf(name), { preview: false });
}

export async function closeEverything() {
  await vscode.workspace.saveAll();
  await vscode.commands.executeCommand('workbench.action.closeAllEditors');
}

export function positionOf(document: vscode.TextDocument, text: string) {
  const offset = document.getText().indexOf(text);
  assert.notEqual(offset, -1, `the note does not hold "${text}"`);
  return document.positionAt(offset);
}

export function lensesOf({ uri }: vscode.TextDocument) {
  return vscode.commands.executeCommand<vscode.CodeLens[]>(
    'vscode.executeCodeLensProvider',
    uri,
    99,
  );
}

/** Waits for the lens, and returns a function that clicks it. */
export function findLens(document: vscode.TextDocument, title: string) {
  return eventually(async () => {
    const commands = (await lensesOf(document)).map((lens) => lens.command);
    const lens = commands.find((command) => command?.title === title);
    assert.ok(lens, `no lens "${title}" among: ${commands.map((command) => command?.title)}`);
    return () => vscode.commands.executeCommand(lens.command, ...(lens.arguments ?? []));
  });
}

export async function clickLens(document: vscode.TextDocument, title: string) {
  const click = await findLens(document, title);
  await click();
}

export async function hintsOf({ uri, lineCount }: vscode.TextDocument) {
  const hints = await vscode.commands.executeCommand<vscode.InlayHint[]>(
    'vscode.executeInlayHintProvider',
    uri,
    new vscode.Range(0, 0, lineCount, 0),
  );
  return hints.map(({ label }) =>
    typeof label === 'string' ? label : label.map(({ value }) => value).join(''),
  );
}
