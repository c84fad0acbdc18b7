// A long roll block is cut into parts, so that an edit to one leaves all that is known of the others.
import { firstWhere } from '../record/first-where';
import { beginsPassage } from '../record/line';
import type { RollLine } from './roll-line';

/** Some requests in a row. It begins its block, or begins with a name, so every step has its request in it. */
export interface Part {
  /** The places, among the block's requests, of its first and of the one after its last. */
  readonly first: number;
  readonly next: number;
  /** The same object for as long as its text is, wherever it moves. */
  readonly identity: object;
}

export interface PlacedLine {
  /** Its place among the requests of its block. */
  readonly index: number;
  readonly line: RollLine;
}

interface Parted {
  readonly lines: readonly RollLine[];
  readonly parts: readonly Part[];
}

const FEWEST_LINES = 32;

export function partsOf(lines: readonly RollLine[], from = 0, to = lines.length): Part[] {
  const parts: Part[] = [];
  for (let first = from, next; first < to; first = next) {
    next = Math.min(first + FEWEST_LINES, to);
    while (next < to && !beginsPassage(lines[next] as RollLine)) next++;
    parts.push({ first, next, identity: {} });
  }
  return parts;
}

/** The parts of `lines`, which differ from those `before` in the requests that stood at `from` up to `to`. */
export function partsAfterEdit(
  before: Parted,
  lines: readonly RollLine[],
  from: number,
  to: number,
): Part[] {
  const by = lines.length - before.lines.length;
  // What is typed at the start of a part may be a step of the one above.
  const above = before.parts.filter(({ next }) => next < from);
  const below = before.parts
    .filter(({ first }) => first >= to && first > 0)
    .map(({ first, next, identity }) => ({ first: first + by, next: next + by, identity }));
  return [...above, ...partsOf(lines, above.at(-1)?.next, below[0]?.first), ...below];
}

/** Works an answer out from the lines of a part, once for as long as its text stands. It must hold no line number. */
export function onceEachPart<Answer extends NonNullable<unknown>>(
  work: (lines: readonly RollLine[]) => Answer,
): (roll: Parted, part: Part) => Answer {
  const answers = new WeakMap<object, Answer>();
  return ({ lines }, { first, next, identity }) => {
    let answer = answers.get(identity);
    if (answer === undefined) answers.set(identity, (answer = work(lines.slice(first, next))));
    return answer;
  };
}

/** A search for the requests of a block that pass a test. */
export function requestSearch(
  test: (line: RollLine, at: number, part: readonly RollLine[]) => boolean,
): (roll: Parted) => PlacedLine[] {
  const offsetsIn = onceEachPart((lines) =>
    lines.flatMap((line, at) => (test(line, at, lines) ? at : [])),
  );
  return (roll) =>
    roll.parts.flatMap((part) =>
      offsetsIn(roll, part).map((at) => ({
        index: part.first + at,
        line: roll.lines[part.first + at] as RollLine,
      })),
    );
}

/** The place, among a block's parts, of the one that holds a request. */
export function partAt({ parts }: Parted, index: number): number {
  return firstWhere(parts, ({ next }) => next > index);
}
