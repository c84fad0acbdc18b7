import markdownIt from 'markdown-it';
import { INVISIBLE } from '../record/names';

// Inline rules would triple the time, and find nothing that is needed here.
const markdown = markdownIt({ html: true }).disable(['inline', 'text_join']);

export type Token = ReturnType<typeof markdown.parse>[number];

const ODD_SPACE = String.raw`[\u00a0\u2000-\u200a\u202f\u3000]`;
/** As one class of characters, which is searched for far faster than a choice of two. */
const ODD = new RegExp(INVISIBLE.slice(0, -1) + ODD_SPACE.slice(1));
const INVISIBLES = new RegExp(INVISIBLE, 'g');
const ODD_SPACES = new RegExp(ODD_SPACE, 'g');
/** What decides which block a line is in: its indent, its quote and list marks, and any fence. */
const MARGIN = new RegExp(
  String.raw`^(?:[ \t>]|${ODD.source}|(?:[-+*]|\d{1,9}[.)]|#{1,6})(?=\s))+(?:(?:${'```'}|~~~).*)?|^(?:${'```'}|~~~).*`,
  'gm',
);

export function hasOddSpaces(text: string): boolean {
  // Only two of them fit in a byte, and each of these searches is twenty times as quick.
  const mayHave =
    text.includes('\u00a0') || text.includes('\u00ad') || /[\u0100-\uffff]/.test(text);
  return mayHave && ODD.test(text);
}

/** Odd spaces in a margin look like any other. A line's end stays where it was, past its margin. */
function plainMargins(text: string): string {
  if (!hasOddSpaces(text)) return text;
  return text.replace(MARGIN, (margin) => margin.replace(INVISIBLES, '').replace(ODD_SPACES, ' '));
}

/** `first` is the line of the note that the text begins on. */
export function blockTokens(text: string, first: number): Token[] {
  const tokens = markdown.parse(plainMargins(text), {});
  for (const token of first > 0 ? tokens : [])
    token.map &&= [token.map[0] + first, token.map[1] + first];
  return tokens;
}
