/** A record's place in the order of play. The three parts together are its identity. */
export interface Stamp {
  readonly session: number;
  readonly entry: number;
  /** Random, so that two git branches which both reach entry 10 keep both records. */
  readonly tail: string;
}

export const TAIL_LETTERS = '0123456789abcdefghijklmnopqrstuvwxyz';
export const TAIL_LENGTH = 3;
/** The most that a stamp's nine digits hold. */
export const LAST_ENTRY = 999_999_999;

const STAMP = /@(\d{1,9})\.(\d{1,9})[-‐-―−]([0-9a-z]+)/iy;

export function printStamp({ session, entry, tail }: Stamp): string {
  return `@${session}.${entry}-${tail}`;
}

/** The last stamp in a text, and the span that it takes. */
export function findStamp(text: string): { stamp: Stamp; start: number; end: number } | undefined {
  let found: RegExpExecArray | undefined;
  for (let at = -1; (at = text.indexOf('@', at + 1)) >= 0;) {
    STAMP.lastIndex = at;
    found = STAMP.exec(text) ?? found;
  }
  if (!found) return undefined;
  const stamp = {
    session: Number(found[1]),
    entry: Number(found[2]),
    tail: found[3]?.toLowerCase() ?? '',
  };
  return { stamp, start: found.index, end: found.index + found[0].length };
}

export function compareStamps(a: Stamp, b: Stamp): number {
  if (a.session !== b.session) return a.session - b.session;
  if (a.entry !== b.entry) return a.entry - b.entry;
  return a.tail < b.tail ? -1 : Number(a.tail > b.tail);
}
