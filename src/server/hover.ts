import { MarkupKind, type MarkupContent } from 'vscode-languageserver';
import { hoverMarkdown } from '../views/hover';
import { asPlainText, withoutPictures } from '../views/hover-text';
import { rangeOf, type Context } from './context';
import { withOfferedLinks } from './offers';
import { pathOf } from './paths';

const PARTIAL =
  '\n\n_Rollbook is still reading the campaign, so this leaves out what other notes have changed._';

export function serveHover({ connection, notes, client }: Context): void {
  connection.onHover(async ({ textDocument: { uri }, position }) => {
    if (!notes.trail(uri)) return null;
    const { view, isPartial } = await notes.workspace.glance(pathOf(uri));
    const hover = view.hover(position.line, position.character);
    if (!hover) return null;
    const markdown = hoverMarkdown(hover, client.isRollbook ? uri : undefined);
    const hasLinks = client.isRollbook && !isPartial && hover.content.kind === 'record';
    const snapshot = hasLinks && (await notes.snapshot(uri));
    const value = snapshot
      ? withOfferedLinks(markdown, snapshot, uri, position.line)
      : markdown + (isPartial ? PARTIAL : '');
    return { range: rangeOf(hover.span), contents: contentsFor(client, value) };
  });
}

function contentsFor(
  { isRollbook, capabilities }: Context['client'],
  markdown: string,
): MarkupContent {
  if (capabilities.textDocument?.hover?.contentFormat?.includes(MarkupKind.Markdown) === false)
    return { kind: MarkupKind.PlainText, value: asPlainText(markdown) };
  return { kind: MarkupKind.Markdown, value: isRollbook ? markdown : withoutPictures(markdown) };
}
