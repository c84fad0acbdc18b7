// All that has happened to one of someone's values.
import { basisOf, type Basis } from '../record/details';
import { seconds } from '../record/duration';
import type { Change, Effect } from '../record/effect';
import type { Stamp } from '../record/stamp';
import type { ActiveEffect, Lifetime } from '../rules/contract/tally';

/** Where play stands. Each lifetime has its own periods: sessions, battles, or just the one. */
export interface When {
  readonly periods: Readonly<Record<Lifetime, number | string>>;
  readonly clock: number;
  readonly last?: Stamp;
}

/** One effect as it was posted. It holds no time, so an earlier rest may change its length. */
export interface Posted extends Pick<When, 'periods'> {
  readonly effect: Effect;
  /** All those of its record. */
  readonly effects: readonly Effect[];
  readonly stamp: Stamp;
}

/** Ledgers that go on from one another share their past. */
export interface Link extends Posted {
  readonly previous: Link | undefined;
  /** What it comes to with the links before it in its session or battle. Known once it has been asked for. */
  within: { readonly lifetime: Lifetime; readonly cell: Cell } | undefined;
}

export type StampedChange = Change & { readonly stamp: Stamp };

export interface Cell {
  readonly name: string;
  readonly counted: boolean;
  readonly count: number;
  readonly missing: number;
  readonly changes: readonly StampedChange[];
  /** Absent until it is begun or ended. */
  readonly effect?: ActiveEffect | 'ended';
  /** The newest that a count has given. */
  readonly basis?: Basis & { readonly link: Link };
  readonly clock: number;
  readonly first: Link;
  readonly last: Link;
}

const NO_CHANGE: Cell['changes'] = [];

export function posted(
  old: Cell | undefined,
  { effect: posting, effects, stamp, periods }: Posted,
  clock: number,
): Cell {
  let { count = 0, missing = 0, changes = NO_CHANGE, effect, basis } = old ?? {};
  const last = {
    effect: posting,
    effects,
    stamp,
    periods,
    previous: old?.last,
    within: undefined,
  };
  if (posting.kind === 'count') {
    count += posting.by;
    missing = Math.max(0, missing - posting.by);
    const told = basisOf(posting);
    if (told) basis = { start: told.start, block: told.block, isUsual: told.isUsual, link: last };
  } else if (posting.kind === 'change') {
    changes = [...changes, { ...posting, stamp }];
  } else if (posting.kind === 'begin') {
    const { name, detail, duration, turn } = posting;
    effect = { name, detail, until: duration && clock + seconds(duration), turn };
  } else {
    effect = 'ended';
  }
  const counted = posting.kind === 'count' || (old?.counted ?? false);
  const first = old?.first ?? last;
  return {
    name: posting.name,
    counted,
    count,
    missing,
    changes,
    effect,
    basis,
    clock,
    first,
    last,
  };
}

/** A cell that is made of the last links of another has its time, and the end of its effect. */
function timedAs(part: Cell, { clock, effect }: Cell): Cell {
  const isSame = part.clock === clock && (!part.effect || part.effect === effect);
  return isSame ? part : { ...part, clock, effect: part.effect && effect };
}

/** The cell as the session or the battle of this moment alone makes it. */
export function within(cell: Cell, lifetime: Lifetime, { periods }: When): Cell | undefined {
  const counts = (link: Link | undefined): link is Link =>
    link?.periods[lifetime] === periods[lifetime];
  if (counts(cell.first)) return cell;
  const later: Link[] = [];
  let part: Cell | undefined;
  for (let link: Link | undefined = cell.last; !part && counts(link); link = link.previous)
    if (link.within?.lifetime === lifetime) part = link.within.cell;
    else later.push(link);
  for (const link of later.reverse()) part = posted(part, link, cell.clock);
  part &&= timedAs(part, cell);
  if (part && part !== cell.last.within?.cell) cell.last.within = { lifetime, cell: part };
  return part;
}

/** In the order of play. */
export function linksOf({ last }: Cell): Link[] {
  const links: Link[] = [];
  for (let link: Link | undefined = last; link; link = link.previous) links.push(link);
  return links.reverse();
}

/** The cell as only some of its records make it. */
export function partOf(cell: Cell, counts: (stamp: Stamp) => boolean): Cell | undefined {
  const all = linksOf(cell);
  const links = all.filter(({ stamp }) => counts(stamp));
  if (links.length === all.length) return cell;
  let part: Cell | undefined;
  for (const link of links) part = posted(part, link, cell.clock);
  return part && timedAs(part, cell);
}
