// `attacks Ogre with graetaxe` is at fault in its last word, and not in those that are only loosely put.
import { withUsualVerb } from './idioms';
import type { LineFault } from './mismatch';

/** In words. */
const LONGEST_NAME = 6;

/** Nothing, unless the phrase reads further with its usual verb, or with "vs" before its target. */
export function furthestFault(
  phrase: string,
  first: LineFault,
  isName: (text: string) => boolean,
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
  // Most faults are a word half typed, and trying again would slow each key.
  const words = text.slice(start).split(' ', LONGEST_NAME);
  if (start > 0 && words.some((_, at) => isName(words.slice(0, at + 1).join(' '))))
    tryInstead(`${text.slice(0, start)}vs ${text.slice(start)}`);
  if (fault === first) return undefined;
  const shift = phrase.length - text.length;
  return { ...fault, start: start + shift, end: fault.end && fault.end + shift };
}
