import { readNote } from '../notes/note';
import { parentOf } from '../notes/paths';
import { ignoring, readSettings } from '../state/settings';
import { isCampaignFile, isHiddenFolder, isNote, type Files } from './files';

/** A folder whose `campaign.md` holds a campaign block. */
export interface Root {
  readonly folder: string;
  readonly home: string;
  /** All that decides which notes belong to it. */
  readonly signature: string;
  /** Whether it leaves out a note, or a folder given with a final `/`, that lies below it. */
  excludes(path: string): boolean;
}

/** The one rule for which campaign a note belongs to. */
export class Folders {
  private readonly roots = new Map<string, Promise<Root | undefined>>();

  /** No campaign holds what `isApart` picks, wherever it lies. */
  constructor(
    private readonly files: Files,
    private readonly isApart: (path: string) => boolean,
  ) {}

  rootAt(folder: string): Promise<Root | undefined> {
    const root = this.roots.get(folder) ?? this.readRoot(folder);
    this.roots.set(folder, root);
    return root;
  }

  /** The nearest campaign at or above a folder, whether or not it leaves that folder out. */
  async rootAbove(folder: string | undefined): Promise<Root | undefined> {
    return folder === undefined
      ? undefined
      : ((await this.rootAt(folder)) ?? this.rootAbove(parentOf(folder)));
  }

  async rootOf(path: string): Promise<Root | undefined> {
    const root = isNote(path) ? await this.rootAbove(parentOf(path)) : undefined;
    return root?.excludes(path) ? undefined : root;
  }

  /** Reads the folders again that `changed` picks. Returns whether any campaign's reach has changed. */
  async refresh(changed: (folder: string) => boolean): Promise<boolean> {
    let differs = false;
    for (const [folder, old] of [...this.roots]) {
      if (!changed(folder)) continue;
      this.roots.delete(folder);
      differs = (await old)?.signature !== (await this.rootAt(folder))?.signature || differs;
    }
    return differs;
  }

  /**
   * The notes below a folder that no campaign leaves out: those of `only`, or else all. A shut folder
   * stands for the notes in it, so that it is reported as they would be.
   */
  async notesBelow(folder: string, only?: Root): Promise<string[]> {
    const root = await this.rootAbove(folder);
    if (only && root?.folder !== only.folder) return [];
    const entries = (await this.files.list(folder)).toSorted((a, b) => (a.name < b.name ? -1 : 1));
    const found: string[] = [];
    for (const { name, isFolder, isShut } of entries) {
      const path = `${folder}/${name}`;
      if (isFolder ? isHiddenFolder(name) : !isNote(name)) continue;
      if (root?.excludes(isFolder ? `${path}/` : path)) continue;
      const notes = isFolder && !isShut ? await this.notesBelow(path, only) : [path];
      for (const note of notes) found.push(note);
    }
    return found;
  }

  private async readRoot(folder: string): Promise<Root | undefined> {
    const names = (await this.files.list(folder)).map(({ name }) => name);
    for (const name of names.filter(isCampaignFile).sort()) {
      const home = `${folder}/${name}`;
      const [block] = readNote((await this.files.read(home))?.text ?? '').campaigns;
      if (!block) continue;
      const settings = readSettings(block);
      const ignores = ignoring(settings.ignored);
      const excludes = (path: string): boolean => {
        const below = path.slice(folder.length + 1);
        return (
          path !== home &&
          (this.isApart(path) ||
            below.split('/').slice(0, -1).some(isHiddenFolder) ||
            ignores(below))
        );
      };
      return { folder, home, signature: JSON.stringify([home, settings.ignored]), excludes };
    }
    return undefined;
  }
}
