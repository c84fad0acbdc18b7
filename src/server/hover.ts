import {
  MarkupKind,
  type CancellationToken,
  type Hover,
  type HoverParams,
  type MarkupContent,
} from 'vscode-languageserver';
import { hoverMarkdown } from '../views/hover';
import { asPlainText, withoutPictures } from '../views/hover-text';
import { rangeOf, type Context } from './context';
import { withOfferedLinks } from './offers';
import { pathOf } from './paths';

const PARTIAL =
  '\n\n_Rollbook is still reading the campaign, so this leaves out what other notes have changed._';

export function serveHover({ connection, notes, client }: Context): void {
  async function answer(params: HoverParams, token: CancellationToken): Promise<Hover | null> {
    const {
      textDocument: { uri },
      position,
    } = params;
    const isCancelled = (): boolean => token.isCancellationRequested || !notes.trail(uri);
    if (isCancelled()) return null;
    const { view, isPartial } = await notes.workspace.glance(pathOf(uri));
    const done = await view.hovers.inSlices(position.line, position.character, isCancelled);
    if (!done) return answer(params, token);
    const hover = done.value;
    if (!hover) return null;
    const markdown = hoverMarkdown(hover, client.isRollbook ? uri : undefined);
    const hasLinks = client.isRollbook && !isPartial && hover.content.kind === 'record';
    const snapshot = hasLinks && (await notes.snapshot(uri));
    const value = snapshot
      ? withOfferedLinks(markdown, snapshot, uri, position.line)
      : markdown + (isPartial ? PARTIAL : '');
    return { range: rangeOf(hover.span), contents: contentsFor(client, value) };
  }
  connection.onHover(answer);
}

function contentsFor(
  { isRollbook, capabilities }: Context['client'],
  markdown: string,
): MarkupContent {
  if (capabilities.textDocument?.hover?.contentFormat?.includes(MarkupKind.Markdown) === false)
    return { kind: MarkupKind.PlainText, value: asPlainText(markdown) };
  return { kind: MarkupKind.Markdown, value: isRollbook ? markdown : withoutPictures(markdown) };
}
