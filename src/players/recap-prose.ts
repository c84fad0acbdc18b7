// The GM's own words around a roll block, for a recap that asks for them.
import { isProse, type RollBlock } from '../notes/note';
import { creaturesIn } from '../state/printed-characters';
import type { ReadLine } from './recap-lines';
import { withoutAsides } from './recap-words';

const LINK_DEFINITION = /^ {0,3}\[[^\]\n]+\]:.*$/gm;

/** Hands out each stretch of prose once. A heading between two blocks begins the later one's scene. */
export class Prose {
  private readonly given = new Set<string>();

  constructor(private readonly showsMonsters: boolean) {}

  /** What leads up to the block that a line is in. */
  before(line: ReadLine): string {
    const { note, roll } = line;
    const first = endOf(note.rolls[note.rolls.indexOf(roll) - 1]);
    const next = roll.block.fence.line;
    const heading = first === 0 ? undefined : headingIn(line, first, next);
    return this.take(line, heading ?? first, next);
  }

  /** What follows the block in its own scene, unless it leads up to another block. */
  after(line: ReadLine): string {
    const { note, roll } = line;
    const following = note.rolls[note.rolls.indexOf(roll) + 1];
    const [first, next] = [endOf(roll), following?.block.fence.line ?? note.lines.length];
    return this.take(line, first, headingIn(line, first, next) ?? (following ? first : next));
  }

  private take({ note, path }: ReadLine, first: number, next: number): string {
    const key = `${path}\0${first}\0${next}`;
    if (this.given.has(key)) return '';
    this.given.add(key);
    const statBlocks = this.showsMonsters ? [] : creaturesIn(note, path);
    const isTold = (at: number): boolean =>
      isProse(note, at) &&
      !statBlocks.some(({ printed }) => printed.line <= at && at < printed.next);
    const lines = note.lines.slice(first, next).map((text, at) => (isTold(first + at) ? text : ''));
    return withoutAsides(lines.join('\n')).replace(LINK_DEFINITION, '').trim();
  }
}

function endOf(roll: RollBlock | undefined): number {
  return roll ? roll.block.fence.line + roll.block.lines.length + 2 : 0;
}

function headingIn({ note }: ReadLine, first: number, next: number): number | undefined {
  return note.headings.find(({ line }) => first <= line && line < next)?.line;
}
