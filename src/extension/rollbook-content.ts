// What makes the server worth starting. A false alarm costs only an idle process, so these tests
// are loose, and the server decides what is really live.

const SIGNS = [
  /(?:```|~~~)[ \t]*(?:roll|character|campaign)(?!\S)/i,
  /=>(?:.*[ \t])?@\d+\.\d+-[a-z\d]/i,
];

/** Globs have no flag for letter case. */
export const CAMPAIGN_FILES = '**/[cC][aA][mM][pP][aA][iI][gG][nN].[mM][dD]';

export function couldHoldRollbookContent(markdown: string): boolean {
  return SIGNS.some((sign) => sign.test(markdown));
}
