import {
  CompletionItemKind,
  CompletionTriggerKind,
  type CompletionItem,
  type ServerCapabilities,
} from 'vscode-languageserver';
import type { CompletionKind } from '../features';
import { answer, rangeOf, type Context } from './context';
import { pathOf } from './paths';

const KINDS: Readonly<Record<CompletionKind, CompletionItemKind>> = {
  name: CompletionItemKind.Class,
  verb: CompletionItemKind.Keyword,
  value: CompletionItemKind.Value,
  table: CompletionItemKind.Struct,
  key: CompletionItemKind.Property,
};

/** A typed space opens the next list. Asking for one would mix Markdown's snippets into it. */
const TYPE_A_SPACE = { title: 'Go on', command: 'type', arguments: [{ text: ' ' }] };

export function serveCompletion(context: Context): ServerCapabilities {
  const { connection, notes, client } = context;

  connection.onCompletion(async ({ textDocument, position, context: trigger }) => {
    const asked =
      (trigger?.triggerKind ?? CompletionTriggerKind.Invoked) === CompletionTriggerKind.Invoked;
    const view = (await notes.snapshot(textDocument.uri))?.view;
    const found = view?.language.completions(position.line, position.character, asked) ?? [];
    if (found.length === 0) return null;
    const items = found.map(
      ({ label, kind, span, text, typed, detail, goesOn }, at): CompletionItem => ({
        label,
        kind: KINDS[kind],
        detail,
        labelDetails: detail === undefined ? undefined : { description: detail },
        // Each matches what was typed equally well, so the editor keeps this order.
        filterText: typed || undefined,
        sortText: String(at).padStart(4, '0'),
        textEdit: {
          range: rangeOf(span),
          newText: goesOn && client.isRollbook ? text.trimEnd() : text,
        },
        command: goesOn && client.isRollbook ? TYPE_A_SPACE : undefined,
      }),
    );
    // Asked again at each key, the list can close as soon as the request is whole.
    return { isIncomplete: true, items };
  });

  answer(context, 'rollbook/suggest', async ({ uri, text }) =>
    (await notes.workspace.view(pathOf(uri), text)).language.suggest(text),
  );

  return { completionProvider: { triggerCharacters: [' ', '[', '{'] } };
}
