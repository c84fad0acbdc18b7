// Which headings name a creature, and which only divide its entry.
import { plainText } from '../grid';
import type { Heading } from '../note';

export const NAMES_NOBODY =
  /^(?:(?:game |combat )?stat(?:istic)?s?(?: ?blocks?)?|combat|values?|details?|description|attributes?|propert(?:y|ies)|fields?|traits?|labels?|name|[^\p{L}]*):?$/iu;

/** Some copies make a heading of each line that stands over a creature's table. */
const PART_OF_ENTRY =
  /^(?:environment|organi[sz]ation|challenge ratings?|treasure|alignment|advancement|level adjustment|skills|feats|abilities|special \p{L}+|tactics|defen[cs]es?|.* by age):?$/iu;

export const textOf = ({ text }: Heading): string => plainText(text.replace(/\{[#.][^}]*\}$/, ''));

export const isName = (text: string): boolean =>
  !NAMES_NOBODY.test(text) && !PART_OF_ENTRY.test(text);

/** The headings that a line stands under and that name something, the inner one first. */
export function namesOver(headings: readonly Heading[], line: number, most: number): Heading[] {
  const found: Heading[] = [];
  let level = Infinity;
  for (let at = headings.findLastIndex((each) => each.line < line); at >= 0; at--) {
    const heading = headings[at];
    if (!heading || heading.level >= level) continue;
    if (isName(textOf(heading)) && found.push(heading) === most) break;
    level = heading.level;
  }
  return found;
}
