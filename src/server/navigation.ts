import type { Location as Address, ServerCapabilities } from 'vscode-languageserver';
import type { Location } from '../features';
import { rangeOf, type Context } from './context';

export function serveNavigation({ connection, notes }: Context): ServerCapabilities {
  const addressOf = ({ path, span }: Location): Address => ({
    uri: notes.uriOf(path),
    range: rangeOf(span),
  });

  connection.onDefinition(async ({ textDocument, position }) => {
    const language = (await notes.snapshot(textDocument.uri))?.view.language;
    return language?.definitions(position.line, position.character).map(addressOf);
  });

  connection.onReferences(async ({ textDocument, position, context }) => {
    const language = (await notes.snapshot(textDocument.uri))?.view.language;
    const found = await language?.references(
      position.line,
      position.character,
      context.includeDeclaration,
    );
    return found?.map(addressOf);
  });

  return { definitionProvider: true, referencesProvider: true };
}
