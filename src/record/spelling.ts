// What may stand bare in a record. The printer puts anything else in a JSON string.
import { TIME_UNITS } from './duration';

const WORD = String.raw`\p{L}[\p{L}\p{M}\p{N}]*(?:['’-][\p{L}\p{M}\p{N}]+)*`;
const WORDS = `${WORD}(?:\\s+${WORD})*`;

/** An escaped quote opens nothing, or a search would start again at each one. */
export const STRING = String.raw`(?<!\\)"(?:[^"\\]|\\.)*"`;
export const LABEL = `${WORDS}(?: \\(${WORDS}\\))?`;
export const TEXT_VALUE = WORD;
/** Also in capitals, as some editors leave a whole note. */
const UNITS = TIME_UNITS.flatMap((unit) => [unit, unit.toUpperCase()]).join('|');
export const DURATION = `\\s+(?:for|FOR)\\s+(\\d+)\\s+(${UNITS})[sS]?`;

const NAME = String.raw`\p{L}(?:[\p{L}\p{M}\p{N}'’()/.]|[ -](?=[\p{L}\p{N}(]))*`;

function bareOrQuoted(pattern: string): (text: string) => string {
  const bare = new RegExp(`^(?:${pattern})$`, 'u');
  return (text) => (bare.test(text) ? text : JSON.stringify(text));
}

export const spellLabel = bareOrQuoted(`(?![vV][sS](?:\\s|$))${LABEL}`);
export const spellTextValue = bareOrQuoted(TEXT_VALUE);
export const spellName = bareOrQuoted(`(?!.*${DURATION}$)${NAME}`);
export const spellDetail = bareOrQuoted(`-?\\d+|${NAME}`);
