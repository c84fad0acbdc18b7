import * as vscode from 'vscode';
import { CAMPAIGN_FILES, couldHoldRollbookContent } from './rollbook-content';
import { isNote } from './server';

/** Keeps the search of a long note off the typing path. */
const TYPING_PAUSE_MS = 200;

/** Calls `wake` once, when an open note or the workspace first shows a sign of Rollbook. */
export function whenRollbookContentAppears(wake: () => void): vscode.Disposable {
  let watching = true;
  let pause: NodeJS.Timeout | undefined;
  const campaignFiles = vscode.workspace.createFileSystemWatcher(CAMPAIGN_FILES);
  const listeners = vscode.Disposable.from(
    campaignFiles,
    campaignFiles.onDidCreate(found),
    vscode.workspace.onDidOpenTextDocument(inspect),
    vscode.workspace.onDidChangeTextDocument(({ document }) => {
      if (!isNote(document)) return;
      clearTimeout(pause);
      pause = setTimeout(() => vscode.workspace.textDocuments.forEach(inspect), TYPING_PAUSE_MS);
    }),
  );

  function stopWatching(): void {
    watching = false;
    clearTimeout(pause);
    listeners.dispose();
  }

  function found(): void {
    if (!watching) return;
    stopWatching();
    wake();
  }

  function inspect(document: vscode.TextDocument): void {
    if (watching && isNote(document) && couldHoldRollbookContent(document.getText())) found();
  }

  vscode.workspace.textDocuments.forEach(inspect);
  if (watching) {
    void vscode.workspace.findFiles(CAMPAIGN_FILES, '**/node_modules/**', 1).then((files) => {
      if (files.length > 0) found();
    });
  }
  return new vscode.Disposable(stopWatching);
}
