import type { Location as Address, ServerCapabilities } from 'vscode-languageserver';
import type { Location } from '../features';
import { rangeOf, type Context } from './context';
import { pathOf } from './paths';

export function serveNavigation(context: Context): ServerCapabilities {
  const { connection, notes } = context;
  const isInLibrary = (path: string): boolean => notes.workspace.libraryPageAt(path) !== undefined;
  const addressOf = ({ path, span }: Location): Address => ({
    uri: notes.uriOf(path),
    range: rangeOf(span),
  });

  connection.onDefinition(async ({ textDocument, position }) => {
    const language = (await notes.snapshot(textDocument.uri))?.view.language;
    const found = language?.definitions(position.line, position.character);
    if (found?.some(({ path }) => isInLibrary(path)) && !isInLibrary(pathOf(textDocument.uri)))
      context.cameFrom = textDocument.uri;
    return found?.map(addressOf);
  });

  connection.onReferences(async ({ textDocument, position, context: asked }) => {
    const language = (await notes.snapshot(textDocument.uri))?.view.language;
    const found = await language?.references(
      position.line,
      position.character,
      asked.includeDeclaration,
    );
    return found?.map(addressOf);
  });

  return { definitionProvider: true, referencesProvider: true };
}
