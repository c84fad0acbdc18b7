import type { ServerCapabilities } from 'vscode-languageserver';
import type { Context } from './context';

export function serveFolding({ connection, notes }: Context): ServerCapabilities {
  connection.onFoldingRanges(async ({ textDocument }) =>
    (await notes.snapshot(textDocument.uri))?.view
      .folds()
      .map(([startLine, endLine]) => ({ startLine, endLine })),
  );
  return { foldingRangeProvider: true };
}
