import { readNote, type Note } from '../notes/note';
import { isOnlyProse } from '../notes/only-prose';
import { baseName, isWithin, parentOf } from '../notes/paths';
import { Campaign, NOTHING, type Reading } from './campaign';
import { isCampaignFile, isHiddenFolder, isNote, type Files, type FileText } from './files';
import { Folders, type Root } from './folders';
import { Index, type Progress } from './indexing';
import { LinkedTables } from './linked-tables';
import { NearbyNotes } from './nearby-notes';
import { withOpenNotes } from './open-files';
import type { Page } from './page';
import { Spellings } from './spellings';

interface Loaded extends Reading {
  alone?: Campaign;
}

function standAlone(path: string, read: Reading): Campaign {
  const campaign = new Campaign(path);
  campaign.set(path, read);
  return campaign;
}

const MOST_RECENT = 16;

/** Follows the notes as they change, and hands out each with its campaign. */
export class NoteStore {
  /** The text of each open note. */
  private readonly buffers = new Map<string, string>();
  private readonly loaded = new Map<string, Loaded>();
  private readonly indexes = new Map<string, Index>();
  /** A few closed notes, such as the session's, that views keep coming back to. */
  private readonly recent = new Map<string, Note>();
  private readonly noCampaign = new Campaign('');
  private readonly stale = new Set<string>();
  /** Those of the stale paths that were not merely typed in. */
  private readonly touched = new Set<string>();
  private readonly spellings: Spellings;
  private readonly files: Files;
  private readonly folders: Folders;
  private readonly linkedTables: LinkedTables;
  readonly nearbyNotes: NearbyNotes;
  /** The folder of the library's pages. They are shown, and never played by. */
  library: string | undefined;
  private readsProse: (path: string) => boolean = () => true;
  onProgress: (progress: Progress) => void = () => undefined;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(disk: Files) {
    this.spellings = new Spellings(disk);
    this.files = withOpenNotes(disk, this.buffers, this.spellings);
    this.folders = new Folders(this.files, (path) => this.libraryPageAt(path) !== undefined);
    this.nearbyNotes = new NearbyNotes(this.files);
    this.linkedTables = new LinkedTables(this.files, (path) => this.readsProse(path));
  }

  /** Says in which notes to read tables, dice and stat blocks outside Rollbook's own blocks. */
  readProseIn(wanted: (path: string) => boolean): Promise<void> {
    return this.inTurn(() => {
      this.readsProse = wanted;
      this.forgetIndexes();
      this.loaded.clear();
      this.linkedTables.forget('', false);
      return Promise.resolve();
    });
  }

  edit(path: string, text: string): void {
    if (!this.buffers.has(path)) this.changed(path);
    this.buffers.set(path, text);
    this.stale.add(path);
  }

  close(path: string): void {
    this.buffers.delete(path);
    this.changed(path);
  }

  /** A file or a folder was made, changed or removed on disk. */
  changed(path: string): void {
    this.touched.add(path);
    this.spellings.lookAfresh();
    this.stale.add(path);
  }

  /** The note and its campaign, with every change so far taken in, and ready for a `request`. */
  async page(path: string, request?: string): Promise<Page> {
    for (;;) {
      const found = await this.inTurn(async () => {
        const index = await this.indexOf(path);
        return index?.isDone === false ? index : this.pageIn(index, path, request);
      });
      if (!(found instanceof Index)) return found;
      await found.done;
    }
  }

  /** The same without waiting for the index, so the state may be partial. Never play from it. */
  pageSoFar(path: string): Promise<{ page: Page; isPartial: boolean }> {
    return this.inTurn(async () => {
      const index = await this.indexOf(path);
      const isPartial = index?.isDone === false;
      return { page: await this.pageIn(index, path, undefined, isPartial), isPartial };
    });
  }

  /** Whether the note's campaign is still being read. */
  isIndexing(path: string): Promise<boolean> {
    return this.inTurn(async () => (await this.indexOf(path))?.isDone === false);
  }

  /** Such as `d20/conditions`. */
  libraryPageAt(path: string): string | undefined {
    const { library } = this;
    return library !== undefined && isWithin(path, library)
      ? path.slice(library.length + 1).replace(/\.md$/, '')
      : undefined;
  }

  /** The notes below a folder, less those that a campaign leaves out. */
  notesBelow(folder: string): Promise<string[]> {
    return this.inTurn(() => this.folders.notesBelow(folder));
  }

  /** The `campaign.md` that governs a folder. */
  homeOf(folder: string): Promise<string | undefined> {
    return this.inTurn(async () => (await this.folders.rootOf(`${folder}/note.md`))?.home);
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.turn.then(() => this.takeInChanges()).then(work);
    this.turn = done.catch(() => undefined);
    return done;
  }

  private async pageIn(
    index: Index | undefined,
    path: string,
    request?: string,
    isPartial = false,
  ): Promise<Page> {
    const loaded: Loaded = this.loaded.get(path) ?? (await this.load(path)) ?? { ...NOTHING };
    if (isPartial) index?.set(path, loaded);
    const shared = isPartial ? index?.campaign.sketch(path, loaded) : index?.campaign;
    const libraryPage = this.libraryPageAt(path);
    const campaign =
      libraryPage === undefined
        ? (shared ?? (loaded.alone ??= standAlone(path, loaded)))
        : this.noCampaign;
    const tableScope = await this.linkedTables.tableScope(
      path,
      loaded.note,
      campaign,
      this.nearbyNotes.opened,
      request,
    );
    const noteAt = (other: string): Promise<Note | undefined> => this.noteAt(other);
    return {
      ...loaded,
      path,
      campaign,
      tableScope,
      verbs: [],
      noteAt,
      library: this.library,
      libraryPage,
    };
  }

  private async takeInChanges(): Promise<void> {
    for (const path of this.stale) {
      this.stale.delete(path);
      const isListed = !this.touched.delete(path) || (await this.checkSpelling(path));
      const before = this.loaded.get(path);
      this.loaded.delete(path);
      for (const each of this.recent.keys()) if (isWithin(each, path)) this.recent.delete(each);
      this.nearbyNotes.forget(path);
      this.linkedTables.forget(path, this.buffers.has(path));
      const affects = (folder: string): boolean =>
        isCampaignFile(path) ? folder === parentOf(path) : isWithin(folder, path);
      const mayMoveRoots = isCampaignFile(path) || !isNote(path);
      if (mayMoveRoots && (await this.folders.refresh(affects))) this.forgetIndexes();
      else if (!isNote(path)) this.forgetIndexes(path);

      const open = this.buffers.has(path) ? await this.load(path, before) : undefined;
      const root = await this.folders.rootAbove(parentOf(path));
      const index = root && this.indexes.get(root.folder);
      if (!root || !index || root.excludes(path)) continue;
      const counts = isListed && !this.spellings.isOpenElsewhere(path);
      if (isNote(path)) index.set(path, open ?? (counts ? await this.load(path) : undefined));
      else if (!isHiddenFolder(baseName(path))) await this.readFolder(index, root, path, isListed);
    }
  }

  /** Returns whether a path is spelt as its folder lists it. Its other spellings are read again. */
  private async checkSpelling(path: string): Promise<boolean> {
    const root = await this.folders.rootAbove(parentOf(path));
    if (!root || root.excludes(path)) return true;
    const listed = this.buffers.has(path) ? path : await this.spellings.listed(path, root.folder);
    const others = await this.spellings.follow(path, root.folder, this.buffers);
    for (const other of [listed, ...others]) if (other !== path) this.changed(other);
    return listed === path;
  }

  private async indexOf(path: string): Promise<Index | undefined> {
    const root = await this.folders.rootOf(path);
    if (!root) return undefined;
    const index =
      this.indexes.get(root.folder) ??
      new Index(root, {
        list: async () => [
          ...(await this.folders.notesBelow(root.folder, root)),
          ...this.spellings.detours().filter((each) => isWithin(each, root.folder)),
        ],
        read: (each) => this.skim(each),
        isSlow: () => this.files.isSlow?.(root.folder) ?? false,

        report: (progress) => this.onProgress(progress),
      });
    this.indexes.set(root.folder, index);
    return index;
  }

  /** Those of the campaigns in a folder, or else all. */
  private forgetIndexes(within?: string): void {
    for (const [folder, index] of this.indexes) {
      if (within !== undefined && !isWithin(folder, within)) continue;
      index.abandon();
      this.indexes.delete(folder);
    }
  }

  /** A folder that was moved, made or removed is reported as one path. */
  private async readFolder(
    index: Index,
    root: Root,
    folder: string,
    isListed: boolean,
  ): Promise<void> {
    const known = index.paths().filter((path) => isWithin(path, folder));
    const present = new Set(isListed ? await this.folders.notesBelow(folder, root) : []);
    for (const path of new Set([...known, ...present]))
      index.set(
        path,
        this.loaded.get(path) ?? (present.has(path) ? await this.skim(path) : undefined),
      );
  }

  private async noteAt(path: string): Promise<Note | undefined> {
    const note =
      this.loaded.get(path)?.note ?? this.recent.get(path) ?? (await this.read(path))?.note;
    this.recent.delete(path);
    if (note && !this.buffers.has(path)) this.recent.set(path, note);
    for (const oldest of [...this.recent.keys()].slice(0, -MOST_RECENT)) this.recent.delete(oldest);
    return note;
  }

  /** Only open notes stay parsed, so that memory follows the records and not the prose. */
  private async load(path: string, before?: Loaded): Promise<Loaded | undefined> {
    const read = await this.read(path, before?.note);
    if (!read || !this.buffers.has(path)) return read;
    before?.alone?.set(path, read);
    const loaded = { ...read, alone: before?.alone };
    this.loaded.set(path, loaded);
    return loaded;
  }

  /** As much of a note as the index needs. */
  private async skim(path: string): Promise<Reading | undefined> {
    const loaded = this.loaded.get(path);
    if (loaded) return loaded;
    const file = await this.files.read(path);
    return (
      file &&
      (file.trouble === undefined && isOnlyProse(file.text) ? NOTHING : this.reading(path, file))
    );
  }

  private async read(path: string, before?: Note): Promise<Reading | undefined> {
    const file = await this.files.read(path);
    return file && this.reading(path, file, before);
  }

  private reading(path: string, { text, trouble }: FileText, before?: Note): Reading {
    return {
      note: readNote(text, before),
      trouble,
      readsProse: this.libraryPageAt(path) === undefined && this.readsProse(path),
      isOpen: this.buffers.has(path),
    };
  }
}
