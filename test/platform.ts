// What differs between the systems that the tests run on.
import { symlinkSync } from 'node:fs';
import path from 'node:path';
import { folderWith } from './folder';

/** Windows has no named pipes among its files, no POSIX modes or limits, and no signal but a kill. */
export const IS_POSIX = process.platform !== 'win32';

/** Windows lets only an administrator, or Developer Mode, link to a file. */
export function canLinkFiles() {
  const folder = folderWith({ file: '' });
  try {
    symlinkSync('file', path.join(folder, 'link'));
    return true;
  } catch (error) {
    if (IS_POSIX) throw error;
    return false;
  }
}

/** The keys of package.json, as Playwright spells them. */
export const KEYS = {
  darwin: { quickRoll: 'Control+Meta+R', nextTurn: 'Control+Meta+N' },
  win32: { quickRoll: 'Alt+Q', nextTurn: 'Alt+N' },
}[process.platform] ?? { quickRoll: 'Control+Alt+R', nextTurn: 'Control+Alt+N' };
