import { MarkupKind } from 'vscode-languageserver';
import { hoverMarkdown } from '../views/hover';
import { rangeOf, type Context } from './context';

export function serveHover({ connection, notes, client }: Context): void {
  connection.onHover(async ({ textDocument, position }) => {
    const hover = (await notes.snapshot(textDocument.uri))?.view.hover(
      position.line,
      position.character,
    );
    if (!hover) return null;
    return {
      range: rangeOf(hover.span),
      contents: {
        kind: MarkupKind.Markdown,
        value: hoverMarkdown(hover, client.isRollbook ? textDocument.uri : undefined),
      },
    };
  });
}
