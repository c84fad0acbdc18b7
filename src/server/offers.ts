// What a line offers, for the lines that have no lenses and the editors that show none.
import {
  CodeActionTriggerKind,
  type CodeAction,
  type CodeActionParams,
  type Command,
} from 'vscode-languageserver';
import { commandLink } from '../views/markdown';
import type { Context } from './context';
import { commandOf } from './lenses';
import type { Snapshot } from './open-notes';

function commandsAt({ view, version }: Snapshot, uri: string, line: number): Command[] {
  return view.offers(line).map((lens) => commandOf(lens, uri, version));
}

/** VS Code asks wherever the cursor rests, and would draw a light bulb on every line. */
export function isUnbidden({ client }: Context, { context }: CodeActionParams): boolean {
  return client.isRollbook && context.triggerKind === CodeActionTriggerKind.Automatic;
}

export async function offeredActions(
  context: Context,
  params: CodeActionParams,
): Promise<CodeAction[]> {
  const [
    { notes, client },
    {
      textDocument: { uri },
      range,
      context: { only },
    },
  ] = [context, params];
  const snapshot =
    isUnbidden(context, params) || only?.every(Boolean) ? undefined : await notes.snapshot(uri);
  const commands = snapshot ? commandsAt(snapshot, uri, range.start.line) : [];
  // Only VS Code has links in its hovers, where dice in prose and the rows of a table are rolled.
  const request = client.isRollbook
    ? undefined
    : snapshot?.view.requestAt(range.start.line, range.start.character);
  const isOffered = commands.some(
    (each) => (each.arguments?.[0] as { request?: string }).request === request,
  );
  if (request !== undefined && !isOffered)
    commands.push({
      title: `Roll: ${request}`,
      command: 'rollbook.request',
      arguments: [{ uri, request }],
    });
  return commands.map((command) => ({ title: command.title, command }));
}

/** A record's hover with a row of links under its first paragraph, where it needs no scrolling. */
export function withOfferedLinks(
  markdown: string,
  snapshot: Snapshot,
  uri: string,
  line: number,
): string {
  const links = commandsAt(snapshot, uri, line).map(({ title, command, arguments: all = [] }) =>
    commandLink(title, command, all[0] as object),
  );
  const paragraphs = markdown.split('\n\n');
  return links.length > 0 ? paragraphs.toSpliced(1, 0, links.join(' · ')).join('\n\n') : markdown;
}
