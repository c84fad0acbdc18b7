// Where some words stand in the value of a block.
import type { Span } from './span';
import type { Place, YamlBlock } from './yaml-block';

/** The text of a value as it is typed, a line at a time, up to whatever is written next. */
function stretchesOf({ places, block }: YamlBlock, place: Place): (Span & { text: string })[] {
  const own = places.indexOf(place);
  const after = places.find(
    ({ path }, at) => at > own && place.path.some((step, n) => step !== path[n]),
  );
  const from = place.key ? { line: place.key.line, start: place.key.end } : place.value;
  const to = after && (after.key ?? after.value);
  return block.lines
    .filter(({ line }) => from.line <= line && line <= (to?.line ?? Infinity))
    .map(({ line, column, text }) => {
      const start = Math.max(0, line === from.line ? from.start : column);
      const end = line === to?.line ? to.start : column + text.length;
      return { line, start, end, text: text.slice(start - column, end - column) };
    });
}

/** Letter case, spaces, dashes and quotes are as the reader found them, and not as they were typed. */
function patternOf(words: string): RegExp {
  const source = words
    .trim()
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replace(/\s+/g, '\\s+')
    .replace(/[-‐-―−]/g, '[-‐-―−]')
    .replace(/['’]/g, "['’]");
  const edge = (at: number): string => (/\p{L}/u.test(words.at(at) ?? '') ? '\\p{L}' : '[]');
  return new RegExp(`(?<!${edge(0)})${source}(?!${edge(-1)})`, 'giu');
}

/** Each place where these whole words stand in a value. */
export function wordsIn(source: YamlBlock, place: Place, words: string): Span[] {
  if (words.trim() === '') return [];
  const pattern = patternOf(words);
  return stretchesOf(source, place).flatMap(({ line, start, text }) =>
    [...text.replace(/\s#.*/, '').matchAll(pattern)].map(({ 0: found, index }) => ({
      line,
      start: start + index,
      end: start + index + found.length,
    })),
  );
}
