import { constants, accessSync, statSync } from 'node:fs';
import { URI } from 'vscode-uri';
import { noteName } from './paths';

const DENIED = new Set(['EACCES', 'EPERM', 'EROFS']);

/** An editor takes an edit to a locked file, and objects only on saving, when the roll has been seen. */
export function whyUnwritable(uri: string, isOpen: boolean): string | undefined {
  const { scheme, fsPath } = URI.parse(uri);
  if (scheme !== 'file') return undefined;
  const locked = `${noteName(uri)} is read-only. Make it writable, and try again.`;
  try {
    accessSync(fsPath, constants.W_OK);
    // An administrator is let in everywhere, but the lock was still meant.
    return (statSync(fsPath).mode & 0o222) === 0 ? locked : undefined;
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (DENIED.has(code)) return locked;
    return code === 'ENOENT' && !isOpen
      ? `${noteName(uri)} has been deleted or moved. Open another note of the campaign.`
      : undefined;
  }
}
