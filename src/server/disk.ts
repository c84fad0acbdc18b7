import { isUtf8 } from 'node:buffer';
import type { Dirent } from 'node:fs';
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import {
  isWithin,
  LARGEST_NOTE,
  TOO_LARGE,
  type Files,
  type FileText,
  type FolderEntry,
} from '../campaign';
import { corePath } from './paths';

const ABSENT = new Set(['ENOENT', 'ENOTDIR', 'EISDIR']);

export const disk: Files = {
  async read(path): Promise<FileText | undefined> {
    try {
      if ((await stat(path)).size > LARGEST_NOTE) return TOO_LARGE;
      const bytes = await readFile(path);
      const text = bytes.toString();
      return isUtf8(bytes)
        ? { text }
        : { text, trouble: 'This note is not saved as UTF-8. Save it as UTF-8 to play it.' };
    } catch (error) {
      const { code = '', message } = error as NodeJS.ErrnoException;
      return ABSENT.has(code)
        ? undefined
        : { text: '', trouble: `This note cannot be read: ${message}` };
    }
  },

  async list(folder): Promise<FolderEntry[]> {
    const entries = await readdir(`${folder}/`, { withFileTypes: true }).catch((): Dirent[] => []);
    return Promise.all(
      entries.map(async (entry) => ({
        name: entry.name,
        isFolder: entry.isSymbolicLink()
          ? await leadsOnward(folder, entry.name)
          : entry.isDirectory(),
      })),
    );
  },
};

/** Whether a link leads to a folder, other than one that it is itself inside. */
async function leadsOnward(folder: string, name: string): Promise<boolean> {
  try {
    const [here, there] = await Promise.all([
      realpath(`${folder}/`),
      realpath(`${folder}/${name}`),
    ]);
    return (await stat(there)).isDirectory() && !isWithin(corePath(here), corePath(there));
  } catch {
    return false;
  }
}
