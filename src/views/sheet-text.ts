import type { Sheet, SheetRow } from '../rules/sheet';

/** A sheet for a terminal, or for an editor that has no webview. */
export function sheetText({ name, system, summary, conditions, sections }: Sheet): string {
  const blocks = sections.map(({ title, rows }) => {
    const width = Math.max(...rows.map(({ label }) => label.length));
    const line = ({ label, value, note }: SheetRow): string =>
      `  ${label.padEnd(width)}  ${value}${note ? ` (${note})` : ''}`;
    return [title, ...rows.map(line)].join('\n');
  });
  const heading = [`${name} (${system})`, summary, conditions.join(', ')]
    .filter(Boolean)
    .join('\n');
  return [heading, ...blocks].join('\n\n');
}
