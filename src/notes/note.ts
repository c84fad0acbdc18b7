import { sharedEnds } from '../record/shared-ends';
import { editedInFence } from './fence-edit';
import { blockTokens } from './markdown';
import { movedSection, sectionsIn, type Contents, type Earlier, type Section } from './section';
import { splitLines } from './span';

export type { RollBlock } from './roll-block';
export type { Heading, Stray } from './section';

export interface Note extends Contents {
  readonly lines: readonly string[];
  /** The first line after any front matter. */
  readonly bodyStart: number;
  readonly sections: readonly Section[];
}

const RULE = /^\ufeff?---\s*$/;

function bodyStartOf(lines: readonly string[]): number {
  if (!RULE.test(lines[0] ?? '')) return 0;
  const end = lines.findIndex((line, at) => at > 0 && /^(?:---\s*$|\s*(?:```|~~~))/.test(line));
  return RULE.test(lines[end] ?? '') ? end + 1 : 0;
}

function readLines(
  lines: readonly string[],
  from: number,
  to: number,
  earlier?: Earlier,
): Section[] {
  const text = lines.slice(from, to).join('\n') + (to < lines.length ? '\n' : '');
  return sectionsIn(
    blockTokens(from === 0 ? text.replace(/^\ufeff/, '') : text, from),
    from,
    lines,
    earlier,
  );
}

/** With the note as it was `before` an edit, only the sections around the edit are read again. */
export function readNote(text: string, before?: Note): Note {
  const lines = splitLines(text);
  const bodyStart = bodyStartOf(lines);
  const sections =
    before?.bodyStart === bodyStart
      ? reread(lines, before)
      : readLines(lines, bodyStart, lines.length);
  const all = <Item>(of: (section: Section) => readonly Item[]): Item[] => {
    const items: Item[] = [];
    for (const section of sections) for (const item of of(section)) items.push(item);
    return items;
  };
  return {
    lines,
    bodyStart,
    sections,
    blocks: all(({ blocks }) => blocks),
    rolls: all(({ rolls }) => rolls),
    characters: all(({ characters }) => characters),
    campaigns: all(({ campaigns }) => campaigns),
    rules: all(({ rules }) => rules),
    encounters: all(({ encounters }) => encounters),
    headings: all(({ headings }) => headings),
    strays: all(({ strays }) => strays),
    grids: all(({ grids }) => grids),
    verbatim: all(({ verbatim }) => verbatim),
  };
}

/** Markdown carries nothing past the start of a section, so the rest holds once one starts as it did. */
function reread(
  lines: readonly string[],
  { lines: old, sections, rolls, bodyStart }: Note,
): Section[] {
  const added = lines.length - old.length;
  const [head, tail] = sharedEnds(old, lines, (a, b) => a === b);
  const within = sections.findLastIndex(({ line }) => line <= head);
  const [removed, typed] = [
    old.slice(head, old.length - tail),
    lines.slice(head, lines.length - tail),
  ];
  if (removed.length + typed.length === 0) return [...sections];
  const edited = sections[within] && editedInFence(sections[within], head, removed, typed);
  if (edited)
    return sections.map((each, at) =>
      at < within ? each : at > within ? movedSection(each, added) : edited,
    );

  const earlier: Earlier = ({ fence: { line } }) => {
    const was = line < head ? line : line >= lines.length - tail ? line - added : undefined;
    return rolls.find(({ block }) => block.fence.line === was);
  };

  // An edit to the line that opens a section, or to the one that underlines it, may join it to the last.
  const first = Math.max(0, within - 1);
  const from = sections[first]?.line ?? bodyStart;
  const witness = sections.findIndex(({ line }, at) => at > first && line >= old.length - tail);
  const start = sections[witness]?.line;
  // A fence shows by its first line that it opens a section, however long its block is.
  const isFenced = start !== undefined && sections[witness]?.blocks[0]?.fence.line === start;
  const end = isFenced ? start + 1 : sections[witness + 1]?.line;
  const upTo = (fresh: readonly Section[]): Section[] => {
    const next = sections[first + 1]?.line ?? Infinity;
    const isAsItWas = next <= head && fresh[1]?.line === next;
    return [...sections.slice(0, first + Number(isAsItWas)), ...fresh.slice(Number(isAsItWas))];
  };
  if (start !== undefined && end !== undefined) {
    const fresh = readLines(lines, from, end + added, earlier);
    const meets = fresh.findIndex(({ line }) => line === start + added);
    if (meets >= 0)
      return [
        ...upTo(fresh.slice(0, meets)),
        ...sections.slice(witness).map((section) => movedSection(section, added)),
      ];
  }
  return upTo(readLines(lines, from, lines.length, earlier));
}

/** Looking through a shorter note again costs less than remembering each note of a large campaign. */
export function isLong({ lines }: Note): boolean {
  return lines.length > 400;
}

export function isProse({ verbatim, bodyStart }: Note, line: number): boolean {
  return line >= bodyStart && !verbatim.some((each) => each.line <= line && line < each.next);
}

/** The Admonition plug-in shows the inside of an `ad-note` fence as Markdown. */
export function isInAdmonition({ verbatim, lines }: Note, line: number): boolean {
  const fence = verbatim.find((each) => each.line < line && line < each.next);
  return fence !== undefined && /^[\s>]*(?:`{3,}|~{3,})\s*ad-/.test(lines[fence.line] ?? '');
}
