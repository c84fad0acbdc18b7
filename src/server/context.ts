import type { ClientCapabilities, Connection, Range, TextEdit } from 'vscode-languageserver';
import type { Edit, LensChoice, Span } from '../features';
import type { CommandReply, Commands, Notifications, Requests } from '../protocol';
import type { Host } from './host';
import type { OpenNotes } from './open-notes';

/** What each feature of the server is given. */
export interface Context {
  readonly connection: Connection;
  readonly host: Host;
  readonly notes: OpenNotes;
  /** Filled in by `initialize`, and from the editor's settings. */
  readonly client: { capabilities: ClientCapabilities; isRollbook: boolean; lenses?: LensChoice };
  /** The note from which the GM last went to the library. */
  cameFrom?: string;
  /** When a record was last written, by `Date.now()`. */
  lastPlay?: number;
}

export type Handlers = {
  [Name in keyof Commands]: (argument: Commands[Name]) => Promise<CommandReply<Name>>;
};

export function notify<Name extends keyof Notifications>(
  { connection, client }: Context,
  name: Name,
  params: Notifications[Name],
): void {
  if (client.isRollbook) void connection.sendNotification(name, params);
}

export function answer<Name extends keyof Requests>(
  { connection }: Context,
  name: Name,
  handler: (params: Requests[Name]['params']) => Promise<Requests[Name]['result']>,
): void {
  connection.onRequest(name, handler);
}

/** A notice that needs no answer, so that nothing waits for the GM to dismiss it. */
export function tell({ connection }: Context, type: 'warning' | 'info', message: string): void {
  void connection.sendNotification('window/showMessage', {
    type: type === 'warning' ? 2 : 3,
    message: inert(message),
  });
}

/** Editors turn [text](command:…) in a message into a link, and messages quote notes. */
export function inert(message: string): string {
  return message.replaceAll('](', '] (');
}

export function rangeOf({ line, start, end }: Span): Range {
  return { start: { line, character: start }, end: { line, character: end } };
}

export function textEdit(edit: Edit): TextEdit {
  const end = { line: edit.endLine ?? edit.line, character: edit.end };
  return { range: { ...rangeOf(edit), end }, newText: edit.text };
}
