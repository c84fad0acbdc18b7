import { fenceEdits } from './fence-edit';
import { isLong, type Note } from './note';
import type { Section } from './section';

/**
 * A search for the lines that match a pattern. What an edit has left alone in a long
 * note is not searched again. With `skipsBlocks`, Rollbook's own blocks are passed over.
 */
export function lineSearch(
  pattern: Pick<RegExp, 'test'>,
  skipsBlocks = false,
): (note: Note) => number[] {
  const known = new WeakMap<object, readonly number[]>();
  const offsetsIn = (
    lines: Note['lines'],
    { line: first, blocks, identity }: Section,
    end: number,
  ): number[] => {
    const edit = fenceEdits.get(identity);
    const before = edit && known.get(edit.before);
    if (edit && before) {
      const typed = Array.from(
        { length: skipsBlocks ? 0 : edit.added },
        (_, at) => edit.first + at,
      );
      return [
        ...before.filter((offset) => offset < edit.first),
        ...typed.filter((offset) => pattern.test(lines[first + offset] ?? '')),
        ...before
          .filter((offset) => offset >= edit.first + edit.removed)
          .map((offset) => offset + edit.added - edit.removed),
      ];
    }
    const offsets: number[] = [];
    for (let [line, block] = [first, 0]; line < end; line++) {
      if (skipsBlocks && blocks[block]?.fence.line === line)
        line += blocks[block++]?.lines.length ?? 0;
      else if (pattern.test(lines[line] ?? '')) offsets.push(line - first);
    }
    return offsets;
  };
  return (note) => {
    const { lines, sections } = note;
    const found: number[] = [];
    sections.forEach((section, at) => {
      let offsets = known.get(section.identity);
      if (!offsets) {
        offsets = offsetsIn(lines, section, sections[at + 1]?.line ?? lines.length);
        if (isLong(note)) known.set(section.identity, offsets);
      }
      for (const offset of offsets) found.push(section.line + offset);
    });
    return found;
  };
}
