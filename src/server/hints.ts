import type { Context } from './context';

export function serveHints({ connection, notes }: Context): void {
  connection.languages.inlayHint.on(async ({ textDocument, range }) => {
    const hints = (await notes.snapshot(textDocument.uri))?.view.hints(
      range.start.line,
      range.end.line,
    );
    return hints?.map(({ line, column, text }, at) => ({
      position: { line, character: column },
      label: hints[at - 1]?.line === line && hints[at - 1]?.column === column ? `· ${text}` : text,
      paddingLeft: true,
    }));
  });
}
