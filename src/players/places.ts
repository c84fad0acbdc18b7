// The parts of a note that the GM has marked, as hidden or as for the players.
import { lineSearch } from '../notes/line-search';
import { isProse, type Heading, type Note } from '../notes/note';
import { keyOf } from '../record/names';

/** From a line up to the line after its last. */
export interface Stretch {
  readonly line: number;
  readonly next: number;
}

/** `> [!kind] Title`, and the quoted lines below it. */
export interface Callout extends Stretch {
  readonly kind: string;
  readonly title: string;
  /** How many quotes deep it is. */
  readonly depth: number;
}

interface Places {
  readonly callouts: readonly Callout[];
  /** Comments, and the callouts that are for the GM alone. */
  readonly hidden: readonly Stretch[];
}

const CALLOUT = /^((?:[\s>]|[-+*]\s|\d+[.)]\s)*>\s*)\[!([^\]]+)\][-+]?(.*)$/;
const GMS_KIND = /\b(?:secrets?|[gd]m|hidden|private|spoilers?)\b/;
const COMMENT_MARK = /`[^`]*`|%%|<!--|-->/g;

const [calloutLines, commentLines] = [lineSearch(/\[!/), lineSearch(/%%|<!--|-->/)];
const known = new WeakMap<Note, Places>();

export function placesIn(note: Note): Places {
  let places = known.get(note);
  if (!places) {
    const callouts = calloutsIn(note);
    const gms = callouts.filter(({ kind }) => GMS_KIND.test(kind));
    known.set(note, (places = { callouts, hidden: [...commentsIn(note), ...gms] }));
  }
  return places;
}

export function hiddenAround(note: Note, line: number): Stretch | undefined {
  return placesIn(note).hidden.find((each) => each.line <= line && line < each.next);
}

/** The heading of a line's section, and of each section around that. */
export function headingsOver({ headings }: Note, line: number): string[] {
  const over: Heading[] = [];
  for (const heading of headings.toReversed())
    if (heading.line <= line && heading.level < (over.at(-1)?.level ?? Infinity))
      over.push(heading);
  return over.map(({ text }) => text);
}

function quotesOf(text: string): number {
  return (/^[\s>]*/.exec(text)?.[0].split('>').length ?? 1) - 1;
}

function calloutsIn(note: Note): Callout[] {
  const { lines } = note;
  return calloutLines(note).flatMap((line) => {
    const [, margin, kind, title = ''] = CALLOUT.exec(lines[line] ?? '') ?? [];
    if (margin === undefined || kind === undefined || !isProse(note, line)) return [];
    const depth = margin.split('>').length - 1;
    let next = line + 1;
    while (quotesOf(lines[next] ?? '') >= depth) next++;
    return { line, next, kind: keyOf(kind), title: title.trim(), depth };
  });
}

/** The lines wholly inside `%% … %%` or `<!-- … -->`. One that is left open hides all the rest. */
function commentsIn(note: Note): Stretch[] {
  const stretches: Stretch[] = [];
  let open: { line: number; closer: string } | undefined;
  for (const line of commentLines(note)) {
    for (const [mark] of note.lines[line]?.matchAll(COMMENT_MARK) ?? []) {
      if (mark === open?.closer && (mark === '-->' || isProse(note, line))) {
        stretches.push({ line: open.line + 1, next: line });
        open = undefined;
      } else if (!open && (mark === '%%' || mark === '<!--') && isProse(note, line)) {
        open = { line, closer: mark === '%%' ? mark : '-->' };
      }
    }
  }
  return open ? [...stretches, { line: open.line + 1, next: note.lines.length }] : stretches;
}

/** Text that the GM has marked for the players, less its comments and where its links lead. */
export function asReadAloud(text: string): string {
  return text
    .replace(/<!--[^]*?(?:-->|$)|%%[^]*?(?:%%|$)/g, '')
    .replace(/!\[\[[^[\]]*\]\]|!\[[^[\]]*\]\([^()]*\)|^ {0,3}\[[^\]\n]+\]:.*$/gm, '')
    .replace(/\[\[(?:[^[\]]*[#^|])?([^[\]#^|]*)\]\]/g, '$1')
    .replace(/\[([^[\]]*)\]\((?:[^()]|\([^()]*\))*\)/g, '$1')
    .trim();
}
