// All that has happened to one of someone's values.
import { basisOf, type Basis } from '../record/details';
import { seconds } from '../record/duration';
import type { Change, Effect } from '../record/effect';
import type { Stamp } from '../record/stamp';
import type { ActiveEffect } from '../rules/contract/tally';

/** Ledgers that go on from one another share their past. */
export interface Link {
  readonly effect: Effect;
  readonly stamp: Stamp;
  readonly previous: Link | undefined;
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
  readonly last: Link;
}

const NO_CHANGE: Cell['changes'] = [];

export function posted(old: Cell | undefined, posting: Effect, stamp: Stamp, clock: number): Cell {
  let { count = 0, missing = 0, changes = NO_CHANGE, effect, basis } = old ?? {};
  const last = { effect: posting, stamp, previous: old?.last };
  if (posting.kind === 'count') {
    count += posting.by;
    missing = Math.max(0, missing - posting.by);
    const told = basisOf(posting);
    if (told) basis = { ...told, link: last };
  } else if (posting.kind === 'change') {
    changes = [...changes, { ...posting, stamp }];
  } else if (posting.kind === 'begin') {
    const { name, detail, duration, turn } = posting;
    effect = { name, detail, until: duration && clock + seconds(duration), turn };
  } else {
    effect = 'ended';
  }
  const counted = posting.kind === 'count' || (old?.counted ?? false);
  return { name: posting.name, counted, count, missing, changes, effect, basis, clock, last };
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
  for (const { effect, stamp } of links) part = posted(part, effect, stamp, cell.clock);
  return part && { ...part, effect: part.effect && cell.effect };
}
