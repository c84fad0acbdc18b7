import { constants, accessSync, statSync } from 'node:fs';
import { baseName } from '../../features';

const DENIED = new Set(['EACCES', 'EPERM', 'EROFS']);

/** An editor takes an edit to a locked file, and objects only on saving, when the roll has been seen. */
export function whyUnwritable(path: string, isOpen: boolean): string | undefined {
  const locked = `${baseName(path)} is read-only. Make it writable, and try again.`;
  try {
    accessSync(path, constants.W_OK);
    // An administrator is let in everywhere, but the lock was still meant.
    return (statSync(path).mode & 0o222) === 0 ? locked : undefined;
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (DENIED.has(code)) return locked;
    return code === 'ENOENT' && !isOpen
      ? `${baseName(path)} has been deleted or moved. Open another note of the campaign.`
      : undefined;
  }
}
