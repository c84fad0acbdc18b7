// What stands between the server's edits and the notes.
import * as vscode from 'vscode';
import type { ApplyWorkspaceEditResult, WorkspaceMiddleware } from 'vscode-languageclient';
import { isStored } from './note-kinds';

/**
 * The client checks an edit's version and then applies it asynchronously, so two edits that arrive
 * together both pass. In a queue, the second meets the new version and is rejected.
 */
export function oneEditAtATime(): WorkspaceMiddleware['handleApplyEdit'] {
  let previous: Promise<unknown> = Promise.resolve();
  return (params, next) => {
    const [change] = params.edit.documentChanges ?? [];
    const apply = async (): Promise<ApplyWorkspaceEditResult> => {
      const result = await next(params, new vscode.CancellationTokenSource().token);
      if (result instanceof Error) throw result;
      return result;
    };
    const uri = change && 'textDocument' in change && vscode.Uri.parse(change.textDocument.uri);
    const result = previous.then(() =>
      uri && isStored(uri) ? savedIfClosed(uri, apply) : apply(),
    );
    previous = result.catch(() => undefined);
    return result;
  };
}

function hasTab(uri: vscode.Uri): boolean {
  return vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .some(
      ({ input }) =>
        input instanceof vscode.TabInputText && input.uri.toString() === uri.toString(),
    );
}

/** Nobody would think to save a note that they never opened. One that will not save is shown instead. */
async function savedIfClosed(
  uri: vscode.Uri,
  apply: () => Promise<ApplyWorkspaceEditResult>,
): Promise<ApplyWorkspaceEditResult> {
  const note = await vscode.workspace.openTextDocument(uri);
  const isClosed = !note.isDirty && !hasTab(uri);
  const result = await unlessReadOnly(note, apply);
  if (
    result.applied &&
    isClosed &&
    !(await note.save().then(undefined, () => false)) &&
    note.isDirty
  )
    await vscode.window.showTextDocument(note, { preserveFocus: true, preview: false });
  return result;
}

/**
 * The editor changes a note that it holds read-only, but never marks it unsaved, so the roll would
 * vanish with the tab. That missing mark is the only sign of it that an extension gets.
 */
async function unlessReadOnly(
  note: vscode.TextDocument,
  apply: () => Promise<ApplyWorkspaceEditResult>,
): Promise<ApplyWorkspaceEditResult> {
  const before = note.getText();
  let isMarked = note.isDirty;
  const listener = vscode.workspace.onDidChangeTextDocument(() => (isMarked ||= note.isDirty));
  const result = await apply().finally(() => void listener.dispose());
  if (!result.applied || isMarked || note.getText() === before) return result;

  const undoing = new vscode.WorkspaceEdit();
  undoing.replace(note.uri, new vscode.Range(0, 0, note.lineCount, 0), before);
  await vscode.workspace.applyEdit(undoing);
  return { applied: false, failureReason: 'read-only' };
}
