// Imported only when it is asked for, so that the other commands start sooner.
import { createConnection } from 'vscode-languageserver/node';
import { serve } from '../server/serve';

export function lsp(): void {
  serve(createConnection(process.stdin, process.stdout));
}
