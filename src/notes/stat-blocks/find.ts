// Splits the stat blocks of a note into names, labels and values. What they mean is the rules' affair.
import { sameName } from '../../record/names';
import { plainText } from '../grid';
import type { Note } from '../note';
import { Entries } from './entries';
import { frontMatterOf, statFencesOf, titleInFrontMatter } from './fences';
import { isName, nameIn, namesOver, textOf } from './headings';
import { printedIn } from './printed';
import type { Found, Stat, StatBlock, StatWords } from './stats';

export function statBlocksOf(note: Note, fileTitle: string, words: StatWords): StatBlock[] {
  const [found, inFront] = [
    [...printedIn(note, words), ...statFencesOf(note, words)],
    frontMatterOf(note, words),
  ];
  if (found.length + inFront.length === 0) return [];
  const noteTitle = titleInFrontMatter(note) ?? fileTitle;
  const blockOf = ({ title, isStage, isFence, line, next, stats }: Found): StatBlock[] => {
    const game = words.gameOf(openingsOf(stats));
    if (!game) return [];
    // Front matter stands over the heading that names its note.
    const top = line < note.bodyStart ? note.headings.find(({ level }) => level === 1)?.next : line;
    const [over = noteTitle, family] = namesOver(note.headings, top ?? line, 2).map(textOf);
    const heading = nameIn(over) || over;
    const titles = [stats.find(([label]) => /^name$/i.test(label))?.[1], title];
    const own = titles.map((text) => plainText(text ?? '')).find(isName);
    const name = own === undefined ? heading : isStage ? `${own} ${heading}` : nameIn(own);
    const written = isStage ? name : (own ?? over);
    let all: Stat[] | undefined;
    const block = {
      ...{ name, heading, written, family, isFence, line, next, game },
      get stats(): Stat[] {
        return (all ??= [...stats, ...entries.paragraphsOf({ name, heading, line, next })]);
      },
    };
    return [block];
  };
  const body = found.sort((a, b) => a.line - b.line).flatMap(blockOf);
  // A note's properties often repeat some figures of its stat block.
  const isRepeated = ({ name, written }: StatBlock): boolean =>
    body.some((each) => sameName(each.name, name)) ||
    (body.some((each) => !each.isFence) && written === noteTitle);
  const front = inFront.flatMap(blockOf);
  const blocks = [...front.filter((each) => !isRepeated(each)), ...body];
  const entries: Entries = new Entries(note, blocks, words);
  return blocks;
}

/** The start of a value is enough to know a stat block by, and indexing reads no further. */
function openingsOf(stats: readonly Stat[]): Stat[] {
  return stats.map(([label, value]) => [label, plainText(value.slice(0, 120))]);
}
