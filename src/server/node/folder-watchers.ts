import { statSync, watch, type FSWatcher } from 'node:fs';
import { isNote, isWithin } from '../../features';

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/**
 * Watches each folder just before it is listed, so that no change falls between the two. A recursive
 * watcher would have to walk the whole tree once more, with its hidden folders.
 */
export class FolderWatchers {
  private readonly watchers = new Map<string, FSWatcher>();

  constructor(private readonly onChange: (path: string) => void) {}

  add(folder: string): void {
    if (this.watchers.has(folder)) return;
    try {
      const watcher = watch(`${folder}/`, { persistent: false }, (event, name) => {
        if (name) this.changed(`${folder}/${name}`, event === 'rename');
      });
      this.watchers.set(
        folder,
        watcher.on('error', () => this.drop(folder)),
      );
    } catch {
      // It is no folder, or one that cannot be read, and listing it says so.
    }
  }

  private changed(path: string, isMadeOrGone: boolean): void {
    if (isNote(path)) return this.onChange(path);
    if (!isMadeOrGone || !(this.watchers.has(path) || isFolder(path))) return;
    // A watcher stays with a folder that is moved, and not with its name.
    this.drop(path);
    this.onChange(path);
  }

  private drop(within: string): void {
    for (const [folder, watcher] of this.watchers) {
      if (!isWithin(folder, within)) continue;
      watcher.close();
      this.watchers.delete(folder);
    }
  }
}
