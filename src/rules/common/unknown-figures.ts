// A figure that a stat block lacks, or gives in words that cannot be read. It is never guessed.
import type { Field } from '../contract/fields';

/** Stands in a block for a figure that is not known. Any text after it is what could not be read. */
export const UNKNOWN = '?';

/** A figure that goes on, as `12 + the level of the spell` and `15 (winged) or 25 per level` do. */
export function isFormula(text: string): boolean {
  return /^[-+]?\d+(?: ?[+x] ?(?:\p{L}|\d)| (?:plus|minus|times|per)\b| - \p{L}+(?:'s)? (?:level|modifier))|^[^,;]*\b(?:equal to|your|per level|(?:a|each) (?:spell )?level|PB)\b/u.test(
    text.replace(/ ?\([^()]*\)/g, ''),
  );
}

/** Nothing, unless the field is marked as not known. */
export function whyUnknown({ written }: Field, what: string): string | undefined {
  if (typeof written !== 'string' || !written.startsWith(UNKNOWN)) return undefined;
  const text = written.slice(UNKNOWN.length).trim();
  if (text === '')
    return `"${what}" is not given. Add it to the stat block, or to a character block.`;
  return isFormula(text)
    ? `what is given for "${what}" is a formula, "${text}". Work it out, and give it in a character block.`
    : `"${what}" cannot be read from "${text}". Mend it where it is written.`;
}
