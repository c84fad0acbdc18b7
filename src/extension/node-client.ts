// Runs the server as a process. The build for browsers has web-client.ts in this file's place.
import type * as vscode from 'vscode';
import type { BaseLanguageClient, LanguageClientOptions } from 'vscode-languageclient';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';

export function clientOf(script: vscode.Uri, options: LanguageClientOptions): BaseLanguageClient {
  const server = { module: script.fsPath, transport: TransportKind.ipc };
  return new LanguageClient('rollbook', 'Rollbook', server, options);
}
