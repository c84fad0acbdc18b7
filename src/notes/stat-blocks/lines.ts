// Stat blocks as `Label: value` lines, which may be bold, bulleted, quoted or a blank line apart.
import { keyOf } from '../../record/names';
import { plainText } from '../grid';
import { isProse, type Note } from '../note';
import type { Found, StatWords } from './stats';

const MARGIN = /^[\s>]*(?:[-+*•]\s+)?/;
const LABELLED = /^[*_]{0,3}(\p{L}[\p{L}\s/.-]{0,30}?)(?:[*_]{0,3}\s?:+[*_]{0,3}|\*\*|__|\t)(.*)$/u;
const BOLD = /^(\*\*|__)[^*_]{1,60}\1$/;
const BARE_NAME = /^\p{L}[^.!?:|]{0,50}$/u;

/** Far quicker than `LABELLED`, and true of every line that is. */
function mayBeLabelled(line: string): boolean {
  const head = line.slice(0, 64);
  return head.includes(':') || head.includes('\t') || /^[^\p{L}]*(?:\*\*|__)/u.test(head);
}

function textAt({ lines }: Note, line: number): string {
  const text = (lines[line] ?? '').replace(MARGIN, '');
  return (text.endsWith('\\') ? text.slice(0, -1) : text).trim();
}

function statIn(text: string): [string, string] | undefined {
  const [, label, value = ''] = LABELLED.exec(text) ?? [];
  return label === undefined || value.trim() === '' ? undefined : [label.trim(), value.trim()];
}

/** Whether a line is the rest of a value that was too long for the page it was copied from. */
function continues(value: string, text: string): boolean {
  return /(?:[,;(]|\b(?:and|or|plus))$/.test(value) || /^[\p{Ll}\d(+–−-]/u.test(text);
}

/** A name and a kind may stand on lines of their own over the first label. */
function headOver(note: Note, first: number, floor: number, words: StatWords): Omit<Found, 'next'> {
  const above = (line: number): number => {
    do line--;
    while (line >= floor && textAt(note, line) === '');
    return line >= floor && isProse(note, line) ? line : -1;
  };
  const kind = textAt(note, above(first));
  const hasKind = !kind.startsWith('#') && words.isKind(plainText(kind));
  const line = hasKind ? above(first) : first;
  const name = textAt(note, above(line));
  const callout = /^\[![^\]]*\][-+]?\s+(.+)$/.exec(name)?.[1];
  const isName = BOLD.test(name) || (hasKind && above(line) === line - 1 && BARE_NAME.test(name));
  return {
    title: callout ?? (isName ? name : undefined),
    line,
    stats: hasKind ? [['', kind]] : [],
  };
}

export function statLinesOf(note: Note, words: StatWords): Found[] {
  const found: Found[] = [];
  let fence = 0;
  for (let first = note.bodyStart; first < note.lines.length; first++) {
    while ((note.verbatim[fence]?.next ?? Infinity) <= first) fence++;
    const verbatim = note.verbatim[fence];
    if (verbatim && verbatim.line <= first) {
      first = verbatim.next - 1;
      continue;
    }
    if (!mayBeLabelled(note.lines[first] ?? '')) continue;
    const opening = statIn(textAt(note, first));
    if (!opening || !words.isLabel(opening[0])) continue;
    const stats = [opening];
    // A label that comes again, or a name, begins the next creature.
    const seen = new Set([keyOf(opening[0]), 'name']);
    let next = first + 1;
    for (let line = next; line < note.lines.length && line < next + 3; line++) {
      const text = textAt(note, line);
      if (text === '') continue;
      const [stat, last = opening] = [statIn(text), stats.at(-1)];
      if (stat && !seen.has(keyOf(stat[0]))) {
        seen.add(keyOf(stat[0]));
        stats.push(stat);
      } else if (stat || line > next || /^-{3}/.test(text)) break;
      else if (words.isKind(plainText(text))) stats.push(['', text]);
      else if (continues(last[1], text)) last[1] += ` ${text}`;
      else if (!LABELLED.test(text) || BOLD.test(text)) break;
      next = line + 1;
    }
    if (stats.length > 1) {
      const head = headOver(note, first, found.at(-1)?.next ?? note.bodyStart, words);
      found.push({ ...head, next, stats: [...head.stats, ...stats] });
    }
    first = next - 1;
  }
  return found;
}
