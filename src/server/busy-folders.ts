// A folder that cannot be listed just now must not pass for an empty one.
import type { Files, FileText, FolderEntry } from '../features';
import { unreadable } from './file-text';

/** The `list` that is given rejects when a folder is busy. */
export function mindingBusyFolders(files: Files): Files {
  const causes = new Map<string, string>();

  async function list(folder: string): Promise<readonly FolderEntry[]> {
    try {
      const entries = await files.list(folder);
      causes.delete(folder);
      return entries;
    } catch (error) {
      causes.set(folder, error instanceof Error ? error.message : String(error));
      return [];
    }
  }

  /** Each time tells of the try before it, so that a folder which has just come free is still looked into. */
  async function readFolder(folder: string, cause: string): Promise<FileText> {
    await list(folder);
    return unreadable(cause);
  }

  return {
    ...files,
    list,
    isUnlisted: (folder) => causes.has(folder),
    read(path) {
      const cause = causes.get(path);
      return cause === undefined ? files.read(path) : readFolder(path, cause);
    },
  };
}
