// The server reads through the editor whatever is not on its own disk. In a browser, that is everything.
import * as vscode from 'vscode';
import type { Prompts } from '../protocol';
import type { Server } from './server';
import { causeOf } from './webview-host';

const ABSENT = ['FileNotFound', 'FileNotADirectory', 'FileIsADirectory'];
/** As many bytes as may safely be one call's arguments. */
const CHUNK = 8_192;

function base64Of(bytes: Uint8Array): string {
  let binary = '';
  for (let at = 0; at < bytes.length; at += CHUNK)
    binary += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  return btoa(binary);
}

function isAbsent(error: unknown): boolean {
  return error instanceof vscode.FileSystemError && ABSENT.includes(error.code);
}

async function readFile(uri: vscode.Uri): Promise<Prompts['rollbook/readFile']['result']> {
  try {
    return { base64: base64Of(await vscode.workspace.fs.readFile(uri)) };
  } catch (error) {
    return isAbsent(error) ? null : { error: causeOf(error) };
  }
}

async function listFolder(uri: vscode.Uri): Promise<Prompts['rollbook/listFolder']['result']> {
  const entries = await vscode.workspace.fs.readDirectory(uri).then(undefined, (error: unknown) => {
    if (isAbsent(error)) return [];
    throw error;
  });
  // The editor does not say where a link leads, so one to a folder could not be told from a loop.
  return entries.map(([name, type]) => ({ name, isFolder: type === vscode.FileType.Directory }));
}

export function registerFileRequests(server: Server): vscode.Disposable {
  return vscode.Disposable.from(
    server.answer('rollbook/readFile', ({ uri }) => readFile(vscode.Uri.parse(uri))),
    server.answer('rollbook/listFolder', ({ uri }) => listFolder(vscode.Uri.parse(uri))),
  );
}
