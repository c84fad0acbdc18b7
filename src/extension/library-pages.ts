// The library's pages are files, which the editor is shown under a scheme that cannot be edited.
import * as vscode from 'vscode';

export const LIBRARY_SCHEME = 'rollbook-library';

export function fileOf(uri: vscode.Uri, folder: vscode.Uri): vscode.Uri {
  return uri.scheme === LIBRARY_SCHEME ? vscode.Uri.joinPath(folder, uri.path) : uri;
}

export function shownAs(uri: vscode.Uri, folder: vscode.Uri): vscode.Uri {
  const [address, within] = [uri.toString(), `${folder.toString()}/`];
  return address.startsWith(within)
    ? vscode.Uri.parse(`${LIBRARY_SCHEME}:/${address.slice(within.length)}`)
    : uri;
}

export function registerLibraryPages(folder: vscode.Uri): vscode.Disposable {
  return vscode.workspace.registerTextDocumentContentProvider(LIBRARY_SCHEME, {
    provideTextDocumentContent: async (uri) =>
      new TextDecoder().decode(await vscode.workspace.fs.readFile(fileOf(uri, folder))),
  });
}
