import * as vscode from 'vscode';
import {
  LanguageClient,
  TransportKind,
  type WorkspaceMiddleware,
} from 'vscode-languageclient/node';
import type {
  CommandReply,
  Commands,
  InitializationOptions,
  Notifications,
  Prompts,
  Requests,
} from '../protocol';

const NOTES = [
  { language: 'markdown', scheme: 'file' },
  { language: 'markdown', scheme: 'untitled' },
];

export function isNote(document: vscode.TextDocument): boolean {
  return vscode.languages.match(NOTES, document) > 0;
}

/**
 * The client checks an edit's version and then applies it asynchronously, so two edits that arrive
 * together both pass. In a queue, the second meets the new version and is rejected.
 */
function oneEditAtATime(): WorkspaceMiddleware['handleApplyEdit'] {
  let previous: Promise<unknown> = Promise.resolve();
  return (params, next) => {
    const result = previous.then(() => next(params, new vscode.CancellationTokenSource().token));
    previous = result.catch(() => undefined);
    return result;
  };
}

/** The language server's process, seen through the types of the protocol. */
export class Server {
  private readonly client: LanguageClient;
  private readonly news = new Map<string, vscode.EventEmitter<unknown>>();

  constructor(module: string) {
    const initializationOptions: InitializationOptions = { rollbookClient: true };
    this.client = new LanguageClient(
      'rollbook',
      'Rollbook',
      { module, transport: TransportKind.ipc },
      {
        documentSelector: NOTES,
        initializationOptions,
        markdown: { isTrusted: { enabledCommands: ['rollbook.request'] } },
        middleware: { workspace: { handleApplyEdit: oneEditAtATime() } },
      },
    );
  }

  /** Does nothing when the server is already running. */
  start(): void {
    // The client tells the user of a failed start itself.
    this.client.start().catch(() => undefined);
  }

  /** A view that only follows the campaign must not be what starts the server. */
  get isRunning(): boolean {
    return this.client.isRunning();
  }

  async stop(): Promise<void> {
    if (this.client.isRunning()) await this.client.stop();
  }

  on<Method extends keyof Notifications>(
    method: Method,
    listener: (params: Notifications[Method]) => void,
  ): vscode.Disposable {
    // The client keeps one handler for each method, and several views follow the same news.
    let news = this.news.get(method);
    if (!news) {
      const emitter = new vscode.EventEmitter<unknown>();
      this.client.onNotification(method, (params: unknown) => emitter.fire(params));
      this.news.set(method, (news = emitter));
    }
    return news.event((params) => listener(params as Notifications[Method]));
  }

  answer<Method extends keyof Prompts>(
    method: Method,
    handler: (params: Prompts[Method]['params']) => Promise<Prompts[Method]['result']>,
  ): vscode.Disposable {
    return this.client.onRequest(method, handler);
  }

  /** Starts the server if need be, as when a sheet is restored with no note open. */
  request<Method extends keyof Requests>(
    method: Method,
    params: Requests[Method]['params'],
  ): Promise<Requests[Method]['result']> {
    return this.client.sendRequest(method, params);
  }

  async execute<Name extends keyof Commands>(
    name: Name,
    argument: Commands[Name],
  ): Promise<CommandReply<Name>> {
    // The server's commands exist only once it has started.
    await this.client.start();
    return vscode.commands.executeCommand(name, argument);
  }
}
