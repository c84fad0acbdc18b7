import { readNote } from '../notes/note';
import { isWithin, parentOf } from '../notes/paths';
import { keyOf } from '../record/names';
import { nameOf } from '../state/character';
import { creaturesIn } from '../state/printed-characters';
import { isCampaignFile, isHiddenFolder, isNote, type Files } from './files';

interface NearbyCharacter {
  /** The note that has the character. */
  readonly path: string;
  /** The `campaign.md` of the nearest folder that holds both notes, and how many lines it has now. */
  readonly home: string;
  readonly homeLines: number;
}

/** A note in someone's home folder must not set off a search of all they own. */
const MOST_NOTES = 300;

/** Looks around a lone note for a character that it names and does not have. */
export class NearbyNotes {
  /** The folders that the GM has opened. The search goes up a level only inside one of them. */
  opened: readonly string[] = [];
  private readonly names = new Map<string, readonly string[]>();

  constructor(private readonly files: Files) {}

  forget(path: string): void {
    for (const each of this.names.keys()) if (isWithin(each, path)) this.names.delete(each);
  }

  async find(name: string, from: string): Promise<NearbyCharacter | undefined> {
    const own = parentOf(from);
    const above = own === undefined ? undefined : parentOf(own);
    const mayGoUp = above !== undefined && this.opened.some((folder) => isWithin(above, folder));
    for (const folder of mayGoUp ? [own, above] : [own]) {
      if (folder === undefined) continue;
      for (const path of (await this.notesIn(folder, 1)).slice(0, MOST_NOTES)) {
        if (path === from || !(await this.namesIn(path)).includes(keyOf(name))) continue;
        const home =
          (await this.notesIn(folder, 0)).find(isCampaignFile) ?? `${folder}/campaign.md`;
        const existing = await this.files.read(home);
        // A campaign that is there already has left this note out on purpose.
        const note = existing && readNote(existing.text);
        return note?.campaigns.length
          ? undefined
          : { path, home, homeLines: note?.lines.length ?? 0 };
      }
    }
    return undefined;
  }

  private async notesIn(folder: string, depth: number): Promise<string[]> {
    const entries = await this.files.list(folder);
    const notes = entries
      .filter(({ name, isFolder }) => !isFolder && isNote(name))
      .map(({ name }) => `${folder}/${name}`);
    for (const { name, isFolder } of entries) {
      if (depth === 0 || notes.length >= MOST_NOTES) break;
      if (isFolder && !isHiddenFolder(name))
        notes.push(...(await this.notesIn(`${folder}/${name}`, depth - 1)));
    }
    return notes;
  }

  private async namesIn(path: string): Promise<readonly string[]> {
    let names = this.names.get(path);
    if (!names) {
      const note = readNote((await this.files.read(path))?.text ?? '');
      names = [
        ...note.characters.map((source) => nameOf(source) ?? ''),
        ...creaturesIn(note, path).map(({ name }) => name),
      ].map(keyOf);
      this.names.set(path, names);
    }
    return names;
  }
}
