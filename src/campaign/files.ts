/** The core's only way to the outside. Paths are absolute, with `/` between their parts. */
export interface Files {
  /** Nothing when there is no such file. */
  read(path: string): Promise<FileText | undefined>;
  /** Empty when there is no such folder. */
  list(folder: string): Promise<readonly FolderEntry[]>;
}

export interface FileText {
  readonly text: string;
  /** Why the text is not, or not all, what the file holds. */
  readonly trouble?: string;
}

export interface FolderEntry {
  readonly name: string;
  readonly isFolder: boolean;
}

export function parentOf(path: string): string | undefined {
  const slash = path.lastIndexOf('/');
  return slash < 0 ? undefined : path.slice(0, slash);
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(`${folder}/`);
}

export function isNote(path: string): boolean {
  return /\.(?:md|markdown)$/i.test(path);
}

export function isCampaignFile(path: string): boolean {
  return baseName(path).toLowerCase() === 'campaign.md';
}

export function isHiddenFolder(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules';
}

/** In bytes on disk, or characters in an editor. The largest real notes are about a quarter of it. */
export const LARGEST_NOTE = 5_000_000;

export const TOO_LARGE: FileText = {
  text: '',
  trouble:
    'This note is over 5 MB, so Rollbook passes over it, and nothing in it counts. Split it into smaller notes.',
};
