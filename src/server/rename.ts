import {
  LSPErrorCodes,
  ResponseError,
  type ServerCapabilities,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import { inert, rangeOf, textEdit, type Context } from './context';

function refusal(message: string): ResponseError<void> {
  return new ResponseError(LSPErrorCodes.RequestFailed, inert(message));
}

export function serveRename({ connection, notes, client }: Context): ServerCapabilities {
  let changes = 0;
  notes.onChange(() => changes++);

  connection.onPrepareRename(async ({ textDocument, position }) => {
    const language = (await notes.snapshot(textDocument.uri))?.view.language;
    const found = language?.renamable(position.line, position.character);
    if (!found) return null;
    return 'error' in found
      ? refusal(found.error)
      : { range: rangeOf(found.span), placeholder: found.name };
  });

  connection.onRenameRequest(async ({ textDocument, position, newName }) => {
    const versions = new Map<string, number | undefined>();
    const before = changes;
    for (const uri of notes.uris()) versions.set(uri, (await notes.snapshot(uri))?.version);
    const language = (await notes.snapshot(textDocument.uri))?.view.language;
    const renaming = await language?.rename(position.line, position.character, newName);
    if (!renaming) return null;
    if ('error' in renaming) return refusal(renaming.error);
    // A record that was written meanwhile would keep the old name.
    if (changes !== before)
      return refusal('A note changed while the others were read. Rename again.');

    const byNote = [...renaming.edits].map(
      ([path, edits]) => [notes.uriOf(path), edits.map(textEdit)] as const,
    );
    const edit: WorkspaceEdit = client.capabilities.workspace?.workspaceEdit?.documentChanges
      ? {
          documentChanges: byNote.map(([uri, edits]) => ({
            textDocument: { uri, version: versions.get(uri) ?? null },
            edits,
          })),
        }
      : { changes: Object.fromEntries(byNote) };
    return edit;
  });

  return { renameProvider: { prepareProvider: true } };
}
