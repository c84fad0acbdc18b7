// What the next session's note is called, going by what the GM called the last one.

const ANNOUNCED = /^(\P{L}*session[\s_#-]*)(\d{1,5})(?!\d|-\d\d-)/iu;
/** A number that is no part of a date. */
const NUMBER = /(?<!\d|\d[-.])\d+(?!\d|[-.]\d)/g;
const EXTENSION = /\.(?:md|markdown)$/i;

/** The session that a file name or a heading announces. */
export function announcedBy(title: string): number | undefined {
  const number = ANNOUNCED.exec(title)?.[2];
  return number === undefined ? undefined : Number(number);
}

/** `last` is the name of the note that began the session before. Its own title is left behind. */
export function sessionFileName(session: number, last = ''): string {
  const numbers = [...last.matchAll(NUMBER)].filter(([digits]) => Number(digits) === session - 1);
  const [, announcement, announced] = ANNOUNCED.exec(last) ?? [];
  const lead = announcement ?? (numbers[0] && last.slice(0, numbers[0].index));
  const digits = announced ?? numbers[0]?.[0];
  if (lead === undefined || digits === undefined) return `session-${session}.md`;
  const padded = String(session).padStart(digits.length, '0');
  // The last session's date is no part of the pattern, and a number that only sorts moves on too.
  const start = lead
    .replace(/\d{4}-\d\d-\d\d[\s_-]*/, '')
    .replace(/^\d+/, (order) => String(Number(order) + 1).padStart(order.length, '0'));
  return `${start}${padded}${EXTENSION.exec(last)?.[0] ?? '.md'}`;
}

/** The note that is ready for a session: of the expected name, or else of one that announces it. */
export function preparedNote(
  session: number,
  expected: string,
  files: readonly string[],
): string | undefined {
  const notes = files.filter((name) => EXTENSION.test(name));
  return (
    notes.find((name) => name.toLowerCase() === expected.toLowerCase()) ??
    notes.find((name) => announcedBy(name) === session)
  );
}
