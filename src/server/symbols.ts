import { SymbolKind, type ServerCapabilities, type SymbolInformation } from 'vscode-languageserver';
import type { NoteSymbol } from '../features';
import type { Context } from './context';

const KINDS: Readonly<Record<NoteSymbol['kind'], SymbolKind>> = {
  character: SymbolKind.Class,
  creature: SymbolKind.Object,
  session: SymbolKind.Namespace,
  table: SymbolKind.Array,
  definition: SymbolKind.Constant,
  rolls: SymbolKind.Event,
};

/** Beyond the end of any line, which the protocol reads as that end. */
const LINE_END = 2 ** 31 - 1;

export function serveSymbols({ connection, notes }: Context): ServerCapabilities {
  const informationOf = ({ name, kind, path, line, next }: NoteSymbol): SymbolInformation => ({
    name,
    kind: KINDS[kind],
    location: {
      uri: notes.uriOf(path),
      range: {
        start: { line, character: 0 },
        end: { line: Math.max(line, next - 1), character: LINE_END },
      },
    },
  });

  connection.onDocumentSymbol(async ({ textDocument }) =>
    (await notes.snapshot(textDocument.uri))?.view.language.symbols().map(informationOf),
  );

  connection.onWorkspaceSymbol(async ({ query }) => {
    const byCampaign = new Map<string, NoteSymbol[]>();
    for (const uri of notes.uris()) {
      const view = (await notes.snapshot(uri))?.view;
      if (view && !byCampaign.has(view.folder ?? uri))
        byCampaign.set(view.folder ?? uri, view.language.campaignSymbols(query));
    }
    return [...byCampaign.values()].flat().map(informationOf);
  });

  return { documentSymbolProvider: { label: 'Rollbook' }, workspaceSymbolProvider: true };
}
