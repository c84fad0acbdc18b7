// The paragraphs around a stat block that speak of its creature, such as `Poison (Ex): …`.
import { keyOf } from '../../record/names';
import { plainText } from '../grid';
import { type Heading, type Note } from '../note';
import { rowsOfDcs, withProseLabelled, type Paragraph } from './ability-prose';
import { isName, namesOver, textOf } from './headings';
import { isText } from './paragraphs';
import { OWN, SHARED, type Stat, type StatBlock, type StatWords } from './stats';

const MARGIN = /^[\s>]*/;
const NO_PROSE = /^(?:```|~~~|\||<\/?t[abdhr]|[-=]*\s*$)/;
const ITEM = /^(?:[—–•]|-{1,3}|[+*](?=\s))\s*/;
const BULLET = /^(?:•|[-+*]\s)/;
/** Where another paragraph begins inside one. A formatter may have moved its line break. */
const NEXT_PARAGRAPH = new RegExp(
  [
    String.raw`\s(?=[*_]{2,3}\p{Lu}[^*.:]{0,40}?[*_]*\s\((?:Ex|Su|Sp)\b)`,
    String.raw`(?<=[.!)])\s+(?=\p{Lu}[\p{L}'’-]*(?:\s(?:\p{Lu}[\p{L}'’-]*|of|to|the|from)){0,4}\s\((?:Ex|Su|Sp)\b)`,
    String.raw`(?<=[.!:)])\s+(?=(?:\*\*|__)\p{Lu}[^*_.:]{0,40}(?::\*\*|\*\*:|:__|__:)|(?:[—–]|-{2,3}) ?\p{Lu})`,
    String.raw`(?<=[.!)])\s*\n(?=[*_]?\p{Lu}[\p{L}'’-]*(?: \p{Lu}[\p{L}'’-]*){0,3}[*_]?:)`,
    String.raw`\n(?=(?:[—–]|-{2,3}) ?\p{Lu})`,
  ].join('|'),
  'u',
);
const LABELLED = /^(\p{L}[^.:()]{0,40}?(?: ?\((?:Ex|Su|Sp)\b[^()]{0,9}\))?) ?(?::|(?<=\))\.?)\s*/u;
const ABILITY_HEADING =
  /\((?:Ex|Su|Sp)\):?$|^(?:spell-like abilities|spells|immunities|regeneration|fast healing|.* traits):?$/i;
const OF_REDUCTION = /(?:overcom|bypass)\w* (?:damage reduction|DR)\b/i;

type Placed = Pick<StatBlock, 'name' | 'heading' | 'line' | 'next'>;

/** The entries of one note. Nothing is read until a creature's paragraphs are asked for. */
export class Entries {
  private readonly read = new Map<string, Paragraph[]>();
  private named: Map<Heading, string> | undefined;

  constructor(
    private readonly note: Note,
    private readonly blocks: readonly Placed[],
    private readonly words: StatWords,
  ) {}

  /** The nearest first: under its own name, by its table, and then under the family's heading. */
  paragraphsOf(block: Placed): Stat[] {
    const { line, next } = block;
    const names = [...this.names().keys()];
    const after = (places: readonly { line: number }[], at: number): number =>
      places.find((each) => each.line > at)?.line ?? this.note.lines.length;
    const endOfPart = (at: number): number => Math.min(after(names, at), after(this.blocks, at));
    const marked = (mark: string, from: number, to: number): Stat[] =>
      this.between(from, to).map(([label, text]) => [mark + label, text]);

    const [heading, ...families] = namesOver(this.note.headings, line, Infinity).filter((each) =>
      this.names().has(each),
    );
    const isAlone = this.blocks.filter((each) => each.line === line).length === 1;
    const start = heading?.next ?? this.note.bodyStart;
    const isFirst = after(this.blocks, start - 1) === line;
    // A heading over another creature's table is that creature's, and not a family's.
    const isFamily = ({ line: at }: Heading): boolean => after(names, at) < after(this.blocks, at);
    // The tables of one heading, such as three for seven sizes, share what follows the last.
    const last = this.blocks.findLast((each) => each.line < after(names, line)) ?? block;
    return [
      ...this.headingsOf(block).flatMap((each) => marked(OWN, each.next, endOfPart(each.line))),
      ...marked(isAlone ? OWN : SHARED, next, endOfPart(line)),
      ...(last.line > line ? marked(SHARED, last.next, endOfPart(last.line)) : []),
      ...(isFirst ? marked(SHARED, start, line) : []),
      ...families
        .filter(isFamily)
        .flatMap((each) => marked(SHARED, each.next, endOfPart(each.line))),
    ];
  }

  /** Each heading that begins a part of the note, and the key of its text. */
  private names(): ReadonlyMap<Heading, string> {
    return (this.named ??= new Map(
      this.note.headings.flatMap((heading) => {
        const text = textOf(heading);
        const isPart = isName(text) && !ABILITY_HEADING.test(text) && !this.isTypeLine(text);
        return isPart ? [[heading, keyOf(text)] as const] : [];
      }),
    ));
  }

  /** Those below a table that name one of its columns, as `Worker` does a `Formian Worker`. */
  private headingsOf({ name, heading, line, next }: Placed): Heading[] {
    const stem = keyOf(name.split(/[,(]/)[0]?.trim() ?? '');
    const end = this.blocks.find((each) => each.line > line && each.heading !== heading)?.line;
    return [...this.names()].flatMap(([each, text]) => {
      const isBelow = each.line >= next && each.line < (end ?? Infinity);
      return isBelow && [text, `${keyOf(heading)} ${text}`].includes(stem) ? each : [];
    });
  }

  /** A dragon's has no size. */
  private isTypeLine(text: string): boolean {
    return this.words.isKind(text) || (text.includes('(') && this.words.isKind(`Large ${text}`));
  }

  /** Prose with no label is mostly left out, so that typing in it changes no creature. */
  private between(from: number, to: number): Paragraph[] {
    const key = `${from} ${to}`;
    const found =
      this.read.get(key) ??
      withProseLabelled(this.paragraphsIn(from, to)).filter(
        ([label, text]) => label !== '' || OF_REDUCTION.test(text) || this.isTypeLine(text),
      );
    this.read.set(key, found);
    return found;
  }

  private paragraphsIn(from: number, to: number): Paragraph[] {
    const { note } = this;
    const headings = note.headings.filter(({ line }) => from <= line && line < to);
    const found: Paragraph[] = [];
    let open: Paragraph | undefined;
    const begin = (label: string, text: string): void => {
      found.push((open = [label, text]));
    };
    const writtenAt = (line: number): string | undefined => {
      const written = (note.lines[line] ?? '').replace(MARGIN, '');
      return line >= to || NO_PROSE.test(written) || !isText(note, line) ? undefined : written;
    };
    const goesOn = (line: number, above: string): boolean => {
      const written = writtenAt(line);
      if (written === undefined || headings.some((each) => each.line === line)) return false;
      return (
        !BULLET.test(written) && ![above, written].some((each) => this.isTypeLine(plainText(each)))
      );
    };
    for (let line = from; line < to; line++) {
      const grid =
        /^[\s>]*[|<]/.test(note.lines[line] ?? '') && note.grids.find((each) => each.line === line);
      if (grid) found.push(...rowsOfDcs(grid));
      let whole = writtenAt(line);
      if (whole === undefined) continue;
      const heading = headings.find((each) => each.line === line);
      while (!heading && goesOn(line + 1, whole)) whole += `\n${writtenAt(++line) ?? ''}`;
      for (const written of heading ? [whole] : whole.split(NEXT_PARAGRAPH)) {
        const text = heading ? textOf(heading) : plainText(written.replace(ITEM, ''));
        const [opening = '', label] = LABELLED.exec(heading ? `${text}:` : text) ?? [];
        if (this.isTypeLine(text)) found.push(['', text]);
        else if (heading && label && ABILITY_HEADING.test(text)) begin(label, '');
        else if (heading) open = undefined;
        else if (open && ITEM.test(written) && (label === undefined || /traits/i.test(open[0])))
          open[1] += ` • ${text}`;
        else if (label !== undefined) begin(label, text.slice(opening.length));
        else if (open?.[1] === '') open[1] = text;
        else begin('', text);
      }
    }
    return found;
  }
}
