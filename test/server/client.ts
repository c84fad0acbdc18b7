// A small editor that speaks real LSP to `rollbook lsp`, and holds its edits to their versions.
import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import {
  createMessageConnection,
  StreamMessageReader,
  StreamMessageWriter,
} from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import { CLI } from '../folder';

export class Client {
  readonly process;
  readonly connection;
  readonly documents = new Map<string, TextDocument>();
  readonly diagnostics = new Map();
  readonly messages = [];
  readonly requests = [];
  readonly shown = [];
  /** The title of the button to press when the server asks something. */
  answer: string | undefined;
  /** Runs just before an edit from the server is looked at. */
  beforeEdit = () => undefined;
  readOnly = false;
  /** How long the editor takes to tell the server of an edit that it has made. */
  echoDelay = 0;
  private readonly echoes = [];
  /** What the editor does with an edit to a note that it has not opened. */
  whenClosed: 'open' | 'save' = 'open';
  /** The questions of guides, and the answers still to give. When they run out, the GM cancels. */
  readonly questions = [];
  picks: string[] = [];

  /** Whether the editor can show a notice that has buttons. */
  hasButtons = true;

  constructor(
    readonly folder: string,
    nodeOptions: string[] = [],
  ) {
    this.process = spawn(process.execPath, [...nodeOptions, CLI, 'lsp']);
    this.connection = createMessageConnection(
      new StreamMessageReader(this.process.stdout),
      new StreamMessageWriter(this.process.stdin),
    );
  }

  async start(initializationOptions = {}, abilities = {}, window = {}, textDocument = {}) {
    const { connection } = this;
    connection.onNotification(
      'textDocument/publishDiagnostics',
      ({ uri, diagnostics }) => void this.diagnostics.set(uri, diagnostics),
    );
    connection.onNotification(
      'window/showMessage',
      ({ message }) => void this.messages.push(message),
    );
    connection.onRequest((method, params) => {
      this.requests.push(method);
      if (method === 'workspace/applyEdit') return this.apply(params.edit);
      if (method === 'window/showDocument') return (this.shown.push(params), { success: true });
      if (method === 'rollbook/ask') {
        this.questions.push(params);
        return this.picks.shift() ?? null;
      }
      if (!params?.actions) return null;
      if (!this.hasButtons) throw new Error('Method not found');
      const answer = this.picks.shift() ?? this.answer;
      return params.actions.find(({ title }) => title.split(' (')[0] === answer) ?? null;
    });
    connection.listen();
    const workspace = {
      workspaceEdit: { documentChanges: true },
      codeLens: { refreshSupport: true },
      ...abilities,
    };
    const workspaceFolders = [{ uri: this.uri(''), name: 'notes' }];
    const result = await connection.sendRequest('initialize', {
      processId: null,
      rootUri: null,
      capabilities: { textDocument, workspace, window: { workDoneProgress: true, ...window } },
      workspaceFolders,
      initializationOptions,
    });
    await connection.sendNotification('initialized', {});
    return result;
  }

  stop() {
    this.echoes.forEach(clearTimeout);
    this.connection.dispose();
    this.process.kill();
  }

  uri(note) {
    return URI.file(path.join(this.folder, note)).toString();
  }

  text(note) {
    return this.documents.get(this.uri(note)).getText();
  }

  open(note, text = readFileSync(path.join(this.folder, note), 'utf8')) {
    const textDocument = {
      uri: this.uri(note),
      languageId: 'markdown',
      version: 1,
      text,
    };
    this.documents.set(
      textDocument.uri,
      TextDocument.create(textDocument.uri, 'markdown', 1, textDocument.text),
    );
    return this.connection.sendNotification('textDocument/didOpen', { textDocument });
  }

  change(uri, contentChanges, delay = 0) {
    const document = this.documents.get(uri);
    const { version } = TextDocument.update(document, contentChanges, document.version + 1);
    const send = () =>
      void this.connection.sendNotification('textDocument/didChange', {
        textDocument: { uri, version },
        contentChanges,
      });
    if (delay > 0) this.echoes.push(setTimeout(send, delay));
    else send();
  }

  /** Types `text` in place of the first `old`, or before it when `keep` is set. */
  type(note, old, text, keep = false) {
    const document = this.documents.get(this.uri(note));
    const at = document.getText().indexOf(old);
    const range = {
      start: document.positionAt(at),
      end: document.positionAt(keep ? at : at + old.length),
    };
    this.change(document.uri, [{ range, text }]);
  }

  ask(method, note, more = {}) {
    return this.connection.sendRequest(`textDocument/${method}`, {
      textDocument: { uri: this.uri(note) },
      ...more,
    });
  }

  async lenses(note, title) {
    return (await this.ask('codeLens', note)).filter(
      ({ command }) => command.title.startsWith(title) && !command.title.startsWith('Roll all'),
    );
  }

  click({ command }) {
    return this.connection.sendRequest('workspace/executeCommand', {
      command: command.command,
      arguments: command.arguments,
    });
  }

  execute(command, argument) {
    return this.click({ command: { command, arguments: [argument] } });
  }

  private apply({ documentChanges: [{ textDocument, edits }] }) {
    this.beforeEdit();
    if (this.readOnly) return { applied: false };
    const { uri, version } = textDocument;
    if (!this.documents.has(uri)) {
      const file = URI.parse(uri).fsPath;
      if (this.whenClosed === 'save') {
        const saved = TextDocument.create(uri, 'markdown', 1, readFileSync(file, 'utf8'));
        writeFileSync(file, TextDocument.applyEdits(saved, edits));
        return { applied: true };
      }
      void this.open(path.relative(this.folder, file));
    }
    if (version !== null && this.documents.get(uri).version !== version) return { applied: false };
    const lastFirst = edits.toReversed().sort((a, b) => b.range.start.line - a.range.start.line);
    this.change(
      textDocument.uri,
      lastFirst.map(({ range, newText }) => ({ range, text: newText })),
      this.echoDelay,
    );
    return { applied: true };
  }
}
