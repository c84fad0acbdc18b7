import { isLong, type Note } from './note';
import type { Section } from './section';

/**
 * A search for the lines that match a pattern. A section that an edit has left alone in a long
 * note is not searched again. With `skipsBlocks`, Rollbook's own blocks are passed over.
 */
export function lineSearch(
  pattern: Pick<RegExp, 'test'>,
  skipsBlocks = false,
): (note: Note) => number[] {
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
