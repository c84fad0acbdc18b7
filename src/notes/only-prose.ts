// Most notes of a campaign are plain prose, and the index need not parse those.
import { hasOddSpaces } from './markdown';
import { hasVital } from './stat-blocks/printed';

/** A fence, an HTML table, or the id of a list. A search for each is quicker than one pattern. */
const MARKS = ['```', '~~~', '<t', '<T', '^'];
const NUMBERED_ITEM = /\d[.)](?<=^[ \t>*+-]*\d+[.)])/m;
/** What stands under the header of a pipe table. */
const TABLE_RULE = /^[ \t>*+-]*[-:|][-:| \t]*$/m;

/** Whether a text surely has no block, no table to draw from and no stat block. */
export function isOnlyProse(text: string): boolean {
  return !(
    MARKS.some((mark) => text.includes(mark)) ||
    NUMBERED_ITEM.test(text) ||
    (text.includes('|') && TABLE_RULE.test(text)) ||
    hasVital(text) ||
    hasOddSpaces(text)
  );
}
