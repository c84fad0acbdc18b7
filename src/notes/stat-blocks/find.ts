// Splits the stat blocks of a note into names, labels and values. What they mean is the rules' affair.
import { plainText } from '../grid';
import type { Note } from '../note';
import { statFencesOf } from './fences';
import { statLinesOf } from './lines';
import type { Stat, StatBlock, StatWords } from './stats';
import { statTablesOf } from './tables';

const NAMES_NOBODY =
  /^(?:(?:game |combat )?stat(?:istic)?s?(?: ?blocks?)?|combat|values?|details?|description|attributes?|propert(?:y|ies)|fields?|traits?|labels?|name|[^\p{L}]*):?$/iu;

/** Some copies make a heading of each line that stands over a creature's table. */
const PART_OF_ENTRY =
  /^(?:environment|organi[sz]ation|challenge ratings?|treasure|alignment|advancement|level adjustment|skills|feats|abilities|special \p{L}+|tactics|defen[cs]es?|.* by age):?$/iu;

/** The nearest two that name something, the inner one first. */
function headingsOver({ headings }: Note, line: number): string[] {
  const found: string[] = [];
  let level = Infinity;
  for (let at = headings.findLastIndex((each) => each.line < line); at >= 0; at--) {
    const heading = headings[at];
    if (!heading || heading.level >= level) continue;
    const text = plainText(heading.text.replace(/\{[#.][^}]*\}$/, ''));
    if (!NAMES_NOBODY.test(text) && !PART_OF_ENTRY.test(text) && found.push(text) > 1) break;
    level = heading.level;
  }
  return found;
}

export function statBlocksOf(note: Note, noteTitle: string, words: StatWords): StatBlock[] {
  const found = [...statTablesOf(note, words), ...statLinesOf(note, words), ...statFencesOf(note)];
  return found
    .filter(({ stats }) => words.isCreature(openings(stats, words)))
    .sort((a, b) => a.line - b.line)
    .map(({ title, isStage, isFence, line, next, stats }) => {
      const [heading = noteTitle, family] = headingsOver(note, line);
      const titles = [stats.find(([label]) => /^name$/i.test(label))?.[1], title];
      const own = titles.map((text) => plainText(text ?? '')).find((t) => !NAMES_NOBODY.test(t));
      const name = own === undefined ? heading : isStage ? `${own} ${heading}` : own;
      return { name, heading, family, isFence, line, next, stats };
    });
}

/** The start of a value is enough to know a stat block by, and indexing reads no further. */
function openings(stats: readonly Stat[], words: StatWords): Stat[] {
  return stats
    .filter(([label]) => words.isLabel(label))
    .map(([label, value]) => [label, plainText(value.slice(0, 60))]);
}
