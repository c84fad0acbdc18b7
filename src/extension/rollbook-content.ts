// What makes the server worth starting. A false alarm costs only an idle process, so these tests
// are loose, and the server decides what is really live.

const SIGNS = [
  /(?:```|~~~)[ \t]*(?:roll|character|campaign|rules|system|encounter)(?!\S)/i,
  /@\d+\.\d+-[a-z\d](?<==>(?:.{0,2000}[ \t])?@\d+\.\d+-.)/i,
  // Dice in prose or over a table, a Dice Roller span, a table with a block id, and a stat block.
  /\b(?:[1-9]\d{0,3}d(?:[1-9]\d{0,3}\b|%)|d(?:[2346]|8|1[02]|20(?![ -](?:system|modern|srd))|30|66|100)\b|d%)/i,
  /`dice(?:\+|-|-mod)?:|[|>][\s*_`]{0,40}(?:roll|dice?)[\s*_`]*[|<]|(?:^|[\s|])\^[\w-]+[ \t|]*$/im,
  /\b(?:Hit Dice|Armou?r Class)\b|^[\s>*|-]{0,9}(?:HD|AC)[*]{0,2}\s?[:|]/im,
];

/** Globs have no flag for letter case. */
export const CAMPAIGN_FILES = '**/[cC][aA][mM][pP][aA][iI][gG][nN].[mM][dD]';

export function couldHoldRollbookContent(markdown: string): boolean {
  return SIGNS.some((sign) => sign.test(markdown));
}
