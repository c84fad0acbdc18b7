// The prose of a stat block's values, as print and its copies spell it.
import { UNKNOWN } from '../../common/unknown-figures';

export { isFormula, UNKNOWN } from '../../common/unknown-figures';

export function unread(text: string): string {
  return `${UNKNOWN} ${text}`.trim();
}

/** The sign of a multiplier may be left over from a symbol font, or spoilt by an encoding. */
const TIMES = /×|(?<=\/)[\p{Co}\ufffd](?=\d)/gu;

/** One kind of dash, sign and quote, and no footnote marks. */
export function tidy(text: string): string {
  return text
    .replace(/[‐-―−⏤-]+/g, '-')
    .replace(/[\\*†‡¹²³⁴ᴮ\u200b\u00ad]/g, '')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(TIMES, 'x')
    .replace(/\s+/g, ' ')
    .replace(/(?<=\s|^)([-+]) (?=\d)| (?=[,;)])/g, '$1')
    .replace(/^ |[ ;,]+$/g, '');
}

export function isNothing(text: string): boolean {
  return /^(?:-|none|n\/a|ø)?\.?$/i.test(text);
}

interface Piece {
  /** The separator that stood before it. */
  readonly after: string;
  readonly text: string;
}

/** Splits at a separator wherever it is outside brackets. A stray closing bracket closes nothing. */
export function piecesOf(text: string, separator: RegExp): Piece[] {
  const pieces: Piece[] = [];
  let [depth, from, after] = [0, 0, ''];
  for (const { 0: mark, index } of text.matchAll(new RegExp(`[()]|${separator.source}`, 'gi'))) {
    if (mark === '(') depth++;
    else if (mark === ')') depth = Math.max(0, depth - 1);
    else if (depth === 0) {
      pieces.push({ after, text: text.slice(from, index).trim() });
      [from, after] = [index + mark.length, mark];
    }
  }
  return [...pieces, { after, text: text.slice(from).trim() }].filter((each) => each.text !== '');
}

export function withoutAsides(text: string): string {
  return text
    .replace(/\([^()]*(?:\)|$)|\[[^\]]*\]|\)/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();
}
