// The files as the GM sees them, where unsaved text outweighs the disk.
import { entriesAmong, withinLimits, type Files } from './files';
import type { Spellings } from './spellings';

export function withOpenNotes(
  disk: Files,
  buffers: ReadonlyMap<string, string>,
  spellings: Spellings,
): Files {
  return {
    isSlow: (folder) => disk.isSlow?.(folder) ?? false,
    isUnlisted: (folder) => disk.isUnlisted?.(folder) ?? false,
    realFolder: async (folder) => (await disk.realFolder?.(folder)) ?? folder,
    async read(path) {
      const text = buffers.get(path);
      const file = text === undefined ? await disk.read(path) : { text };
      return file && withinLimits(file);
    },
    async list(folder) {
      const saved = (await disk.list(folder)).filter(
        ({ name }) => !spellings.isOpenElsewhere(`${folder}/${name}`),
      );
      const detours = spellings.detours();
      // An open note is still played when its file, or its whole folder, has gone from the disk.
      const open = entriesAmong(
        [...buffers.keys()].filter((path) => !detours.includes(path)),
        folder,
      );
      return [...saved, ...open.filter(({ name }) => !saved.some((each) => each.name === name))];
    },
  };
}
