/** Text from a note, made safe to stand in hover Markdown: no link, image, icon or tag survives. */
export function escapeMarkdown(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\`*_{}[\]<>#|~&$!@]|:(?=\/\/)|(?<=www)\./gi, '\\$&');
}

/** The first column is set to the right, as figures are. A hover puts no space between cells. */
export function table(
  rows: readonly (readonly string[])[],
  headings: readonly string[] = [],
): string {
  if (rows.length === 0) return '';
  const columns = Array.from({
    length: Math.max(headings.length, ...rows.map((row) => row.length)),
  });
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  const rule = columns.map((_, column) => (column === 0 ? '--:' : ':--'));
  const spaced = (cells: readonly string[]): string[] =>
    columns.map((_, at) =>
      cells[at] && at < columns.length - 1 ? `${cells[at]}&emsp;` : (cells[at] ?? ''),
    );
  return [spaced(headings), rule, ...rows.map(spaced)].map(line).join('\n');
}

export function paragraphs(parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** Takes less height than paragraphs do. */
export function lines(parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('  \n');
}

/** Brackets are encoded too, because one in a note's text would end the link early. */
export function commandLink(title: string, command: string, argument: object): string {
  const query = encodeURIComponent(JSON.stringify([argument])).replace(
    /[()!'*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return `[${escapeMarkdown(title)}](command:${command}?${query})`;
}
