import * as vscode from 'vscode';
import type { LineRef } from '../protocol';
import type { Server } from './server';

function lineUnderCursor({ document, selection }: vscode.TextEditor): LineRef {
  return { uri: document.uri.toString(), version: document.version, line: selection.active.line };
}

/** The commands that act on the line under the cursor, as its lens would. */
export function registerCursorCommands(server: Server): vscode.Disposable {
  async function playLine(): Promise<void> {
    const editor = vscode.window.activeTextEditor;
    // A second press finds the cursor on the empty line that the first one left.
    if (!editor || /^[\s>]*$/.test(editor.document.lineAt(editor.selection.active).text)) return;
    const cursor = await server.execute('rollbook.playAndGoOn', lineUnderCursor(editor));
    if (!cursor || !('line' in cursor)) return;
    const place = new vscode.Position(cursor.line, cursor.column);
    // The edit itself often carries the cursor there, and the GM may be typing on already.
    if (editor.selection.active.line !== cursor.line)
      editor.selection = new vscode.Selection(place, place);
    editor.revealRange(new vscode.Range(place, place));
  }

  const atCursor =
    (command: 'rollbook.convert' | 'rollbook.takeBack' | 'rollbook.correct') =>
    async (): Promise<void> => {
      const editor = vscode.window.activeTextEditor;
      if (editor) await server.execute(command, lineUnderCursor(editor));
    };

  return vscode.Disposable.from(
    vscode.commands.registerCommand('rollbook.playLine', playLine),
    vscode.commands.registerCommand('rollbook.convertStatBlock', atCursor('rollbook.convert')),
    vscode.commands.registerCommand('rollbook.takeBackLine', atCursor('rollbook.takeBack')),
    vscode.commands.registerCommand('rollbook.correctLine', atCursor('rollbook.correct')),
  );
}
