import * as vscode from 'vscode';
import type { CurrentNote } from './current-note';
import type { Server } from './server';

export function registerSideBar(
  server: Server,
  note: CurrentNote,
  extensionUri: vscode.Uri,
): vscode.Disposable {
  return vscode.Disposable.from();
}
