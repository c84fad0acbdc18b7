// A note's address, and the path that the core knows it by. A file goes by its own path. On any other
// file system the first part of the path is the encoded root, as in `vscode-vfs%3A%2F%2Fgithub/me/notes`.
import { URI, Utils } from 'vscode-uri';

const OTHER_ROOT = /^[a-z][\w+.-]*%3A[^/]*/i;

function pathOfFile({ authority, path }: URI): string {
  const whole = authority ? `//${authority}${path}` : path;
  return whole
    .replace(/^\/([a-z]:)/i, (_, drive: string) => drive.toLowerCase())
    .replace(/\/$/, '');
}

/** The core's spelling of a path on this system. */
export function corePath(systemPath: string): string {
  return pathOfFile(URI.file(systemPath));
}

/** An untitled note, or an old version of one, gets a path with no folder, so it stands alone. */
export function pathOf(uri: string): string {
  const parsed = URI.parse(uri);
  const { scheme, authority, path, query, fragment } = parsed;
  if (scheme === 'file') return pathOfFile(parsed);
  if (scheme === 'untitled' || query || fragment || /^[^/]/.test(path))
    return encodeURIComponent(uri);
  return encodeURIComponent(`${scheme}://${authority.toLowerCase()}`) + path.replace(/\/$/, '');
}

export function isOnDisk(path: string): boolean {
  return !OTHER_ROOT.test(path);
}

export function uriOf(path: string): string {
  const root = OTHER_ROOT.exec(path)?.[0];
  // The root of a drive is `e:/`, and `e:` alone is wherever a program last was on it.
  if (root === undefined) return URI.file(path.includes('/') ? path : `${path}/`).toString();
  const address = decodeURIComponent(root);
  if (root === path && !/^[^:]+:\/\/[^/]*$/.test(address)) return address;
  return URI.parse(address)
    .with({ path: path.slice(root.length) || '/' })
    .toString();
}

export function noteName(uri: string): string {
  return Utils.basename(URI.parse(uri));
}
