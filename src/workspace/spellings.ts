// One file may answer to several paths: in another letter case, with its accents composed or not, or
// through a link. It must count once, under the path that it is open by, or else the one that is listed.
import { isWithin, parentOf } from '../notes/paths';
import type { Files, FolderEntry } from './files';

const folded = (path: string): string => path.normalize().toLowerCase();

export class Spellings {
  /** For each note that is open by another path than its folder lists, the listed one. */
  private readonly listedAs = new Map<string, string>();
  private readonly listings = new Map<string, readonly FolderEntry[]>();

  constructor(private readonly disk: Files) {}

  /** The disk may have changed since folders were last looked into. */
  lookAfresh(): void {
    this.listings.clear();
  }

  /** Whether this is the listed path of a note that is open by another. */
  isOpenElsewhere(path: string): boolean {
    return this.listedAs.size > 0 && [...this.listedAs.values()].includes(path);
  }

  /** The notes that are open by way of another path to their folder. No listing leads to them. */
  detours(): string[] {
    return [...this.listedAs].flatMap(([open, listed]) =>
      parentOf(open) === parentOf(listed) ? [] : open,
    );
  }

  /** The path that the listings below `root` give to the same file or folder. Its own, if they have no other. */
  async listed(path: string, root: string): Promise<string> {
    let found = root;
    for (const part of (await this.withoutLinks(path, root)).slice(root.length + 1).split('/')) {
      const entries = this.listings.get(found) ?? (await this.disk.list(found));
      this.listings.set(found, entries);
      const entry =
        entries.find(({ name }) => name === part) ??
        entries.find(({ name }) => folded(name) === folded(part));
      if (!entry) return path;
      found += `/${entry.name}`;
    }
    return found;
  }

  /** Takes in that a path has changed, or been opened or closed. Gives the other paths that this bears on. */
  async follow(path: string, root: string, open: ReadonlyMap<string, unknown>): Promise<string[]> {
    const others: string[] = [];
    for (const note of new Set([...open.keys(), ...this.listedAs.keys()])) {
      const before = this.listedAs.get(note);
      if (
        ![note, before ?? note].some((each) => isWithin(folded(each), folded(path))) ||
        !isWithin(note, root)
      )
        continue;
      const listed = open.has(note) ? await this.listed(note, root) : note;
      // Where letter case counts, an open note that has been deleted is not its namesake.
      const now = listed !== note && (await this.disk.read(note)) ? listed : undefined;
      if (now === undefined) this.listedAs.delete(note);
      else this.listedAs.set(note, now);
      if (now !== before) others.push(...[before, now].filter((each) => each !== undefined));
    }
    return others;
  }

  private async withoutLinks(path: string, root: string): Promise<string> {
    const [{ disk }, folder = root] = [this, parentOf(path)];
    if (!disk.realFolder || folder === root) return path;
    const [top, real] = await Promise.all([disk.realFolder(root), disk.realFolder(folder)]);
    const below = real.slice(top.length);
    return isWithin(real, top) && !below.includes('/.')
      ? root + below + path.slice(folder.length)
      : path;
  }
}
