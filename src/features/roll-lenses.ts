// Which of a roll block's offers stand on the page. The rest wait in hovers and code actions.
import type { RollBlock } from '../notes/note';
import type { RollLine } from '../notes/roll-line';
import { standingTotal } from '../record/record';
import { scriptOf, unplayedIn, type Page } from '../workspace/page';
import { showableIn } from './edits/showing';
import type { Lens, LensChoice } from './lens';
import { lineOffers } from './line-offers';
import { actionAround } from './outline';

/** A party's check would otherwise take two rows for each member. */
const MOST_ROWS = 3;

/** The offers of each of these lines, which are given by their places among the block's requests. */
export function offersIn(page: Page, roll: RollBlock, places: readonly number[]): Lens[][] {
  const script = scriptOf(page, roll);
  const showable = showableIn(page, roll, places);
  return places.map((index) => {
    const line = roll.lines[index];
    if (!line) return [];
    const show: Lens = { span: line.span, title: 'Show to players', action: { kind: 'show' } };
    return lineOffers({ roll, script, index, line }).concat(showable.includes(index) ? show : []);
  });
}

interface Kept {
  readonly choice: LensChoice;
  readonly fence: number;
  readonly lenses: readonly Lens[];
}

const kept = new WeakMap<object, Kept>();

/** A block's lenses hold until its text or the state of play changes, wherever it moves. */
export function rollLenses(page: Page, roll: RollBlock, choice: LensChoice): readonly Lens[] {
  const script = scriptOf(page, roll);
  const { line: fence } = roll.block.fence;
  let known = kept.get(script);
  if (known?.choice !== choice)
    kept.set(script, (known = { choice, fence, lenses: lensesAfresh(page, roll, choice) }));
  const by = fence - known.fence;
  if (by === 0) return known.lenses;
  return known.lenses.map((lens) => ({
    ...lens,
    span: { ...lens.span, line: lens.span.line + by },
    ...(lens.above === undefined ? {} : { above: lens.above + by }),
  }));
}

function lensesAfresh(page: Page, roll: RollBlock, choice: LensChoice): Lens[] {
  const { lines } = roll;
  const { session, entry } = scriptOf(page, roll).game;
  const newest = lines.findLastIndex(
    ({ record }) => record?.stamp.entry === entry && record.stamp.session === session,
  );
  const [first, last] = newest < 0 ? [0, -1] : actionAround(lines, newest);
  const isNewest = (index: number): boolean => first <= index && index <= last;
  const wanted = Array.from({ length: last + 1 - first }, (_, at) => first + at).concat(
    unplayedIn(roll).map(({ index }) => index),
  );
  const places = [...(choice === 'all' ? lines.keys() : new Set(wanted.sort((a, b) => a - b)))];
  const [rest, fresh]: [Lens[], Row[]] = [[], []];
  offersIn(page, roll, places).forEach((offers, at) => {
    const index = places[at] ?? 0;
    const line = lines[index];
    if (!line?.record || !isNewest(index)) return void rest.push(...offers);
    const lenses =
      choice === 'all' || index === first
        ? offers
        : offers.filter(({ action }) => action.kind !== 'again');
    if (lenses.length > 0) fresh.push({ line, lenses });
  });
  const head = lines[first];
  const rows =
    head && choice === 'newest' && fresh.length > MOST_ROWS ? [gathered(head, fresh)] : fresh;
  return [...rows.flatMap(withLead), ...rest];
}

interface Row {
  readonly line: RollLine;
  readonly lenses: readonly Lens[];
}

function totalOf({ record }: RollLine): number | undefined {
  return record && standingTotal(record);
}

/** One row above the request, in which each step's lens says whose it is. */
function gathered(head: RollLine, rows: readonly Row[]): Row {
  const lenses = rows.flatMap(({ line, lenses: own }) => {
    if (line === head) return own;
    const whose = [line.who ?? line.phrase.split(' ')[0], totalOf(line) ?? []].flat().join(' ');
    return own.map((lens) => ({
      ...lens,
      title: `${lens.title.replace(/ \(.*\)$/, '')} (${whose})`,
      above: head.line,
    }));
  });
  return { line: head, lenses };
}

/** Plain text takes the place where Roll stood, so that a second click there spends nothing. */
function withLead({ line, lenses }: Row): Lens[] {
  const total = totalOf(line);
  const lead = total === undefined ? 'Just played' : `Result: ${total}`;
  return lenses.map((lens, at) => (at === 0 ? { ...lens, lead } : lens));
}
