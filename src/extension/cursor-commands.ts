import * as vscode from 'vscode';
import type { Server } from './server';

/** The commands that act on the line under the cursor, as its lens would. */
export function registerCursorCommands(server: Server): vscode.Disposable {
  const atCursor =
    (command: 'rollbook.play' | 'rollbook.convert' | 'rollbook.takeBack' | 'rollbook.correct') =>
    async (): Promise<void> => {
      const editor = vscode.window.activeTextEditor;
      if (!editor) return;
      const { uri, version } = editor.document;
      await server.execute(command, {
        uri: uri.toString(),
        version,
        line: editor.selection.active.line,
      });
    };
  return vscode.Disposable.from(
    vscode.commands.registerCommand('rollbook.playLine', atCursor('rollbook.play')),
    vscode.commands.registerCommand('rollbook.convertStatBlock', atCursor('rollbook.convert')),
    vscode.commands.registerCommand('rollbook.takeBackLine', atCursor('rollbook.takeBack')),
    vscode.commands.registerCommand('rollbook.correctLine', atCursor('rollbook.correct')),
  );
}
