// What a number in a block means once play has moved it: the start, or a copy of the sheet.
import type { Change, Value } from '../record/effect';
import { keyOf } from '../record/names';
import type { Stamp } from '../record/stamp';
import type { Reckoning } from '../rules/contract/tally';
import { linksOf, type Cell, type StampedChange } from './cell';

/** One entry under `from play`: while the block says `of`, this much of it came from play. */
export interface Share {
  readonly share: number;
  readonly of: number;
}

export interface Meaning {
  readonly share: number;
  /** What the sheet would show. */
  readonly now: number;
}

export interface BlockValue {
  readonly name: string;
  readonly written: number;
  readonly isUsual: boolean;
  readonly start: number;
  /** The start with its changes, and without its counts. */
  readonly value: number;
  /** Where the records do not tell what the block means, each thing that it may. */
  readonly meanings?: readonly Meaning[];
}

export interface Doubt {
  readonly stamp: Stamp;
  readonly message: string;
  /** The record that has done the same already. */
  readonly repeats?: Stamp;
}

const sizeOf = ({ from, to }: Change): number => Number(to) - Number(from) || 0;

/** Two merged branches may each hold the same rise. */
function repeats(change: Change, before: Change | undefined): boolean {
  return change.from === before?.from && change.to === before.to;
}

function netOf(changes: readonly Change[]): number {
  return changes.reduce(
    (sum, change, at) => sum + (repeats(change, changes[at - 1]) ? 0 : sizeOf(change)),
    0,
  );
}

/** A change applies only while the value is what it says. */
export function applied(
  changes: readonly StampedChange[],
  written: Value,
  doubts: Doubt[],
  order?: readonly string[],
): Value {
  const height = (each: Value): number =>
    order?.findIndex((word) => keyOf(word) === keyOf(String(each))) ?? Number(each);
  let value = written;
  for (const [at, change] of changes.entries()) {
    const [{ name, from, to, stamp }, before] = [change, changes[at - 1]];
    if (keyOf(String(from)) === keyOf(String(value))) {
      value = to;
    } else if (before && repeats(change, before)) {
      const message = `An earlier record has taken ${name} from ${from} to ${to} already. It rises once, and all else here counts twice.`;
      doubts.push({ stamp, message, repeats: before.stamp });
    } else if ((height(from) - height(value)) * (height(to) - height(from)) > 0) {
      // A value already past `from` is a block edited to match. One short of it has lost a step.
      const message = `This takes ${name} from ${from} to ${to}, but ${name} is ${value} here, so it changes nothing. An earlier record may have been deleted${order ? ', or the block lowered' : ''}.`;
      doubts.push({ stamp, message });
    }
  }
  return value;
}

export function blockValue(
  name: string,
  cell: Cell | undefined,
  written: number,
  { isUsual = false, starts = [], gained = 0 }: Reckoning,
  settled: Share | undefined,
  doubts: Doubt[],
): BlockValue {
  if (!cell) return { name, written, isUsual, start: written, value: written };
  const { basis, changes } = cell;
  const net = netOf(changes) + gained;
  const total = net + cell.count;
  const from = (start: number, shares: readonly number[] = []): BlockValue => {
    const meanings = [...new Set(shares)].map((share) => ({ share, now: written - share + total }));
    return {
      ...{ name, written, isUsual, start, value: start + net },
      ...(meanings.length > 1 && { meanings }),
    };
  };
  // Whatever the block says, a rise that is there twice is marked.
  const found: Doubt[] = [];
  let value = Number(applied(changes, written, found));
  doubts.push(...found.filter((doubt) => doubt.repeats));
  if (settled?.of === written) return from(written - settled.share);
  const agreed = settled ? [settled.of - settled.share] : [];

  if (basis && !(isUsual && changes.length > 0)) {
    if (isUsual) return from(written);
    if (written === basis.block) return from(basis.start);
    const { earlier, since } = sumsOf(cell);
    const known = [...agreed, basis.start, ...(basis.isUsual ? starts : [])];
    const copied = (sums: readonly number[]): number | undefined =>
      known.find(
        (start) => sums.includes(written - start - gained) || sums.includes(written - start),
      );
    const start = copied(since);
    if (start !== undefined) return from(start);
    // The sheet did show this once, but the block was not yet saying it at a later record.
    const late = copied(earlier) ?? written;
    return from(late, [written - late, 0, total]);
  }

  const rises = changes.filter((change) => sizeOf(change) !== 0);
  const first = Number(rises[0]?.from ?? written);
  const isPassed = (number: number): boolean =>
    rises.some((rise) => rise.from === number || rise.to === number);
  const read = (isUsual ? [written, ...starts].find(isPassed) : undefined) ?? written;
  if (read !== written) value = Number(applied(changes, read, []));
  else if (agreed[0] === written - net) return from(written - net);
  else doubts.push(...found.filter((doubt) => !doubt.repeats));
  const isUndone = (value - read) * (read - first) < 0;
  if (rises.length === 0 || (isPassed(read) && !isUndone)) return from(value + gained - net);
  const start = value + gained - net;
  return from(start, [written - start, 0, net]);
}

/** What play had added after each record: before the last that tells the block's value, and from it on. */
function sumsOf(cell: Cell): { earlier: number[]; since: number[] } {
  const sums: number[] = [];
  let [sum, told] = [0, 0];
  let before: Change | undefined;
  for (const link of linksOf(cell)) {
    const { effect } = link;
    if (link === cell.basis?.link) told = sums.length;
    if (effect.kind === 'count') sum += effect.by;
    if (effect.kind === 'change') {
      if (!repeats(effect, before)) sum += sizeOf(effect);
      before = effect;
    }
    sums.push(sum);
  }
  return { earlier: sums.slice(0, told), since: sums.slice(told) };
}
