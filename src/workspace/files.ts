/** The core's only way to the outside. Paths are absolute, with `/` between their parts. */
export interface Files {
  /** Nothing when there is no such file. */
  read(path: string): Promise<FileText | undefined>;
  /** Empty when there is no such folder. */
  list(folder: string): Promise<readonly FolderEntry[]>;
  /** Whether its last listing failed for a cause that may pass. Reading it as a file gives the cause. */
  isUnlisted?(folder: string): boolean;
  /** Whether each read has to be waited for, so that it pays to ask for several at once. */
  isSlow?(folder: string): boolean;
  /** Where a folder is, once links are followed. */
  realFolder?(folder: string): Promise<string>;
}

export interface FileText {
  readonly text: string;
  /** Why the text is not, or not all, what the file holds. */
  readonly trouble?: string;
  /** The file could not be read at all, and another try may succeed. */
  readonly mayPass?: boolean;
}

export interface FolderEntry {
  readonly name: string;
  readonly isFolder: boolean;
  readonly isLink?: boolean;
  /** A folder that may not be listed. Reading it as a file gives the cause. */
  readonly isShut?: boolean;
}

/** What a folder holds, going by the paths of some files. */
export function entriesAmong(paths: Iterable<string>, folder: string): FolderEntry[] {
  const entries = new Map<string, FolderEntry>();
  for (const path of paths) {
    if (!path.startsWith(`${folder}/`)) continue;
    const [name = '', below] = path.slice(folder.length + 1).split('/');
    entries.set(name, { name, isFolder: below !== undefined });
  }
  return [...entries.values()];
}

export function isNote(path: string): boolean {
  return /\.(?:md|markdown)$/i.test(path);
}

export function isCampaignFile(path: string): boolean {
  return /(?:^|\/)campaign\.md$/i.test(path);
}

export function isInHiddenFolder(path: string): boolean {
  return /(?:^|\/)(?:\.[^/]*|node_modules)\//.test(path);
}

export function isHiddenFolder(name: string): boolean {
  return isInHiddenFolder(`${name}/`);
}

/** In bytes on disk, or characters in an editor. The largest real notes are about a quarter of it. */
export const LARGEST_NOTE = 5_000_000;

export const TOO_LARGE: FileText = {
  text: '',
  trouble:
    'This note is over 5 MB, so Rollbook passes over it, and nothing in it counts. Split it into smaller notes.',
};

/** Reading takes memory by the line, however short the line is. */
const MOST_LINES = 100_000;

const TOO_LONG: FileText = {
  text: '',
  trouble:
    'This note has over 100,000 lines, so Rollbook passes over it, and nothing in it counts. Split it into smaller notes.',
};

/** The file, or else why it is too much to read. */
export function withinLimits(file: FileText): FileText {
  const { text } = file;
  if (text.length > LARGEST_NOTE) return TOO_LARGE;
  if (text.length <= MOST_LINES) return file;
  for (const end of ['\n', '\r'])
    for (let [lines, at] = [1, 0]; (at = text.indexOf(end, at) + 1) > 0; lines++)
      if (lines > MOST_LINES) return TOO_LONG;
  return file;
}
