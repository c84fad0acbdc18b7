import * as vscode from 'vscode';
import { Utils } from 'vscode-uri';
import type { ShownOverview } from '../protocol';
import type { CurrentNote } from './current-note';
import { createNote, filesIn, showNote, startingNote, warn } from './note-files';
import type { Server } from './server';
import { announcedBy, preparedNote, sessionFileName } from './session-names';

const HEADING = /^ {0,3}(#{1,6})\s+(.*)/;
const WAITING = /^[\s>]*new\s+session(?:\s+\d+)?\s*(?:#\s.*)?$/im;

export async function newSession(server: Server, note: CurrentNote): Promise<void> {
  const from = await startingNote(note);
  if (!from) return;
  const overview = await server.request('rollbook/overview', { uri: from.toString() });
  const { session, started, sessionNote, log, campaign } = overview;
  if (sessionNote !== undefined && log.every(({ isStep }, index) => isStep || index === 0)) {
    vscode.window.setStatusBarMessage(`Session ${session} has no rolls yet, so it goes on.`, 5000);
    return openFreshLine(overview);
  }

  const next = started ? session + 1 : 1;
  const { document, isNew } =
    campaign === undefined
      ? { document: await vscode.workspace.openTextDocument(from), isNew: false }
      : await noteFor(next, from, campaign, sessionNote);
  const editor = await showNote(document.uri);
  const error = await start(server, editor, next, campaign === undefined);
  if (error !== undefined) return warn(error);
  const now = await server.request('rollbook/overview', { uri: document.uri.toString() });
  if (now.session === next) await openFreshLine(now);
  if (isNew) await document.save();
}

async function noteFor(
  session: number,
  from: vscode.Uri,
  campaign: string,
  sessionNote: string | undefined,
): Promise<{ document: vscode.TextDocument; isNew: boolean }> {
  const nameOf = (uri: vscode.Uri): string => Utils.basename(uri);
  if (announcedBy(nameOf(from)) === session)
    return { document: await vscode.workspace.openTextDocument(from), isNew: false };
  const last = sessionNote === undefined ? undefined : vscode.Uri.parse(sessionNote);
  const folder = last ? vscode.Uri.joinPath(last, '..') : vscode.Uri.parse(campaign);
  const name = sessionFileName(session, last && nameOf(last));
  const prepared = preparedNote(session, name, await filesIn(folder));
  const document = await (prepared === undefined
    ? createNote(folder, name, `# Session ${session}\n`)
    : vscode.workspace.openTextDocument(vscode.Uri.joinPath(folder, prepared)));
  return { document, isNew: prepared === undefined };
}

/** Returns why the session could not be started, unless the server has said so itself. */
async function start(
  server: Server,
  editor: vscode.TextEditor,
  session: number,
  standsAlone: boolean,
): Promise<string | undefined> {
  const { document } = editor;
  const [uri, text] = [document.uri.toString(), document.getText()];
  const headings = text.split(/\r?\n/).flatMap((each, line) => {
    const [, marks, title = ''] = HEADING.exec(each) ?? [];
    const announced = announcedBy(title);
    return announced === undefined ? [] : { line, marks, announced };
  });
  const heading = headings.find(({ announced }) => announced === session);
  const isAnnounced = heading || announcedBy(Utils.basename(document.uri)) === session;

  // Where the GM has prepared the place, a record at the end of the note would be astray.
  if (isAnnounced && (standsAlone || WAITING.test(text))) {
    const line = heading?.line ?? 0;
    await server.execute('rollbook.startSession', {
      uri,
      version: document.version,
      line,
      session,
    });
    return undefined;
  }

  const end = document.positionAt(text.length);
  if (standsAlone) {
    const gap = text.trim() === '' || /\n\r?\n$/.test(text) ? '' : end.character ? '\n\n' : '\n';
    const title = `${headings.at(-1)?.marks ?? '##'} Session ${session}`;
    await editor.edit((edit) => edit.insert(end, `${gap}${title}\n`));
  }
  const added = new vscode.Range(end, document.positionAt(document.getText().length));
  const { version } = document;
  const request = `new session ${session}`;
  const reply = await server.execute('rollbook.request', { uri, request, quiet: true });
  if (!('error' in reply)) return undefined;
  if (standsAlone && document.version === version) await editor.edit((edit) => edit.delete(added));
  return reply.error;
}

/** Puts the cursor on an empty line under the session's last record. */
async function openFreshLine({ log }: ShownOverview): Promise<void> {
  const last = log.at(-1);
  if (!last) return;
  const editor = await showNote(vscode.Uri.parse(last.uri));
  const { document } = editor;
  const record = document.lineAt(last.line);
  const isFresh =
    last.line + 1 < document.lineCount && /^[\s>]*$/.test(document.lineAt(last.line + 1).text);
  if (!isFresh) {
    const opening = log.findLast(({ isStep }) => !isStep) ?? last;
    const margin = /^[\s>]*/.exec(document.lineAt(opening.line).text)?.[0] ?? '';
    await editor.edit((edit) => edit.insert(record.range.end, `\n${margin}`), {
      undoStopBefore: false,
      undoStopAfter: true,
    });
  }
  const { end } = document.lineAt(last.line + 1).range;
  editor.selection = new vscode.Selection(end, end);
  editor.revealRange(editor.selection, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}
