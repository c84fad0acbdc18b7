/**
 * Every match of a global pattern that never matches an empty text. `matchAll` makes a copy of the
 * pattern for each text, which costs more than searching a line with it.
 */
export function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const all: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let found; (found = pattern.exec(text));) all.push(found);
  return all;
}
