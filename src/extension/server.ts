import * as vscode from 'vscode';
import type { BaseLanguageClient as LanguageClient } from 'vscode-languageclient';
import type { CommandReply, Commands, Notifications, Prompts, Requests } from '../protocol';
import { couldBeNote } from './note-kinds';

export function isNote({ languageId, uri }: vscode.TextDocument): boolean {
  return languageId === 'markdown' && couldBeNote(uri);
}

/** The server died before it answered. Views hear `rollbook/changed` once it has started again. */
export class Interrupted extends Error {
  constructor() {
    super('Rollbook was interrupted, and is starting again.');
  }
}

/** The language server, seen through the types of the protocol. */
export class Server {
  private client: LanguageClient | undefined;
  private loading: Promise<LanguageClient> | undefined;
  private readonly loaded = new vscode.EventEmitter<LanguageClient>();
  private readonly news = new Map<string, vscode.EventEmitter<unknown>>();

  constructor(
    private readonly script: vscode.Uri,
    private readonly library: vscode.Uri,
  ) {}

  /** Does nothing when the server is already running. */
  start(): void {
    // The client tells the user of a failed start itself.
    void this.load().then((client) => client.start().catch(() => undefined));
  }

  /** A view that only follows the campaign must not be what starts the server. */
  get isRunning(): boolean {
    return this.client?.isRunning() ?? false;
  }

  async stop(): Promise<void> {
    if (this.client?.isRunning()) await this.client.stop();
  }

  on<Method extends keyof Notifications>(
    method: Method,
    listener: (params: Notifications[Method]) => void,
  ): vscode.Disposable {
    // The client keeps one handler for each method, and several views follow the same news.
    let news = this.news.get(method);
    if (!news) {
      const emitter = new vscode.EventEmitter<unknown>();
      this.register((client) =>
        client.onNotification(method, (params: unknown) => emitter.fire(params)),
      );
      this.news.set(method, (news = emitter));
    }
    return news.event((params) => listener(params as Notifications[Method]));
  }

  answer<Method extends keyof Prompts>(
    method: Method,
    handler: (params: Prompts[Method]['params']) => Promise<Prompts[Method]['result']>,
  ): vscode.Disposable {
    return this.register((client) => client.onRequest(method, handler));
  }

  /** Starts the server if need be, as when a sheet is restored with no note open. */
  async request<Method extends keyof Requests>(
    method: Method,
    params: Requests[Method]['params'],
  ): Promise<Requests[Method]['result']> {
    const client = await this.load();
    await client.start();
    try {
      return await client.sendRequest(method, params);
    } catch (error) {
      throw (await import('./language-client.js')).isBrokenLine(error) ? new Interrupted() : error;
    }
  }

  async execute<Name extends keyof Commands>(
    name: Name,
    argument: Commands[Name],
  ): Promise<CommandReply<Name>> {
    // The server's commands exist only once it has started.
    await (await this.load()).start();
    return vscode.commands.executeCommand(name, argument);
  }

  private load(): Promise<LanguageClient> {
    // Waiting a turn lets `activate` finish first, and the Markdown preview waits for that.
    return (this.loading ??= new Promise((resume) => setTimeout(resume)).then(async () => {
      const { createClient } = await import('./language-client.js');
      this.client = createClient(this.script, this.library);
      // A view whose question died with the last server asks again.
      this.client.onDidChangeState(() => {
        if (this.isRunning) this.news.get('rollbook/changed')?.fire(null);
      });
      this.loaded.fire(this.client);
      return this.client;
    }));
  }

  /** Adds a handler to the client, now or when it is loaded, without being what loads it. */
  private register(add: (client: LanguageClient) => vscode.Disposable): vscode.Disposable {
    if (this.client) return add(this.client);
    let registration: vscode.Disposable = this.loaded.event(
      (client) => (registration = add(client)),
    );
    return new vscode.Disposable(() => void registration.dispose());
  }
}
