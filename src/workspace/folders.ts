import { readNote } from '../notes/note';
import { isWithin, parentOf } from '../notes/paths';
import { ignoring, readSettings } from '../state/settings';
import { isCampaignFile, isHiddenFolder, isInHiddenFolder, isNote, type Files } from './files';
import { walkFolders } from './folder-walk';

/** A folder whose `campaign.md` holds a campaign block. */
export interface Root {
  readonly folder: string;
  readonly home: string;
  /** All that decides which notes belong to it. */
  readonly signature: string;
  /** Whether it leaves out a note, or a folder given with a final `/`, that lies below it. */
  excludes(path: string): boolean;
}

type Listing = ReturnType<Files['list']>;

/** The one rule for which campaign a note belongs to. */
export class Folders {
  private readonly roots = new Map<string, Promise<Root | undefined>>();

  /** No campaign holds what `isApart` picks, wherever it lies. */
  constructor(
    private readonly files: Files,
    private readonly isApart: (path: string) => boolean,
  ) {}

  /** `listing` is the folder's own, if it has just been asked for. */
  rootAt(folder: string, listing?: Listing): Promise<Root | undefined> {
    const root = this.roots.get(folder) ?? this.readRoot(folder, listing);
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
   * The notes below a folder that no campaign leaves out: those of `only`, or else all. A shut or busy folder
   * stands for the notes in it, so that it is reported as they would be.
   */
  async notesBelow(folder: string, only?: Root): Promise<string[]> {
    const found: string[] = [];
    const hasLinks = await walkFolders(this.files, folder, async (each) => {
      const listing = this.files.list(each);
      const root = (await this.rootAt(each, listing)) ?? (await this.rootAbove(parentOf(each)));
      if (only && root?.folder !== only.folder) return [];
      const entries = (await listing)
        .filter(({ name, isFolder }) => (isFolder ? !isHiddenFolder(name) : isNote(name)))
        .filter(({ name, isFolder }) => !root?.excludes(`${each}/${name}${isFolder ? '/' : ''}`))
        .sort((a, b) => (a.name < b.name ? -1 : 1));
      if (this.files.isUnlisted?.(each)) found.push(each);
      for (const { name, isFolder, isShut } of entries)
        if (!isFolder || isShut) found.push(`${each}/${name}`);
      return entries.filter(({ isFolder, isShut }) => isFolder && !isShut);
    });
    // Only a walk from the top can tell whether a linked folder already counts under another name.
    if (
      only &&
      folder !== only.folder &&
      found.length > 0 &&
      (hasLinks || (await this.isLinked(folder, only)))
    )
      return (await this.notesBelow(only.folder, only)).filter((path) => isWithin(path, folder));
    // In the order of a walk by name, whatever order the links were followed in.
    return found
      .map((path) => ({ path, key: path.replaceAll('/', '\0') }))
      .sort((a, b) => (a.key < b.key ? -1 : 1))
      .map(({ path }) => path);
  }

  private async isLinked(folder: string, root: Root): Promise<boolean> {
    const [top, real] = await Promise.all(
      [root.folder, folder].map(async (each) => (await this.files.realFolder?.(each)) ?? each),
    );
    return real !== `${top ?? ''}${folder.slice(root.folder.length)}`;
  }

  private async readRoot(
    folder: string,
    listing = this.files.list(folder),
  ): Promise<Root | undefined> {
    const names = (await listing).map(({ name }) => name);
    // A folder that is busy may still give up a file that is asked for by name.
    const isBusy = this.files.isUnlisted?.(folder) === true && !names.some(isCampaignFile);
    for (const name of isBusy ? ['campaign.md'] : names.filter(isCampaignFile).sort()) {
      const home = `${folder}/${name}`;
      const file = await this.files.read(home);
      const [block] = readNote(file?.text ?? '').campaigns;
      // Until it can be read, it most likely does hold a campaign, whose notes must not stand alone.
      if (!block && (isBusy || !file?.mayPass)) continue;
      const settings = readSettings(block);
      const ignores = ignoring(settings.ignored);
      const excludes = (path: string): boolean => {
        const below = path.slice(folder.length + 1);
        return path !== home && (this.isApart(path) || isInHiddenFolder(below) || ignores(below));
      };
      return { folder, home, signature: JSON.stringify([home, settings.ignored]), excludes };
    }
    return undefined;
  }
}
