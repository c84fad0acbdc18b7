import * as vscode from 'vscode';
import type { CurrentNote } from './current-note';
import type { Server } from './server';

export function registerQuickRoll(server: Server, note: CurrentNote): vscode.Disposable {
  return vscode.Disposable.from();
}
