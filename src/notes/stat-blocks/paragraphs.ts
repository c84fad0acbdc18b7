// A note's prose as paragraphs and list items. Where a line breaks inside one may mean nothing.
import { plainText } from '../grid';
import { isProse, type Note } from '../note';

export interface Paragraph {
  readonly line: number;
  readonly next: number;
  /** Less its margins, with a line break for each of the note's. */
  readonly source: string;
  /** How far in its bullet stands, if it is an item of a list. */
  readonly depth?: number;
}

/** A paragraph's words, and where its marks stood among them. */
export interface Marked {
  readonly text: string;
  /** The line of the note that each line, cell or `<br>` is on, by where it starts. */
  readonly starts: ReadonlyMap<number, number>;
  /** Where each bold phrase ends, by where it starts. */
  readonly bold: ReadonlyMap<number, number>;
  readonly tabs: ReadonlySet<number>;
}

const MARGIN = /^((?:\s*>)*\s*)([-+*•]\s+|\d{1,3}[.)]\s+(?=[*_]|\p{Lu})|:\s+)?/u;
/** A rule, a table's second line, a block id, or a mark of Homebrewery's. */
const NO_WORDS = /^[\s>]*(?:[-_*=|:\s]*|\^\S+|\{\{[\w,:-]*|\}\}|\\(?:page|column)\w*)\s*$/;
const FENCE = /^[\s>]*(?:```+|~~~+)\s*(\S*)/;
/** A paste keeps its line breaks in a fence with no language. Any other holds an example. */
const OF_TEXT = /^(?:|te?xt|plain(?:text)?|ad-\S+)$/i;

/** Whether the fence or indented block that opens on a line holds no more than text. */
export function holdsText({ lines }: Note, line: number, next: number): boolean {
  const [opening = '', ...rest] = lines.slice(line, next);
  const language = FENCE.exec(opening)?.[1];
  if (language === undefined) return !opening.includes('<!--');
  return OF_TEXT.test(language) && !rest.slice(0, -1).some((text) => FENCE.test(text));
}

export function isText(note: Note, line: number): boolean {
  if (isProse(note, line)) return true;
  const around = note.verbatim.find((each) => each.line <= line && line < each.next);
  return around !== undefined && holdsText(note, around.line, around.next);
}

/** In lines. Cutting a paragraph at its labels takes time by the square of this. */
const LONGEST = 300;

/** The lines must hold no heading. */
export function paragraphsIn({ lines }: Note, from: number, to: number): Paragraph[] {
  const found: { line: number; next: number; source: string; depth?: number }[] = [];
  for (let line = from; line < to; line++) {
    const written = lines[line] ?? '';
    if (NO_WORDS.test(written) || FENCE.test(written)) continue;
    const [margin = '', indent = '', bullet] = MARGIN.exec(written) ?? [];
    const source = written.slice(margin.length).replace(/\\$/, '');
    const last = found.at(-1);
    if (last?.next === line && line - last.line < LONGEST && !bullet && !source.startsWith('|'))
      Object.assign(last, { next: line + 1, source: `${last.source}\n${source}` });
    else found.push({ line, next: line + 1, source, depth: bullet ? indent.length : undefined });
  }
  return found;
}

const PICTURE = /!\[\[[^\]]*\]\]|!\[[^\]]*\]\([^)]*\)/g;
const BOLD = /(\*\*|__)(?=[^*\s]|\*[^*])([^]{1,120}?)\1|<(b|strong)>([^]{1,120}?)<\/\3>/gi;
const CELL = /<br ?\/?>|<\/(?:p|div|li)>|(?<!\\)\|(?![^[\]]*\]\])/gi;

/** The marks are given stand-ins that `plainText` leaves alone. */
export function marked({ source, line }: Paragraph): Marked {
  const plain = plainText(
    source
      .replace(/[⟦⟧↵¦⇥]/g, ' ')
      .replace(PICTURE, '')
      .replace(BOLD, '⟦$2$4⟧')
      .replace(CELL, ' ¦')
      .replace(/\t+/g, '⇥ ')
      .replaceAll('\n', ' ↵')
      .replace(/\\(?=[^\p{L}\d])/gu, ''),
  );
  const [starts, bold, tabs] = [new Map([[0, line]]), new Map<number, number>(), new Set<number>()];
  let [text, opened, now] = ['', 0, line];
  for (const part of plain.split(/([⟦⟧↵¦⇥])/)) {
    if (part === '⟦') opened = text.length;
    else if (part === '⟧') bold.set(opened, text.trimEnd().length);
    else if (part === '⇥') tabs.add(text.trimEnd().length);
    else if (part === '↵' || part === '¦') starts.set(text.length, part === '↵' ? ++now : now);
    else text += text === '' || text.endsWith(' ') ? part.trimStart() : part;
  }
  return { text: text.trimEnd(), starts, bold, tabs };
}
