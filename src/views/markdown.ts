/** Text from a note, made safe to stand in hover Markdown: no link, image, icon or tag survives. */
export function escapeMarkdown(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\`*_{}[\]<>#|~&$!@]|:(?=\/\/)|(?<=www)\./gi, '\\$&');
}

/** The first column is set to the right, as figures are. */
export function table(rows: readonly (readonly string[])[]): string {
  const [first] = rows;
  if (!first) return '';
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  const rule = first.map((_, column) => (column === 0 ? '--:' : ':--'));
  return [first.map(() => ''), rule, ...rows].map(line).join('\n');
}

export function paragraphs(parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}
