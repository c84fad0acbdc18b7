import type { Note } from './note';
import type { Section } from './section';

/**
 * A search for the lines that match a pattern. A section that an edit has left alone is not searched
 * again. With `skipsBlocks`, Rollbook's own blocks are passed over.
 */
export function lineSearch(pattern: RegExp, skipsBlocks = false): (note: Note) => number[] {
  const known = new WeakMap<object, readonly number[]>();
  const offsetsIn = (
    lines: Note['lines'],
    { line: first, blocks }: Section,
    end: number,
  ): number[] => {
    const offsets: number[] = [];
    for (let [line, block] = [first, 0]; line < end; line++) {
      if (skipsBlocks && blocks[block]?.fence.line === line)
        line += blocks[block++]?.lines.length ?? 0;
      else if (pattern.test(lines[line] ?? '')) offsets.push(line - first);
    }
    return offsets;
  };
  return ({ lines, sections }) => {
    const found: number[] = [];
    sections.forEach((section, at) => {
      let offsets = known.get(section.identity);
      if (!offsets) {
        offsets = offsetsIn(lines, section, sections[at + 1]?.line ?? lines.length);
        // Most notes are one section, which is read once.
        if (sections.length > 1) known.set(section.identity, offsets);
      }
      for (const offset of offsets) found.push(section.line + offset);
    });
    return found;
  };
}
