import type { Files } from '../features';

/** What the server needs from the place where it runs. A browser's worker has none of it. */
export interface Host {
  /** The machine's own files. Any others are asked of the editor. */
  readonly disk?: Disk;
  /** The folder of the library's pages, where the editor names none. */
  readonly library?: string;
}

export interface Disk extends Files {
  /** The sentence that says why an edit to this note would be lost. */
  whyUnwritable(path: string, isOpen: boolean): string | undefined;
  /** From now on, reports each change to a note or a folder in any folder that is listed. */
  watch(onChange: (path: string) => void): void;
}
