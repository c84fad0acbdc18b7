// Splits the stat blocks of a note into names, labels and values. What they mean is the rules' affair.
import { sameName } from '../../record/names';
import { plainText } from '../grid';
import type { Note } from '../note';
import { creaturesAmong, creaturesInBody, type Creature } from './body';
import { Entries } from './entries';
import { frontMatterOf, titleInFrontMatter } from './fences';
import { isName, nameIn, namesOver, textOf } from './headings';
import type { Stat, StatBlock, StatWords } from './stats';

export function statBlocksOf(note: Note, fileTitle: string, words: StatWords): StatBlock[] {
  const [found, inFront] = [
    creaturesInBody(note, words),
    creaturesAmong(frontMatterOf(note, words), words),
  ];
  if (found.length + inFront.length === 0) return [];
  const noteTitle = titleInFrontMatter(note) ?? fileTitle;
  const blockOf = ({ title, isStage, isFence, line, next, stats, game }: Creature): StatBlock => {
    // Front matter stands over the heading that names its note.
    const top = line < note.bodyStart ? note.headings.find(({ level }) => level === 1)?.next : line;
    const [over = noteTitle, family] = namesOver(note.headings, top ?? line, 2).map(textOf);
    const heading = nameIn(over) || over;
    const titles = [stats.find(([label]) => /^name$/i.test(label))?.[1], title];
    const own = titles.map((text) => plainText(text ?? '')).find(isName);
    const name = own === undefined ? heading : isStage ? `${own} ${heading}` : nameIn(own);
    const written = isStage ? name : (own ?? over);
    let all: Stat[] | undefined;
    return {
      ...{ name, heading, written, family, isFence, line, next, game },
      get isRead(): boolean {
        return all !== undefined;
      },
      get stats(): Stat[] {
        return (all ??= [...stats, ...entries.paragraphsOf({ name, heading, line, next })]);
      },
    };
  };
  const body = found.map(blockOf);
  // A note's properties often repeat some figures of its stat block.
  const isRepeated = ({ name, written }: StatBlock): boolean =>
    body.some((each) => sameName(each.name, name)) ||
    (body.some((each) => !each.isFence) && written === noteTitle);
  const front = inFront.map(blockOf);
  const blocks = [...front.filter((each) => !isRepeated(each)), ...body];
  const entries: Entries = new Entries(note, blocks, words);
  return blocks;
}
