import { isUtf8 } from 'node:buffer';
import { accessSync, constants, readFileSync, statSync, type Dirent } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import {
  isWithin,
  LARGEST_NOTE,
  TOO_LARGE,
  type Files,
  type FileText,
  type FolderEntry,
} from '../features';
import { corePath } from './paths';

const ABSENT = new Set(['ENOENT', 'ENOTDIR', 'EISDIR']);
const NOT_UTF_8 = 'This note is not saved as UTF-8. Save it as UTF-8 to play it.';

const SPELL_MS = 4;
let spellBegan = 0;

/** A blocking read of a note costs a fifth of the other kind, so notes are read so, in short spells. */
async function makeWay(): Promise<void> {
  if (performance.now() - spellBegan < SPELL_MS) return;
  await setImmediate();
  spellBegan = performance.now();
}

export const disk: Files = {
  async read(path): Promise<FileText | undefined> {
    await makeWay();
    try {
      if (statSync(path).size > LARGEST_NOTE) return TOO_LARGE;
      const bytes = readFileSync(path);
      const text = bytes.toString();
      if (isUtf8(bytes)) return { text };
      // Read as UTF-8, a note in UTF-16 has a null beside each letter, and so holds no block.
      return { text: bytes.includes(0) ? '' : text, trouble: NOT_UTF_8 };
    } catch (error) {
      const { code = '', message } = error as NodeJS.ErrnoException;
      return ABSENT.has(code)
        ? undefined
        : { text: '', trouble: `This cannot be read, so nothing in it counts: ${message}` };
    }
  },

  async list(folder): Promise<FolderEntry[]> {
    const entries = await readdir(`${folder}/`, { withFileTypes: true }).catch((): Dirent[] => []);
    const found: FolderEntry[] = [];
    for (const entry of entries) {
      const isFolder = entry.isSymbolicLink()
        ? await leadsOnward(folder, entry.name)
        : entry.isDirectory();
      const isShut = isFolder && !mayList(`${folder}/${entry.name}`);
      found.push({ name: entry.name, isFolder, isShut });
    }
    return found;
  },
};

function mayList(folder: string): boolean {
  try {
    accessSync(folder, constants.R_OK);
    return true;
  } catch {
    return false;
  }
}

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
