import * as vscode from 'vscode';
import { isNote } from './server';

/** The note that commands and the side bar are about. It stays while a sheet or the preview has the focus. */
export class CurrentNote implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  private readonly listener = vscode.window.onDidChangeActiveTextEditor(() => this.follow());
  private last: string | undefined;
  readonly onChange = this.changed.event;

  constructor() {
    this.follow();
  }

  get uri(): string | undefined {
    return this.last;
  }

  /** The same, but it tells the GM when there is none. */
  needed(): string | undefined {
    if (this.last === undefined)
      void vscode.window.showInformationMessage('Open a note of the campaign first.');
    return this.last;
  }

  dispose(): void {
    this.listener.dispose();
    this.changed.dispose();
  }

  private follow(): void {
    const editors = [
      vscode.window.activeTextEditor,
      ...(this.last === undefined ? vscode.window.visibleTextEditors : []),
    ];
    const uri = editors
      .find((editor) => editor && isNote(editor.document))
      ?.document.uri.toString();
    if (uri === undefined || uri === this.last) return;
    this.last = uri;
    this.changed.fire();
  }
}
