// A bundle of its own: the client library is most of the extension's code, and a Markdown user
// with nothing to roll never loads it.
import * as vscode from 'vscode';
import {
  ErrorAction,
  ErrorCodes,
  ResponseError,
  type BaseLanguageClient as LanguageClient,
} from 'vscode-languageclient';
import type { Commands, InitializationOptions } from '../protocol';
import { oneEditAtATime } from './applying-edits';
import { DeletedNotes } from './deleted-notes';
import { fileOf, LIBRARY_SCHEME, shownAs } from './library-pages';
import { clientOf } from './node-client';
import { couldBeNote } from './note-kinds';

/** In three minutes. After that, the server starts only when the GM next plays. */
const MOST_RESTARTS = 10;

/** The commands that a link in a hover may run. */
const HOVER_COMMANDS: (keyof Commands)[] = [
  'rollbook.request',
  'rollbook.again',
  'rollbook.step',
  'rollbook.show',
  'rollbook.takeBack',
  'rollbook.correct',
];

const BROKEN_LINE: readonly number[] = [
  ErrorCodes.MessageWriteError,
  ErrorCodes.PendingResponseRejected,
  ErrorCodes.ConnectionInactive,
];
const CUT_SHORT =
  'Rollbook was interrupted. If the note has no new record, nothing was rolled: try again.';

export function isBrokenLine(error: unknown): boolean {
  return error instanceof ResponseError && BROKEN_LINE.includes(error.code);
}

/** Left to itself, the client passes in silence over a command that the server did not live to answer. */
async function carryOut(
  client: LanguageClient,
  command: string,
  args: unknown[],
): Promise<unknown> {
  try {
    return await client.sendRequest('workspace/executeCommand', { command, arguments: args });
  } catch (error) {
    if (!isBrokenLine(error)) throw error;
    const [{ quiet = false } = {}] = args as { quiet?: boolean }[];
    if (!quiet) void vscode.window.showWarningMessage(CUT_SHORT);
    return { error: CUT_SHORT };
  }
}

function announce(client: LanguageClient, note: vscode.TextDocument, isOpen: boolean): void {
  if (!client.isRunning()) return;
  const convert = client.code2ProtocolConverter;
  const sent = isOpen
    ? client.sendNotification('textDocument/didOpen', convert.asOpenTextDocumentParams(note))
    : client.sendNotification('textDocument/didClose', convert.asCloseTextDocumentParams(note));
  // A server that has died is told of every open note when it starts again.
  sent.catch(() => undefined);
}

export function createClient(script: vscode.Uri, library: vscode.Uri): LanguageClient {
  const initializationOptions: InitializationOptions = {
    rollbookClient: true,
    library: library.toString(),
  };
  const deleted = new DeletedNotes(
    (note, isOpen) => announce(client, note, isOpen),
    ({ uri }) => couldBeNote(uri) || uri.scheme === LIBRARY_SCHEME,
  );
  const client: LanguageClient = clientOf(script, {
    // File systems come and go, so the server is simply not told of what is no note.
    documentSelector: [{ language: 'markdown' }],
    initializationOptions,
    uriConverters: {
      code2Protocol: (uri) => fileOf(uri, library).toString(),
      protocol2Code: (uri) => shownAs(vscode.Uri.parse(uri), library),
    },
    markdown: { isTrusted: { enabledCommands: HOVER_COMMANDS } },
    errorHandler: {
      // A write fails when the server has just died. By default the fourth such failure stops
      // the client, and a client that is stopping starts no new server.
      error: () => ({ action: ErrorAction.Continue, handled: true }),
      closed: () => restarts.closed(),
    },
    middleware: {
      ...deleted.middleware,
      executeCommand: (command, args) => carryOut(client, command, args),
      workspace: {
        handleApplyEdit: oneEditAtATime(),
        didChangeWatchedFile: (event, next) => {
          deleted.changed(event.uri);
          return next(event);
        },
      },
    },
  });
  const restarts = client.createDefaultErrorHandler(MOST_RESTARTS);
  return client;
}
