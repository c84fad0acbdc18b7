import * as vscode from 'vscode';
import type { Middleware } from 'vscode-languageclient';
import { isStored } from './note-kinds';

export async function isDeleted(uri: vscode.Uri): Promise<boolean> {
  if (!isStored(uri)) return false;
  return vscode.workspace.fs.stat(uri).then(
    () => false,
    (error: unknown) => error instanceof vscode.FileSystemError && error.code === 'FileNotFound',
  );
}

/**
 * The editor holds on to a deleted note's text, in a tab or out of sight. Unless it has unsaved
 * changes, the server is told that it is closed, so that its records stop counting.
 */
export class DeletedNotes {
  /** Each note that the editor has open, and whether the server is to count it. */
  private readonly counted = new Map<vscode.TextDocument, boolean>();

  readonly middleware: Middleware = {
    didOpen: (document, next) => {
      if (!this.isServed(document)) return Promise.resolve();
      this.counted.set(document, true);
      void this.check(document);
      return next(document);
    },
    didChange: (change, next) =>
      this.counted.get(change.document) ? next(change) : Promise.resolve(),
    didClose: (document, next) =>
      this.counted.delete(document) ? next(document) : Promise.resolve(),
  };

  constructor(
    private readonly tell: (document: vscode.TextDocument, isOpen: boolean) => void,
    private readonly isServed: (document: vscode.TextDocument) => boolean,
  ) {
    // A change with no content means that the note became saved or unsaved.
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (contentChanges.length === 0) void this.check(document);
    });
  }

  /** A file, or a whole folder, was made, changed or removed. */
  changed(address: string): void {
    for (const document of this.counted.keys())
      if (`${document.uri.toString()}/`.startsWith(`${address}/`)) void this.check(document);
  }

  private async check(document: vscode.TextDocument): Promise<void> {
    if (!this.counted.has(document)) return;
    const counts = !(await isDeleted(document.uri)) || document.isDirty;
    if (this.counted.get(document) !== !counts) return;
    this.counted.set(document, counts);
    this.tell(document, counts);
  }
}
