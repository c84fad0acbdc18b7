import { libraryPages, shippedText } from '../../../scripts/library';
import { character, fence, Notes } from '../fixture';

export const rules = (...lines) => fence('rules', ...lines);

/** A wizard of level 1, whose Fortitude and Reflex are +0. */
export const ann = (...lines) =>
  character('name: Ann', 'classes: { wizard: 1 }', 'weapons: [club]', ...lines);

const PAGES = libraryPages().map((page) => [`${page.name}.md`, shippedText(page)]);
export const LIBRARY_NOTES = PAGES.map(([name]) => `library/${name}`);

/** The library is installed inside the campaign's folder, which is the hardest place for it. */
export function withLibrary(fixture) {
  const notes = new Notes(fixture);
  for (const [name, text] of PAGES) notes.disk.set(`/notes/library/${name}`, text);
  notes.workspace.library = '/notes/library';
  return notes;
}
