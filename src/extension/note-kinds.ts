import * as vscode from 'vscode';

/** An old version from git, or a page of the library, is no part of the campaign as it stands. */
export function couldBeNote({ scheme }: vscode.Uri): boolean {
  const { fs, workspaceFolders = [] } = vscode.workspace;
  return (
    ['file', 'untitled', 'vscode-remote'].includes(scheme) ||
    fs.isWritableFileSystem(scheme) === true ||
    workspaceFolders.some(({ uri }) => uri.scheme === scheme)
  );
}

export function isStored(uri: vscode.Uri): boolean {
  return uri.scheme !== 'untitled' && couldBeNote(uri);
}
