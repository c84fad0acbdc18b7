/** Text from a note, made safe to stand in hover Markdown: no link, image, icon or tag survives. */
export function escapeMarkdown(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\`*_{}[\]<>#|~&$!@]|:(?=\/\/)|(?<=www)\./gi, '\\$&');
}

/** The first column is set to the right, as figures are. A hover puts no space between cells. */
export function table(rows: readonly (readonly string[])[]): string {
  const [first] = rows;
  if (!first) return '';
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  const rule = first.map((_, column) => (column === 0 ? '--:' : ':--'));
  const spaced = rows.map((cells) =>
    cells.map((cell, at) => (at === 1 && cell ? `${cell}&emsp;` : cell)),
  );
  return [first.map(() => ''), rule, ...spaced].map(line).join('\n');
}

export function paragraphs(parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}
