import type { Context } from './context';
import type { HeadStarts } from './head-starts';

export function serveHints({ connection, notes }: Context, headStarts: HeadStarts): void {
  connection.languages.inlayHint.on(async ({ textDocument, range }) => {
    const view = (await notes.snapshot(textDocument.uri))?.view;
    if (!view) return undefined;
    const hints = view.hints(range.start.line, range.end.line);
    headStarts.linesShown(view, range.start.line, range.end.line);
    return hints.map(({ line, column, text }, at) => ({
      position: { line, character: column },
      label: hints[at - 1]?.line === line && hints[at - 1]?.column === column ? `· ${text}` : text,
      paddingLeft: true,
    }));
  });
}
