// Goes through a tree of folders. Links may lead to one another, and each real folder is entered once.
import type { Files, FolderEntry } from './files';

/** `enter` takes a folder in, and gives the entries of it to go on into. Returns whether any link was met. */
export async function walkFolders(
  files: Files,
  start: string,
  enter: (folder: string) => Promise<readonly FolderEntry[]>,
): Promise<boolean> {
  const entered = new Set<string>();
  // Links wait until the end, so that a folder goes by its own name wherever it has one.
  const tops = [start];
  const visit = async (folder: string, real: string): Promise<void> => {
    if (entered.has(real)) return;
    entered.add(real);
    for (const { name, isLink } of await enter(folder)) {
      if (isLink) tops.push(`${folder}/${name}`);
      else await visit(`${folder}/${name}`, `${real}/${name}`);
    }
  };
  for (const top of tops) await visit(top, (await files.realFolder?.(top)) ?? top);
  return tops.length > 1;
}
