// Built into a file of its own and loaded only when asked for, so that the other commands start sooner.
import { createConnection } from 'vscode-languageserver/node';
import { serveInNode } from '../server/node/serve';

export function lsp(): void {
  serveInNode(createConnection(process.stdin, process.stdout));
}
