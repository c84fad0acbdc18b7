// The paragraphs of a creature's entry. They come after its rows, with a mark before each label.
import type { Stat } from '../../contract/system';
import { tidy } from './stat-text';

export interface Paragraph {
  /** As printed, such as `Poison (Ex)`. It is empty for a paragraph that has none. */
  readonly label: string;
  /** The label as a row would name it: `poison`. */
  readonly name: string;
  /** The items of a list under it are each after a `•`. */
  readonly text: string;
  /** Whether it speaks of this creature alone, and not of a whole table or family. */
  readonly isOwn: boolean;
}

const MARK = /^¶+/;

export const isRow = ([label]: Stat): boolean => !MARK.test(label);

/** `Rake (Ex)` and `rake 1d6+3` have one name. */
export const nameOf = (text: string): string =>
  text
    .toLowerCase()
    .replace(/ ?[(\d].*/, '')
    .trim();

export function paragraph(label: string, text: string, isOwn: boolean): Paragraph {
  return { label, name: nameOf(label), text: tidy(text), isOwn };
}

/** The nearest to the creature first. */
export function paragraphsOf(stats: readonly Stat[]): Paragraph[] {
  return stats
    .filter((stat) => !isRow(stat))
    .map(([label, text]) => paragraph(label.replace(MARK, ''), text, !label.startsWith('¶¶')));
}

export const sentencesOf = (text: string): string[] =>
  text
    .split(/(?<!\bft)\.(?: |$)| ?• /)
    .map((sentence) => sentence.trim())
    .filter(Boolean);
