// Where the server's notes come from: its own disk, or else the editor's file systems.
import type { Files, FileText, FolderEntry } from '../features';
import type { Prompts } from '../protocol';
import type { Context } from './context';
import { mindingBusyFolders } from './busy-folders';
import { textOf, unreadable } from './file-text';
import { isOnDisk, uriOf } from './paths';
import { sleep } from './sleep';

type Asker = Pick<Context, 'connection' | 'client' | 'host'>;

/** A note that could not be read is tried again this soon, and then ever more slowly. */
const [FIRST_WAIT_MS, LONGEST_WAIT_MS] = [500, 15_000];

function editorFiles({ connection, client }: Asker): Files {
  const ask = async <Name extends 'rollbook/readFile' | 'rollbook/listFolder'>(
    name: Name,
    path: string,
  ): Promise<Prompts[Name]['result']> =>
    client.isRollbook ? connection.sendRequest(name, { uri: uriOf(path) }) : null;
  return mindingBusyFolders({
    isSlow: () => true,
    async read(path): Promise<FileText | undefined> {
      try {
        const file = await ask('rollbook/readFile', path);
        if (!file) return undefined;
        return 'error' in file ? unreadable(file.error) : textOf(bytesOf(file.base64));
      } catch (error) {
        return unreadable(String(error));
      }
    },
    list: async (folder): Promise<readonly FolderEntry[]> =>
      (await ask('rollbook/listFolder', folder)) ?? [],
  });
}

function bytesOf(base64: string): Uint8Array {
  const binary = atob(base64);
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}

/** `onReadable` hears of a note that could not be read, once it can be or has gone. */
export function serverFiles(asker: Asker, onReadable: (path: string) => void): Files {
  const [{ disk }, editor] = [asker.host, editorFiles(asker)];
  const filesOf = (path: string): Files => (disk && isOnDisk(path) ? disk : editor);
  const awaited = new Set<string>();

  async function tryAgain(path: string): Promise<void> {
    awaited.add(path);
    for (let wait = FIRST_WAIT_MS; ; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
      await sleep(wait);
      if (!(await filesOf(path).read(path))?.mayPass) break;
    }
    awaited.delete(path);
    onReadable(path);
  }

  return {
    async read(path) {
      const file = await filesOf(path).read(path);
      if (file?.mayPass && !awaited.has(path)) void tryAgain(path);
      return file;
    },
    list: (folder) => filesOf(folder).list(folder),
    isUnlisted: (folder) => filesOf(folder).isUnlisted?.(folder) ?? false,
    isSlow: (folder) => filesOf(folder).isSlow?.(folder) ?? false,
    realFolder: async (folder) => (await filesOf(folder).realFolder?.(folder)) ?? folder,
  };
}
