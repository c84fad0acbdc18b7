// The least that speaks LSP as an editor does, to the server as it is shipped.
import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import {
  createMessageConnection,
  StreamMessageReader,
  StreamMessageWriter,
  type CodeLens,
  type Command,
  type TextEdit,
} from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import type { Generated } from './generate';

/** Loaded into the server, so that it can be asked how much memory it holds, and when it read and wrote. */
const PROBE = `const [reads, writes, now] = [[], [], () => Number(process.hrtime.bigint()) / 1e6];
const [{ emit }, { write }] = [process.stdin, process.stdout];
process.stdin.emit = function (...all) {
  if (all[0] === 'data') reads.push(now());
  return emit.apply(this, all);
};
process.stdout.write = function (...all) {
  writes.push(now());
  return write.apply(this, all);
};
process.on('message', (question) => {
  if (question === 'traffic') return process.send({ reads: reads.splice(0), writes: writes.splice(0) });
  gc();
  process.send({ heap: process.memoryUsage().heapUsed / 2 ** 20, peak: process.resourceUsage().maxRSS / 2 ** 10 });
});`;

/** In ms, by a clock that all processes share. */
export const now = (): number => Number(process.hrtime.bigint()) / 1e6;

export type Trip = readonly [sent: number, answered: number];

export class Editor {
  private readonly server = spawn(
    process.execPath,
    [
      '--expose-gc',
      `--import=data:text/javascript,${encodeURIComponent(PROBE)}`,
      path.resolve('dist/server.js'),
      '--stdio',
    ],
    { stdio: ['pipe', 'pipe', 'inherit', 'ipc'] },
  ) as ChildProcessWithoutNullStreams;
  private readonly connection = createMessageConnection(
    // A server that is stopped in the middle of a message would leave this timer running for ever.
    Object.assign(new StreamMessageReader(this.server.stdout), { partialMessageTimeout: 0 }),
    new StreamMessageWriter(this.server.stdin),
  );
  readonly document: TextDocument;
  progressReports = 0;
  /** When the server's last edit arrived. */
  editedAt = 0;

  constructor(private readonly campaign: Generated) {
    const uri = URI.file(path.join(campaign.folder, campaign.note)).toString();
    this.document = TextDocument.create(uri, 'markdown', 1, campaign.text);
  }

  async start(): Promise<this> {
    const { connection } = this;
    connection.onUnhandledProgress(() => this.progressReports++);
    connection.onRequest((method, params) => {
      if (method !== 'workspace/applyEdit') return null;
      this.editedAt = performance.now();
      const [{ edits }] = (params as { edit: { documentChanges: { edits: TextEdit[] }[] } }).edit
        .documentChanges;
      for (const { range, newText } of edits.toReversed())
        this.type(this.document.offsetAt(range.start), newText, this.document.offsetAt(range.end));
      return { applied: true };
    });
    connection.listen();
    await connection.sendRequest('initialize', {
      processId: null,
      rootUri: null,
      capabilities: {
        workspace: { workspaceEdit: { documentChanges: true } },
        window: { workDoneProgress: true },
      },
      workspaceFolders: [{ uri: URI.file(this.campaign.folder).toString(), name: 'campaign' }],
    });
    await connection.sendNotification('initialized', {});
    return this;
  }

  open(document = this.document): Promise<void> {
    const { uri, languageId, version } = document;
    const textDocument = { uri, languageId, version, text: document.getText() };
    return this.connection.sendNotification('textDocument/didOpen', { textDocument });
  }

  /** Another note of the campaign, to type in. */
  async openBeside(note: string): Promise<TextDocument> {
    const file = path.join(this.campaign.folder, note);
    const document = TextDocument.create(
      URI.file(file).toString(),
      'markdown',
      1,
      readFileSync(file, 'utf8'),
    );
    await this.open(document);
    return document;
  }

  type(from: number, text: string, to = from, document = this.document): void {
    const contentChanges = [
      { range: { start: document.positionAt(from), end: document.positionAt(to) }, text },
    ];
    const { uri, version } = TextDocument.update(document, contentChanges, document.version + 1);
    void this.connection.sendNotification('textDocument/didChange', {
      textDocument: { uri, version },
      contentChanges,
    });
  }

  lenses(): Promise<Required<CodeLens>[]> {
    const textDocument = { uri: this.document.uri };
    return this.connection.sendRequest('textDocument/codeLens', { textDocument });
  }

  hover(offset: number): Promise<unknown> {
    return this.ask('hover', offset);
  }

  completions(offset: number): Promise<unknown> {
    return this.ask('completion', offset);
  }

  /** Any request about a place, or about the 50 lines that end there. */
  ask(method: string, offset: number, more = {}): Promise<unknown> {
    const position = this.document.positionAt(offset);
    return this.connection.sendRequest(`textDocument/${method}`, {
      textDocument: { uri: this.document.uri },
      position,
      range: { start: { line: Math.max(0, position.line - 50), character: 0 }, end: position },
      ...more,
    });
  }

  sheet(name: string): Promise<unknown> {
    return this.connection.sendRequest('rollbook/sheet', { uri: this.document.uri, name });
  }

  sideBar(): Promise<unknown> {
    return this.connection.sendRequest('rollbook/overview', { uri: this.document.uri });
  }

  /** Finding these takes all of the note's problems. */
  fixes(offset: number): Promise<unknown> {
    const start = this.document.positionAt(offset);
    return this.connection.sendRequest('textDocument/codeAction', {
      textDocument: { uri: this.document.uri },
      range: { start, end: start },
      context: { diagnostics: [] },
    });
  }

  async screen(): Promise<void> {
    const params = { uri: this.document.uri };
    const reply = await this.connection.sendRequest<{ error?: string }>('rollbook/screen', params);
    if (reply.error !== undefined) throw new Error(reply.error);
  }

  execute(command: Omit<Command, 'title'>): Promise<unknown> {
    return this.connection.sendRequest('workspace/executeCommand', command);
  }

  /** In MB: the heap after a collection, and the most that the process has held. */
  async memory(): Promise<{ heap: number; peak: number }> {
    this.server.send('memory');
    return (await once(this.server, 'message'))[0];
  }

  /** Of each round trip, the time from the server's first read to its last write. */
  async inServer(trips: readonly Trip[]): Promise<number[]> {
    this.server.send('traffic');
    const [{ reads, writes }] = (await once(this.server, 'message')) as Record<string, number[]>[];
    return trips.map(
      ([sent, answered]) =>
        (writes.findLast((at) => at <= answered) ?? NaN) - (reads.find((at) => at >= sent) ?? NaN),
    );
  }

  stop(): void {
    this.connection.dispose();
    this.server.kill();
  }
}
