// One value of someone's, kept for each lifetime that a system may give it.
import { firstWhere } from '../record/first-where';
import { compareStamps, type Stamp } from '../record/stamp';
import type { Lifetime } from '../rules/contract/tally';
import { posted, type Cell, type Link, type Posted, type When } from './cell';

export interface Cells extends Readonly<Record<Lifetime, Cell>> {
  /** The session and the battle that the shorter two count in. */
  readonly periods: When['periods'];
  readonly first: Posted;
}

function cellIn(cells: Cells | undefined, lifetime: Lifetime, { periods }: When): Cell | undefined {
  return cells?.periods[lifetime] === periods[lifetime] ? cells[lifetime] : undefined;
}

export function postedToEach(old: Cells | undefined, posting: Posted): Cells {
  const ever = posted(old?.ever, posting);
  const within = (lifetime: Lifetime): Cell => {
    const cell = cellIn(old, lifetime, posting);
    return cell === old?.ever ? ever : posted(cell, posting);
  };
  const { periods } = posting;
  return {
    ever,
    session: within('session'),
    battle: within('battle'),
    periods,
    first: old?.first ?? ever.last,
  };
}

/** Whether a link is later than a stamp. With no stamp, every link is. */
export function isSince<Stamped extends { readonly stamp: Stamp }>(
  link: Stamped | undefined,
  since: Stamp | undefined,
): link is Stamped {
  return link !== undefined && (!since || compareStamps(link.stamp, since) > 0);
}

/** `start`, with all that has been posted to `other` since a stamp. */
export function continuedAs(
  start: Cells | undefined,
  other: Cells | undefined,
  since: Stamp | undefined,
): Cells | undefined {
  const later: Link[] = [];
  for (let link = other?.ever.last; isSince(link, since); link = link.previous) later.push(link);
  const [newest] = later;
  if (!newest) return start;
  const { periods } = newest;
  const fold = (lifetime: Lifetime): Cell => {
    const count = firstWhere(later, (link) => link.periods[lifetime] !== periods[lifetime]);
    let cell = cellIn(start, lifetime, newest);
    for (let at = count - 1, link; (link = later[at]); at--) cell = posted(cell, link);
    return cell as Cell;
  };
  const first = start?.first ?? later.at(-1) ?? newest;
  return { ever: fold('ever'), session: fold('session'), battle: fold('battle'), periods, first };
}

function isSamePosting(a: Posted, b: Posted): boolean {
  const said = ({ effects }: Posted): string => JSON.stringify(effects);
  const isSameTime = a.clock === b.clock && a.periods.battle === b.periods.battle;
  return (
    isSameTime &&
    compareStamps(a.stamp, b.stamp) === 0 &&
    (a.effects === b.effects || said(a) === said(b))
  );
}

/** Whether the same records have been posted to both, at the same times. */
export function areAlike(a: Cells | undefined, b: Cells | undefined): boolean {
  const pairs: [Link, Link][] = [];
  for (let [own, theirs] = [a?.ever.last, b?.ever.last]; own !== theirs;) {
    if (!own || !theirs) return false;
    pairs.push([own, theirs]);
    [own, theirs] = [own.previous, theirs.previous];
  }
  // They most likely differ just after they part.
  return pairs.reverse().every(([own, theirs]) => isSamePosting(own, theirs));
}

export function byFirstPosting({ first: a }: Cells, { first: b }: Cells): number {
  return (
    compareStamps(a.stamp, b.stamp) || a.effects.indexOf(a.effect) - b.effects.indexOf(b.effect)
  );
}
