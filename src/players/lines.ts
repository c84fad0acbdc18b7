// What must be known of each line before it is told: whose it is, what it follows, and its marks.
import { looksLikeDice } from '../dice/parse';
import type { Note, RollBlock } from '../notes/note';
import { withUsualVerb } from '../play/idioms';
import { namesIn } from '../play/several';
import { extended } from '../record/extended';
import {
  hasRequest,
  isSecretFence,
  isShownFence,
  parentsOf,
  saysSecret,
  saysShown,
  splitLine,
  TO_CHECK,
  withoutMarks,
  type SplitLine,
} from '../record/line';
import { sameName } from '../record/names';
import type { StampedStep } from '../record/record';
import type { Page } from '../workspace/page';
import { hiddenAround } from './places';
import { isDraw, standsAlone } from './standing-alone';

export interface ReadLine extends Pick<SplitLine, 'who' | 'depth' | 'comment' | 'record'> {
  /** Without its marks. */
  readonly phrase: string;
  /** The same with its verb as the rules have it: `take` for `suffers`. */
  readonly meant: string;
  readonly path: string;
  readonly note: Note;
  readonly roll: RollBlock;
  /** Its place in the note, and among the requests of its block. */
  readonly line: number;
  readonly index: number;
  readonly parent?: ReadLine;
  /** The name on it, or on the line that it is a step of. */
  readonly doer?: string;
  /** It, its block or a line that it is a step of is marked so. */
  readonly isSecret: boolean;
  readonly isShown: boolean;
  /** The open comments that stand on lines of their own just above it. */
  readonly remarks: readonly string[];
}

export interface PlayedLine {
  readonly line: ReadLine;
  readonly record: StampedStep;
  /** Whom the ledger gives its effects to. */
  readonly actor?: string;
  /** A mark on any copy of the line, or of a line that it is a step of, counts. */
  readonly isSecret: boolean;
}

/** A draw, or dice that no hero's name stands before. */
export function isGmsOwn({ who, phrase }: Pick<ReadLine, 'who' | 'phrase'>, page: Page): boolean {
  const meant = withUsualVerb(phrase);
  if (isDraw(meant)) return true;
  const { game } = page.campaign;
  const isHero = (name: string): boolean => game.party().some((hero) => sameName(hero, name));
  return looksLikeDice(meant) && !namesIn(who ?? '', game).some(isHero);
}

/** The nearest request, at or above this one, of which nothing depends on the requests before it. */
export function freshStart({ lines }: RollBlock, index: number): number {
  let start: number | undefined;
  for (let at = index, line; (line = lines[at]); at--) {
    if (line.depth > 0) continue;
    const below = lines[start ?? -1];
    if (start !== undefined && (below?.who !== line.who || below?.phrase !== line.phrase))
      return start;
    start = line.who === undefined ? undefined : at;
  }
  return 0;
}

/** Its requests from the one at `from`, or from some way above that, up to the one at `to`. */
export function readBlock(
  page: Page,
  path: string,
  note: Note,
  roll: RollBlock,
  from = 0,
  to = roll.lines.length,
): ReadLine[] {
  const first = freshStart(roll, from);
  const top = (roll.lines[first - 1]?.line ?? roll.block.fence.line) + 1;
  const [inside, bottom] = [roll.block.fence.line + 1, roll.lines[to]?.line ?? Infinity];
  const texts = roll.block.lines.slice(top - inside, bottom - inside);
  const requests = new Map(roll.lines.slice(first, to).map((each) => [each.line, each]));
  const lines = texts.map(({ line, text }): SplitLine => {
    const request = requests.get(line);
    return request
      ? extended(request, { start: request.span.start, end: request.span.end })
      : splitLine(text);
  });
  const parents = parentsOf(lines);
  const { isHidden, isShown } = marksOfBlock(note, roll);
  const read = new Map<number | undefined, ReadLine>();
  let remarks: string[] = [];
  let previous: ReadLine | undefined;
  for (const [at, line] of lines.entries()) {
    const above = read.get(parents[at]);
    if (!hasRequest(line)) {
      const isOpen = !saysSecret(line) && above?.isSecret !== true;
      if (line.comment?.startsWith(TO_CHECK) === false && isOpen) remarks.push(line.comment);
      continue;
    }
    const phrase = withoutMarks(line.phrase);
    // A step plays even when the GM has not indented it.
    const isStep = line.who === undefined && (above !== undefined || !standsAlone(page, phrase));
    const parent = above ?? (isStep ? previous : undefined);
    const { who, depth, comment, record } = line;
    previous = {
      who,
      depth,
      comment,
      record,
      phrase,
      meant: withUsualVerb(phrase),
      path,
      note,
      roll,
      parent,
      remarks,
      line: top + at,
      index: first + read.size,
      doer: isStep ? parent?.doer : who,
      isSecret:
        isHidden ||
        parent?.isSecret === true ||
        saysSecret(line) ||
        isAnnouncedSecret(line, lines[at - 1]) ||
        repeatsSecret(line, previous),
      isShown: isShown || parent?.isShown === true || saysShown(line),
    };
    remarks = [];
    read.set(at, previous);
  }
  return [...read.values()];
}

/** Whether a line added to the end of a block would count, and be neither hidden nor shown by standing there. */
export function takesAnyLine(note: Note, roll: RollBlock): boolean {
  const last = splitLine(roll.block.lines.at(-1)?.text ?? '');
  const isAnnounced = isAnnouncedSecret(splitLine(''), last);
  const { isHidden, isShown } = marksOfBlock(note, roll);
  return !isAnnounced && !roll.block.isTrial && !isHidden && !isShown;
}

/** What its fence, and the place where it stands, say of all its lines. */
export function marksOfBlock(
  note: Note,
  { block: { fence } }: RollBlock,
): { readonly isHidden: boolean; readonly isShown: boolean } {
  const info = note.lines[fence.line]?.slice(fence.start) ?? '';
  return {
    isHidden: isSecretFence(info) || hiddenAround(note, fence.line) !== undefined,
    isShown: isShownFence(info),
  };
}

/** By a comment of its own on the line above. */
function isAnnouncedSecret({ depth }: SplitLine, above: SplitLine | undefined): boolean {
  return above !== undefined && !hasRequest(above) && above.depth <= depth && saysSecret(above);
}

/** "Roll again" copies a request, but not the comment that may be what keeps it secret. */
function repeatsSecret({ who, phrase, depth }: SplitLine, previous: ReadLine | undefined): boolean {
  let above = previous;
  while (above && above.depth > depth) above = above.parent;
  const asked = above?.roll.lines[above.index];
  return above?.isSecret === true && above.who === who && asked?.phrase === phrase;
}
