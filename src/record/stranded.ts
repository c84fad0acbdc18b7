// A step names no owner, so only its stamp and its words show that the line above is not its own.
import { beginsPassage, type SplitLine } from './line';
import { keyOf } from './names';
import { onceEach } from './once-each';
import type { StampedStep, Sum } from './record';
import { printOperand } from './print';
import { compareStamps, type Stamp } from './stamp';
import { addUp } from './working';

type Line = Pick<SplitLine, 'who' | 'phrase' | 'depth' | 'record'>;

const BLOW = /\b(?:attack|defend)\b/;
const HARM = /\b(?:take|fall|half|negates|defend)\b/;

/** The words of each step that play writes, with those of the requests that can lead to it. */
const FOLLOWS: readonly (readonly [step: RegExp, request: RegExp])[] = [
  [/^(?:confirm|crit\w* damage|miss chance)\b/, BLOW],
  [/^damage\b/, /\b(?:attack|defend|cast|take|half|negates)\b/],
  [/^(?:fatigue|overcome)\b/, /\bcast\b/],
  [/^(?:injury|which \w+|limp or|block with|.* absorbs$)/, HARM],
  [/^tiebreak\b/, /\b(?:vs|versus|against)\b/],
];
const ONCE = /^(?:confirm|damage|fatigue)$/;

/** What a re-roll keeps, before any bonus for it. */
export function keptRoll({ terms, total }: Sum): number {
  return terms.length > 0 ? addUp(terms.slice(0, 1)) : total;
}

function isStepOf(heading: Line | undefined, { who, phrase, depth, record }: Line): boolean {
  if (!heading || who !== undefined) return false;
  return (
    depth > heading.depth || !!record?.kept || FOLLOWS.some(([step]) => step.test(keyOf(phrase)))
  );
}

function bonusesOf({ sum }: StampedStep): string[] {
  const fixed = sum?.terms.filter(({ operand }) => operand.kind === 'number') ?? [];
  return fixed.map(({ sign, operand, label }) => `${sign} ${printOperand(operand)} ${label}`);
}

function amends(record: StampedStep, kept: Sum, above: readonly Line[]): boolean {
  const chain = above.slice(above.findLastIndex((line) => !line.record?.kept));
  const first = chain[0]?.record;
  if (!first?.sum) return false;
  const totals = [record, ...chain.map((line) => line.record)].map((each) => each?.sum?.total);
  const [own, theirs] = [bonusesOf(record), bonusesOf(first)];
  return (
    totals.includes(keptRoll(kept)) &&
    (own.every((each) => theirs.includes(each)) || theirs.every((each) => own.includes(each)))
  );
}

/** `above` is the heading, and the steps that stand between. */
function canFollow(phrase: string, record: StampedStep, above: readonly Line[]): boolean {
  if (record.kept) return amends(record, record.kept, above);
  const [step, request] = [keyOf(phrase), keyOf(above[0]?.phrase ?? '')];
  if (FOLLOWS.some(([words, needs]) => words.test(step) && !needs.test(request))) return false;
  if (!ONCE.test(step)) return true;
  if (above.some((line) => line.record && keyOf(line.phrase) === step)) return false;
  const verdict = above.findLast((line, at) => at === 0 || line.record?.kept)?.record?.verdict;
  const isOwnHarm = record.effects.some(
    ({ owner, name }) => owner === undefined && /^[hvw]p$/i.test(name),
  );
  if (step === 'fatigue') return true;
  if (isOwnHarm && !HARM.test(request)) return false;
  if (!/\b(?:half|negates)\b/.test(request)) return verdict !== 'miss';
  // Fixed damage is dealt on the save's own line.
  return /\d*d\d/.test(request) && !(verdict === 'success' && request.includes('negates'));
}

/**
 * The steps that stand under a line that they were not played on, by their places. Each has its true
 * owner where the block still shows one.
 */
export const strandedSteps = onceEach(findStranded);

/** The same, unless a look at the places from `from` up to `to` shows that none of those is stranded. */
export function strandedAround(
  lines: readonly Line[],
  from: number,
  to: number,
): ReadonlyMap<number, string | undefined> {
  while (from > 0 && !beginsPassage(lines[from] as Line)) from--;
  const near = findStranded(lines.slice(from, to));
  return near.size > 0 ? strandedSteps(lines) : near;
}

/** A stamp without its tail, as one number. */
const numberOf = ({ session, entry }: Stamp): number => session * 2 ** 24 + entry;

function findStranded(lines: readonly Line[]): Map<number, string | undefined> {
  const stranded = new Map<number, string | undefined>();
  let places: Map<number, number> | undefined;
  /** Where the record that was played just before this one stands. It is nearly always the line above. */
  const placeBefore = (at: number, stamp: Stamp): number | undefined => {
    const [wanted, above] = [numberOf(stamp) - 1, lines[at - 1]?.record];
    if (above && numberOf(above.stamp) === wanted && stranded.size === 0) return at - 1;
    places ??= new Map(
      lines.flatMap(({ record }, place) =>
        record ? [[numberOf(record.stamp), place] as const] : [],
      ),
    );
    return places.get(wanted);
  };
  const owners: (string | undefined)[] = [];
  let [heading, named]: [number, string | undefined] = [-1, undefined];
  lines.forEach((line, at) => {
    const { who, phrase, record } = line;
    owners[at] = named = who ?? named;
    if (!isStepOf(lines[heading], line)) return void (heading = at);
    if (!record) return;
    const before = placeBefore(at, record.stamp);
    const head = lines[heading]?.record;
    const isBeforeHead = !head || compareStamps(head.stamp, record.stamp) > 0;
    const isStranded =
      isBeforeHead ||
      (before === undefined
        ? head.stamp.entry !== record.stamp.entry &&
          !canFollow(phrase, record, lines.slice(heading, at))
        : before === at - 1 && stranded.has(before));
    if (isStranded)
      stranded.set(at, (owners[at] = before === undefined ? undefined : owners[before]));
  });
  return stranded;
}
