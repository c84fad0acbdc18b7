import { printStep } from '../record/print';
import type { StampedStep } from '../record/record';
import { findStamp, printStamp } from '../record/stamp';
import type { Sheet, SheetRow } from '../rules/contract/sheet';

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

export function stampText({ stamp }: StampedStep): string {
  return printStamp(stamp);
}

/** A recent roll, less the verdict that the sheet draws beside it. */
export function workingText(record: StampedStep): string {
  return printStep({ ...record, verdict: undefined });
}

/** Played lines as they are shown and read aloud, where a stamp is only noise. */
export function withoutStamps(lines: string): string {
  return lines
    .split('\n')
    .map((line) => line.slice(0, findStamp(line)?.start).replace(/(?: =>)?\s*$/, ''))
    .join('\n');
}
