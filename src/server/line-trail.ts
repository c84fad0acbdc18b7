import type { Range, TextDocumentContentChangeEvent } from 'vscode-languageserver';
import { sharedEnds, splitLines } from '../features';

interface Shift {
  /** The version that the change was made to. */
  readonly version: number;
  readonly range: Range;
  readonly addedLines: number;
}

/** Far more than can be typed in the second for which an old lens stays clickable. */
const REMEMBERED = 500;

/** Follows a line from an earlier version of a note to where it stands now. */
export class LineTrail {
  private shifts: Shift[] = [];
  private readonly claimed = new Set<string>();

  constructor(private oldest: number) {}

  /** `before` gives the text that the change is made to. */
  add(version: number, change: TextDocumentContentChangeEvent, before: () => string): void {
    const shift =
      'range' in change
        ? { range: change.range, addedLines: splitLines(change.text).length - 1 }
        : difference(before(), change.text);
    this.shifts.push({ version, ...shift });
    if (this.shifts.length > 2 * REMEMBERED) {
      this.oldest = (this.shifts.at(-REMEMBERED)?.version ?? version) + 1;
      this.shifts = this.shifts.slice(-REMEMBERED);
      this.claimed.clear();
    }
  }

  /** Nothing when the line has been deleted or written over. */
  follow(line: number, version: number): number | undefined {
    if (version < this.oldest) return undefined;
    for (const { range, addedLines } of this.shifts.filter((shift) => shift.version >= version)) {
      const { start, end } = range;
      if (end.line < line || (end.line === line && end.character === 0)) {
        line += addedLines - (end.line - start.line);
      } else if (
        start.line < line ||
        (start.line === line && start.character === 0 && end.line > line)
      ) {
        return undefined;
      }
    }
    return line;
  }

  /** True the first time only, so that a second click on the same lens does nothing. */
  claim(ticket: string): boolean {
    return this.claimed.size < this.claimed.add(ticket).size;
  }

  release(ticket: string): void {
    this.claimed.delete(ticket);
  }
}

/** The whole lines that differ, for editors that send the whole text with each change. */
function difference(before: string, after: string): Omit<Shift, 'version'> {
  const [old, now] = [splitLines(before), splitLines(after)];
  const [head, tail] = sharedEnds(old, now, (a, b) => a === b);
  const range = {
    start: { line: head, character: 0 },
    end: { line: old.length - tail, character: 0 },
  };
  return { range, addedLines: now.length - tail - head };
}
