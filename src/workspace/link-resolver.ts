// Obsidian's way from a link to a note. It needs no campaign.
import { isWithin, parentOf, titleOf } from '../notes/paths';
import { keyOf } from '../record/names';
import { isHiddenFolder, isNote, type Files } from './files';
import { walkFolders } from './folder-walk';

/** A note in someone's home folder must not set off a search of all they own. */
const MOST_FOLDERS = 5_000;

const linkKey = (path: string): string => keyOf(path.replace(/\.(?:md|markdown)$/i, ''));

/** The notes below one folder, by name. */
export class LinkResolver {
  private readonly byTitle = new Map<string, string[]>();

  constructor(readonly paths: ReadonlySet<string> = new Set()) {
    for (const path of paths) {
      const key = keyOf(titleOf(path));
      this.byTitle.set(key, [...(this.byTitle.get(key) ?? []), path]);
    }
  }

  /** Of several that fit, the one beside the linking note wins, and then the one nearest the top. */
  resolve(link: string, from: string): string | undefined {
    if (link === '') return from;
    const parts = (parentOf(from) ?? '').split('/');
    for (const part of link.split('/')) {
      if (part === '..') parts.pop();
      else if (part !== '.') parts.push(part);
    }
    const named = this.byTitle.get(keyOf(titleOf(link))) ?? [];
    const ending = `/${linkKey(link.replace(/^(?:\.{0,2}\/)+/, ''))}`;
    const fitting = named.filter((path) => linkKey(path).endsWith(ending));
    return (
      named.find((path) => linkKey(path) === linkKey(parts.join('/'))) ??
      fitting.sort((a, b) => a.split('/').length - b.split('/').length || (a < b ? -1 : 1))[0]
    );
  }

  /** The shortest link that means this note from anywhere. */
  linkTo(path: string): string {
    const parts = path.replace(/\.(?:md|markdown)$/i, '').split('/');
    const namesakes = (this.byTitle.get(keyOf(titleOf(path))) ?? []).filter(
      (other) => other !== path,
    );
    let depth = 1;
    const isShared = (): boolean =>
      namesakes.some((other) =>
        linkKey(other).endsWith(`/${keyOf(parts.slice(-depth).join('/'))}`),
      );
    while (depth < parts.length && isShared()) depth++;
    return parts.slice(-depth).join('/');
  }
}

export class LinkResolvers {
  private readonly roots = new Map<string, Promise<string | undefined>>();
  private readonly listed = new Map<string, LinkResolver>();

  constructor(private readonly files: Files) {}

  /** `exists` is false once the path is known to be gone. */
  changed(path: string, exists = true): void {
    for (const folder of this.roots.keys())
      if (isWithin(folder, path) || path.endsWith('/.obsidian')) this.roots.delete(folder);
    for (const [root, links] of this.listed) {
      const isHidden = path
        .slice(root.length)
        .split('/')
        .some((name) => !isNote(name) && isHiddenFolder(name));
      const isInside = isWithin(path, root) && !isHidden && !(exists && links.paths.has(path));
      if (isInside || isWithin(root, path)) this.listed.delete(root);
    }
  }

  /** Obsidian's own vault, or else the widest of these folders that holds the note. */
  async around(path: string, folders: readonly (string | undefined)[]): Promise<LinkResolver> {
    const holding = [...folders, parentOf(path)]
      .filter((folder) => folder !== undefined)
      .filter((folder) => isWithin(path, folder));
    const root =
      (await this.obsidianRoot(parentOf(path))) ?? holding.sort((a, b) => a.length - b.length)[0];
    if (root === undefined) return new LinkResolver();
    const links = this.listed.get(root) ?? new LinkResolver(await this.list(root));
    this.listed.set(root, links);
    return links;
  }

  private obsidianRoot(folder: string | undefined): Promise<string | undefined> {
    if (folder === undefined) return Promise.resolve(undefined);
    const root =
      this.roots.get(folder) ??
      this.files
        .list(folder)
        .then((entries) =>
          entries.some(({ name }) => name === '.obsidian')
            ? folder
            : this.obsidianRoot(parentOf(folder)),
        );
    this.roots.set(folder, root);
    return root;
  }

  private async list(root: string): Promise<Set<string>> {
    const notes = new Set<string>();
    let entered = 0;
    await walkFolders(this.files, root, async (folder) => {
      const entries = ++entered > MOST_FOLDERS ? [] : await this.files.list(folder);
      for (const { name, isFolder } of entries)
        if (!isFolder && isNote(name)) notes.add(`${folder}/${name}`);
      return entries.filter(({ name, isFolder }) => isFolder && !isHiddenFolder(name));
    });
    return notes;
  }
}
