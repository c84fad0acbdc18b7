import * as vscode from 'vscode';
import type { Server } from './server';

/** The command that turns the stat block under the cursor into a character block. */
export function registerStatBlocks(server: Server): vscode.Disposable {
  return vscode.commands.registerCommand('rollbook.convertStatBlock', async () => {
    const editor = vscode.window.activeTextEditor;
    if (!editor) return;
    await server.execute('rollbook.convert', {
      uri: editor.document.uri.toString(),
      version: editor.document.version,
      line: editor.selection.active.line,
    });
  });
}
