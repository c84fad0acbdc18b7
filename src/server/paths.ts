import { sep } from 'node:path';
import { URI, Utils } from 'vscode-uri';

/** The core's spelling of a path on this system. */
export function corePath(systemPath: string): string {
  return URI.file(systemPath).fsPath.replaceAll(sep, '/').replace(/\/$/, '');
}

/** A note that is not a file gets a path with no folder, so it stands alone. */
export function pathOf(uri: string): string {
  const parsed = URI.parse(uri);
  return parsed.scheme === 'file' ? corePath(parsed.fsPath) : encodeURIComponent(uri);
}

export function uriOf(path: string): string {
  return path.includes('/') ? URI.file(path).toString() : decodeURIComponent(path);
}

export function noteName(uri: string): string {
  return Utils.basename(URI.parse(uri));
}
