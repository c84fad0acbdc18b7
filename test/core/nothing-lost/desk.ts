// A GM's desk: notes on disk, some of them open in an editor, and one workspace that follows them.
import { setImmediate } from 'node:timers/promises';
import { Workspace } from '../../../src/features';
import { entriesAmong } from '../../../src/workspace/files';

export class Desk {
  workspace: Workspace;
  private held?: { after: number; until: Promise<void> };

  constructor(
    readonly disk: Map<string, string>,
    readonly open = new Map<string, string>(),
  ) {
    this.restart();
  }

  /** The same notes, before a workspace that has read none of them. */
  cold() {
    return new Desk(new Map(this.disk), new Map(this.open));
  }

  paths() {
    return [...new Set([...this.disk.keys(), ...this.open.keys()])].sort();
  }

  text(path) {
    return this.open.get(path) ?? this.disk.get(path);
  }

  /** Types in an open note, and saves a closed one. */
  write(path, text) {
    if (!this.open.has(path)) return this.save(path, text);
    this.open.set(path, text);
    this.workspace.edit(path, text);
  }

  save(path, text) {
    if (text === undefined) this.disk.delete(path);
    else this.disk.set(path, text);
    this.workspace.changed(path);
  }

  show(path) {
    this.open.set(path, this.text(path));
    this.workspace.edit(path, this.text(path));
  }

  close(path) {
    if (this.open.delete(path)) this.workspace.close(path);
  }

  /** As an editor reports it: a folder is one path, and open notes are opened again at the new one. */
  rename(from, to) {
    const within = (path) => path === from || path.startsWith(`${from}/`);
    for (const [path, text] of [...this.disk].filter(([path]) => within(path))) {
      this.disk.delete(path);
      this.disk.set(to + path.slice(from.length), text);
    }
    for (const [path, text] of [...this.open].filter(([path]) => within(path))) {
      this.close(path);
      this.open.set(to + path.slice(from.length), text);
      this.workspace.edit(to + path.slice(from.length), text);
    }
    this.workspace.changed(from);
    this.workspace.changed(to);
  }

  /** Puts other files in a folder's place, and reports only the folder. */
  replace(folder, files) {
    for (const path of this.disk.keys()) if (path.startsWith(`${folder}/`)) this.disk.delete(path);
    for (const [path, text] of files) if (path.startsWith(`${folder}/`)) this.disk.set(path, text);
    this.workspace.changed(folder);
  }

  /** Starts afresh, and makes a change while the disk is slow to give its answer to one request. */
  async whileIndexing(requests, path, change) {
    let release;
    this.restart();
    this.held = { after: requests, until: new Promise((resolve) => (release = resolve)) };
    const glances = [this.workspace.glance(path)];
    await setImmediate();
    change();
    glances.push(this.workspace.glance(path));
    await setImmediate();
    this.held = undefined;
    release();
    await Promise.all(glances);
  }

  private restart() {
    const answer = async (found) => {
      if (this.held.after-- === 0) await this.held.until;
      return found;
    };
    const slowly = (found) => (this.held ? answer(found) : Promise.resolve(found));
    this.workspace = new Workspace({
      read: (path) => slowly(this.disk.has(path) ? { text: this.disk.get(path) } : undefined),
      list: (folder) => slowly(entriesAmong(this.disk.keys(), folder)),
    });
    this.workspace.nearbyNotes.opened = ['/notes'];
    for (const [path, text] of this.open) this.workspace.edit(path, text);
  }
}
