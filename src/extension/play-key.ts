import * as vscode from 'vscode';
import type { Notifications } from '../protocol';
import type { Server } from './server';

type Blocks = Notifications['rollbook/rollBlocks']['blocks'];

/**
 * The key that plays the line under the cursor already means "insert line below", so
 * the manifest binds it only while `rollbook.inRollBlock` holds.
 */
export function registerPlayKey(server: Server): vscode.Disposable {
  const blocksByNote = new Map<string, Blocks>();
  let inRollBlock = false;

  function updateContext(): void {
    const editor = vscode.window.activeTextEditor;
    const line = editor?.selection.active.line ?? -1;
    const blocks = (editor && blocksByNote.get(editor.document.uri.toString())) ?? [];
    const inside = blocks.some(([first, last]) => first <= line && line <= last);
    if (inside === inRollBlock) return;
    inRollBlock = inside;
    void vscode.commands.executeCommand('setContext', 'rollbook.inRollBlock', inside);
  }

  return vscode.Disposable.from(
    server.on('rollbook/rollBlocks', ({ uri, blocks }) => {
      blocksByNote.set(uri, blocks);
      updateContext();
    }),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => {
      blocksByNote.delete(uri.toString());
      updateContext();
    }),
    vscode.window.onDidChangeActiveTextEditor(updateContext),
    vscode.window.onDidChangeTextEditorSelection(updateContext),
  );
}
