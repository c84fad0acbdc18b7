import { Emitter, TextDocuments, type Connection } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { EditMemory, type NoteView, type Workspace } from '../features';
import { LineTrail } from './line-trail';
import { pathOf, uriOf } from './paths';

export interface Snapshot {
  readonly view: NoteView;
  readonly version: number;
}

/** The notes that the editor has open, kept in step with the core. */
export class OpenNotes {
  private readonly trails = new Map<string, LineTrail>();
  private readonly memories = new Map<string, EditMemory>();
  /** By path, until a note is opened or closed. A session's log asks a hundred times. */
  private readonly addresses = new Map<string, string>();
  private readonly changes = new Emitter<string | undefined>();
  private readonly documents = new TextDocuments<TextDocument>({
    create: (uri, language, version, text) => {
      this.addresses.clear();
      this.trails.set(uri, new LineTrail(version));
      this.memories.set(uri, new EditMemory());
      return TextDocument.create(uri, language, version, text);
    },
    update: (document, changes, version) => {
      const from = document.version;
      for (const change of changes) {
        this.trails.get(document.uri)?.add(from, change, () => document.getText());
        TextDocument.update(document, [change], version);
      }
      return document;
    },
  });

  constructor(
    connection: Connection,
    readonly workspace: Workspace,
  ) {
    this.documents.onDidChangeContent(({ document }) => {
      workspace.edit(pathOf(document.uri), document.getText());
      this.announce(document.uri);
    });
    this.documents.onDidClose(({ document }) => {
      this.addresses.clear();
      this.trails.delete(document.uri);
      this.memories.delete(document.uri);
      workspace.close(pathOf(document.uri));
      this.announce(document.uri);
    });
    this.documents.listen(connection);
  }

  uris(): string[] {
    return this.documents.keys();
  }

  /** The editor's own spelling of a note's address, where it has given one. */
  uriOf(path: string): string {
    const uri =
      this.addresses.get(path) ?? this.uris().find((each) => pathOf(each) === path) ?? uriOf(path);
    this.addresses.set(path, uri);
    return uri;
  }

  trail(uri: string): LineTrail | undefined {
    return this.trails.get(uri);
  }

  memory(uri: string): EditMemory | undefined {
    return this.memories.get(uri);
  }

  /** A view, and the version of the text that it was made from. Nothing when the note is not open. */
  async snapshot(uri: string, request?: string): Promise<Snapshot | undefined> {
    const version = this.documents.get(uri)?.version;
    if (version === undefined) return undefined;
    const view = await this.workspace.view(pathOf(uri), request);
    return this.documents.get(uri)?.version === version
      ? { view, version }
      : this.snapshot(uri, request);
  }

  /** Called with the note that was opened, edited or closed, or with nothing for a change on disk. */
  onChange(listener: (uri?: string) => void): void {
    this.changes.event(listener);
  }

  announce(uri?: string): void {
    this.changes.fire(uri);
  }

  changedOnDisk(paths: readonly string[]): void {
    for (const path of paths) this.workspace.changed(path);
    if (paths.length > 0) this.announce();
  }

  /** Waits, for a while, until the note is no longer at this version. Returns whether it moved on. */
  async leaves(uri: string, version: number, patience: number): Promise<boolean> {
    if (this.documents.get(uri)?.version !== version) return true;
    return new Promise((resolve) => {
      const end = (hasMoved: boolean): void => {
        clearTimeout(timer);
        listener.dispose();
        resolve(hasMoved);
      };
      const timer = setTimeout(() => end(false), patience);
      const listener = this.changes.event((changed) => changed === uri && end(true));
    });
  }
}
