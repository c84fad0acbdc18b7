// Splits the stat blocks of a note into names, labels and values. What they mean is the rules' affair.
import { plainText } from '../grid';
import type { Note } from '../note';
import { Entries } from './entries';
import { statFencesOf } from './fences';
import { NAMES_NOBODY, namesOver, textOf } from './headings';
import { statLinesOf } from './lines';
import type { Stat, StatBlock, StatWords } from './stats';
import { statTablesOf } from './tables';

export function statBlocksOf(note: Note, noteTitle: string, words: StatWords): StatBlock[] {
  const found = [...statTablesOf(note, words), ...statLinesOf(note, words), ...statFencesOf(note)];
  const blocks: StatBlock[] = found
    .filter(({ stats }) => words.isCreature(openings(stats, words)))
    .sort((a, b) => a.line - b.line)
    .map(({ title, isStage, isFence, line, next, stats }) => {
      const [heading = noteTitle, family] = namesOver(note.headings, line, 2).map(textOf);
      const titles = [stats.find(([label]) => /^name$/i.test(label))?.[1], title];
      const own = titles.map((text) => plainText(text ?? '')).find((t) => !NAMES_NOBODY.test(t));
      const name = own === undefined ? heading : isStage ? `${own} ${heading}` : own;
      let all: Stat[] | undefined;
      return {
        ...{ name, heading, family, isFence, line, next },
        get stats(): Stat[] {
          return (all ??= [...stats, ...entries.paragraphsOf({ name, heading, line, next })]);
        },
      };
    });
  const entries = new Entries(note, blocks, words);
  return blocks;
}

/** The start of a value is enough to know a stat block by, and indexing reads no further. */
function openings(stats: readonly Stat[], words: StatWords): Stat[] {
  return stats
    .filter(([label]) => words.isLabel(label))
    .map(([label, value]) => [label, plainText(value.slice(0, 60))]);
}
