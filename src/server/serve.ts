import {
  CodeActionKind,
  DidChangeConfigurationNotification,
  ErrorCodes,
  ResponseError,
  TextDocumentSyncKind,
  type Connection,
} from 'vscode-languageserver';
import { Workspace } from '../features';
import type { InitializationOptions } from '../protocol';
import type { Context, Handlers } from './context';
import { serveFixes } from './diagnostics';
import { serverFiles } from './files';
import { LastResults, serveForecasts } from './forecasts';
import { serveGuides } from './guides';
import { HeadStarts } from './head-starts';
import { serveHints } from './hints';
import type { Host } from './host';
import { serveHover } from './hover';
import { serveLanguage } from './language';
import { serveLenses } from './lenses';
import { serveLibrary } from './library';
import { OpenNotes } from './open-notes';
import { pathOf } from './paths';
import { PlayQueue } from './play-queue';
import { servePlayers } from './players';
import { servePlays } from './plays';
import { serveProgress } from './progress';
import { serveRefresh } from './refresh';
import { serveRequests } from './requests';
import { serveSettings } from './settings';
import { serveSheets } from './sheets';
import { serveStarters } from './starters';
import { serveWatching } from './watching';

export function serve(connection: Connection, host: Host): void {
  const client: Context['client'] = { capabilities: {}, isRollbook: false };
  const workspace = new Workspace(
    serverFiles({ connection, client, host }, (path) => notes.changedOnDisk([path])),
  );
  const notes: OpenNotes = new OpenNotes(connection, workspace);
  const context: Context = { connection, notes, client, host };

  const watching = serveWatching(context);
  const readSettings = serveSettings(context);
  serveRefresh(context, watching.around);
  serveFixes(context);
  const [lastResults, headStarts] = [new LastResults(), new HeadStarts(context)];
  serveLenses(context, lastResults, headStarts);
  serveHints(context, headStarts);
  serveHover(context);
  serveProgress(context);
  servePlayers(context);
  serveStarters(context);
  const language = serveLanguage(context);
  const queue = new PlayQueue(context);
  const handlers: Handlers = {
    ...servePlays(context, queue),
    ...serveRequests(context, queue),
    ...serveGuides(context, queue),
    ...serveSheets(context, queue),
    ...serveForecasts(context, lastResults, headStarts),
    ...serveLibrary(context, queue),
  };

  connection.onExecuteCommand(({ command, arguments: [argument] = [] }) => {
    const handler = Object.entries(handlers).find(([name]) => name === command)?.[1];
    if (handler && typeof argument === 'object') return handler(argument as never);
    return new ResponseError(
      ErrorCodes.InvalidParams,
      `${command} is not a command, or lacks its argument.`,
    );
  });

  connection.onInitialize(({ capabilities, initializationOptions, workspaceFolders }) => {
    context.client.capabilities = capabilities;
    const options = (initializationOptions ?? {}) as InitializationOptions;
    context.client.isRollbook = options.rollbookClient === true;
    workspace.library = options.library ? pathOf(options.library) : host.library;
    workspace.nearbyNotes.opened = workspaceFolders?.map(({ uri }) => pathOf(uri)) ?? [];
    return {
      serverInfo: { name: 'Rollbook' },
      capabilities: {
        ...language,
        textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
        codeLensProvider: {},
        inlayHintProvider: true,
        hoverProvider: true,
        codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix, CodeActionKind.Empty] },
        executeCommandProvider: { commands: Object.keys(handlers) },
        workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
      },
    };
  });
  connection.onInitialized(() => {
    const { workspaceFolders, didChangeConfiguration } =
      context.client.capabilities.workspace ?? {};
    watching.start();
    void readSettings();
    if (didChangeConfiguration?.dynamicRegistration)
      void connection.client.register(DidChangeConfigurationNotification.type, {
        section: 'rollbook',
      });
    if (!workspaceFolders) return;
    connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      const gone = removed.map(({ uri }) => pathOf(uri));
      const kept = workspace.nearbyNotes.opened.filter((folder) => !gone.includes(folder));
      workspace.nearbyNotes.opened = [...kept, ...added.map(({ uri }) => pathOf(uri))];
      void readSettings();
    });
  });
  connection.listen();
}
