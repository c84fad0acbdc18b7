import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  openSync,
  readSync,
  statSync,
  type Dirent,
} from 'node:fs';
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { isWithin, LARGEST_NOTE, TOO_LARGE, type FileText, type FolderEntry } from '../../features';
import { mindingBusyFolders } from '../busy-folders';
import { textOf, unreadable } from '../file-text';
import { corePath } from '../paths';

const ABSENT = new Set(['ENOENT', 'ENOTDIR', 'EISDIR']);
/** What a file gives while a sync tool or a virus scanner holds it, or while it is being fetched. */
const BUSY = new Set([
  'EBUSY',
  'EPERM',
  'EAGAIN',
  'EIO',
  'ETIMEDOUT',
  'EDEADLK',
  'EMFILE',
  'UNKNOWN',
]);
/** How long to wait before each further try. */
export const WAITS_MS = [20, 80, 200, 500];

const SPELL_MS = 4;
let spellBegan = 0;
/** No local disk takes this long over a note, and one that has is not trusted again for a while. */
const [SLOW_MS, WARY_MS] = [100, 60_000];
let waryUntil = 0;

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? '';
const isSlow = (): boolean => performance.now() < waryUntil;

/** A blocking read of a note costs a fifth of the other kind, so notes are read so, in short spells. */
async function makeWay(): Promise<void> {
  if (performance.now() - spellBegan < SPELL_MS) return;
  await setImmediate();
  spellBegan = performance.now();
}

async function patiently<T>(attempt: () => Promise<T>): Promise<T> {
  for (const wait of WAITS_MS) {
    try {
      return await attempt();
    } catch (error) {
      if (!BUSY.has(codeOf(error))) throw error;
      waryUntil = performance.now() + WARY_MS;
      await sleep(wait);
    }
  }
  return attempt();
}

/** A buffer for each of 10,000 notes keeps the garbage collector busy. Only the part that is used takes up memory. */
const scratch = Buffer.allocUnsafeSlow(LARGEST_NOTE + 1);

/** The bytes hold until the next call. */
function readBlocking(path: string, size: number): Uint8Array {
  const file = openSync(path, 'r');
  try {
    let [length, more] = [0, 0];
    do length += more = readSync(file, scratch, length, scratch.length - length, null);
    while (more > 0 && length < size);
    return scratch.subarray(0, length);
  } finally {
    closeSync(file);
  }
}

async function readText(path: string): Promise<FileText> {
  const began = performance.now();
  const { size, blocks } = isSlow() ? await stat(path) : statSync(path);
  if (size > LARGEST_NOTE) return TOO_LARGE;
  // A file that takes up no room is still in the cloud. Windows keeps tiny ones in its index.
  if (blocks === 0 && size > 1_024) waryUntil = began + WARY_MS;
  const bytes = isSlow() ? await readFile(path) : readBlocking(path, size);
  if (performance.now() - began > SLOW_MS) waryUntil = performance.now() + WARY_MS;
  return textOf(bytes);
}

export const disk = mindingBusyFolders({
  isSlow,

  async read(path): Promise<FileText | undefined> {
    await makeWay();
    try {
      return await patiently(() => readText(path));
    } catch (error) {
      return ABSENT.has(codeOf(error)) ? undefined : unreadable((error as Error).message);
    }
  },

  async list(folder): Promise<FolderEntry[]> {
    const entries = await patiently(() => readdir(`${folder}/`, { withFileTypes: true })).catch(
      (error: unknown): Dirent[] => {
        if (BUSY.has(codeOf(error))) throw error;
        return [];
      },
    );
    const found: FolderEntry[] = [];
    for (const entry of entries) {
      const [name, isLink] = [nameOf(entry, folder, entries), entry.isSymbolicLink()];
      const isFolder = isLink ? await leadsOnward(folder, name) : entry.isDirectory();
      found.push({ name, isFolder, isLink, isShut: isFolder && !mayList(`${folder}/${name}`) });
    }
    return found;
  },

  realFolder: (folder) => realpath(`${folder}/`).then(corePath, () => folder),
});

/** macOS often stores `é` as two characters, answers to either spelling, and tells editors of one. */
function nameOf({ name }: Dirent, folder: string, all: readonly Dirent[]): string {
  const composed = name.normalize();
  const isSameFile =
    composed !== name &&
    existsSync(`${folder}/${composed}`) &&
    !all.some((each) => each.name === composed);
  return isSameFile ? composed : name;
}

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
