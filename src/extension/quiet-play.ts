import * as vscode from 'vscode';
import type { RequestReply } from '../protocol';
import type { Server } from './server';

/** Lenses push a record down after it is written, so it may have been in view and no longer be. */
const SLACK_LINES = 10;

/**
 * Keeps the newest record on show while the GM plays from a view. A note that is scrolled
 * elsewhere is being read, and stays where it is.
 */
function followPlay(written: string): void {
  const lines = written.split('\n');
  const last = lines.at(-1)?.trim() ?? '';
  for (const editor of vscode.window.visibleTextEditors) {
    const at = editor.document.getText().lastIndexOf(last);
    const [top, bottom] = [editor.visibleRanges[0], editor.visibleRanges.at(-1)];
    if (at < 0 || !top || !bottom) continue;
    const { line } = editor.document.positionAt(at);
    if (line < top.start.line || line - lines.length > bottom.end.line + SLACK_LINES) continue;
    const record = new vscode.Range(line, 0, line + 2, 0);
    editor.revealRange(record, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  }
}

/** Plays from a view, which shows the reply itself. */
export async function playQuietly(
  server: Server,
  uri: string,
  request: string,
): Promise<RequestReply> {
  const reply = await server.execute('rollbook.request', { uri, request, quiet: true });
  if ('text' in reply) followPlay(reply.text);
  return reply;
}
