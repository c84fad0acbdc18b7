// `attacks Ogre with graetaxe` is at fault in its last word, and not in those that are only loosely put.
import { withUsualVerb } from './idioms';
import type { LineFault } from './mismatch';

/** Nothing, unless the phrase reads further with its usual verb, or with "vs" before its target. */
export function furthestFault(
  phrase: string,
  first: LineFault,
  faultOf: (phrase: string) => LineFault | undefined,
): LineFault | undefined {
  if (first.code !== 'bad-request' || first.part !== 'phrase' || first.start === undefined)
    return undefined;
  let [text, start, fault] = [phrase, first.start, first];
  const tryInstead = (other: string): void => {
    const found = other === text ? undefined : faultOf(other);
    if (found?.start === undefined || found.part !== 'phrase') return;
    const rest = other.slice(found.start);
    if (rest.length < text.length - start && phrase.endsWith(rest))
      [text, start, fault] = [other, found.start, found];
  };
  tryInstead(withUsualVerb(phrase));
  if (start > 0) tryInstead(`${text.slice(0, start)}vs ${text.slice(start)}`);
  if (fault === first) return undefined;
  const shift = phrase.length - text.length;
  return { ...fault, start: start + shift, end: fault.end && fault.end + shift };
}
