// Telling whether a value has had the same records in two ledgers, and posting its later ones again.
import { compareStamps, type Stamp } from '../record/stamp';
import { posted, type Cell, type Link, type Posted } from './cell';

/** The point after which two ledgers take the same records. */
export interface Parting {
  /** Absent before the first record. */
  readonly since: Stamp | undefined;
  /** How many seconds later all that follows now happens. */
  readonly delay: number;
}

/** Whether a link is later than a stamp. With no stamp, every link is. */
export function isSince<Stamped extends { readonly stamp: Stamp }>(
  link: Stamped | undefined,
  since: Stamp | undefined,
): link is Stamped {
  return link !== undefined && (!since || compareStamps(link.stamp, since) > 0);
}

/** A cell, had it been `now` at the parting, where it was `was`. */
export function correctedCell(
  cell: Cell | undefined,
  [was, now]: readonly (Cell | undefined)[],
  { since, delay }: Parting,
): Cell | undefined {
  if (!cell || !isSince(cell.last, since)) return areAlike(was, now) ? cell : now;
  const hasSameLinks = haveSameLinks(was, now);
  const effect = isTurnedSince(cell, since) ? delayed(cell.effect, delay) : now?.effect;
  if (hasSameLinks && delay === 0 && endOf(effect) === endOf(cell.effect)) return cell;
  const later: Link[] = [];
  if (!hasSameLinks)
    for (let link: Link | undefined = cell.last; isSince(link, since); link = link.previous)
      later.push(link);
  const posting = later.reduceRight(
    (each, link) => posted(each, link, 0),
    hasSameLinks ? cell : now,
  );
  return posting && { ...posting, clock: cell.clock + delay, effect };
}

/** Whether its effect has been begun or ended since a stamp. */
function isTurnedSince({ effect, last }: Cell, since: Stamp | undefined): boolean {
  for (let link: Link | undefined = last; effect && isSince(link, since); link = link.previous)
    if (link.effect.kind === 'begin' || link.effect.kind === 'end') return true;
  return false;
}

function endOf(effect: Cell['effect']): number | undefined {
  return typeof effect === 'object' ? effect.until : undefined;
}

function delayed(effect: Cell['effect'], delay: number): Cell['effect'] {
  if (delay === 0 || typeof effect !== 'object' || effect.until === undefined) return effect;
  return { ...effect, until: effect.until + delay };
}

function isSamePosting(a: Posted, b: Posted): boolean {
  const said = ({ effects }: Posted): string => JSON.stringify(effects);
  return (
    a.periods.battle === b.periods.battle &&
    compareStamps(a.stamp, b.stamp) === 0 &&
    (a.effects === b.effects || said(a) === said(b))
  );
}

function haveSameLinks(a: Cell | undefined, b: Cell | undefined): boolean {
  const pairs: [Link, Link][] = [];
  for (let [own, theirs] = [a?.last, b?.last]; own !== theirs;) {
    if (!own || !theirs) return false;
    pairs.push([own, theirs]);
    [own, theirs] = [own.previous, theirs.previous];
  }
  // They most likely differ just after they part.
  return pairs.reverse().every(([own, theirs]) => isSamePosting(own, theirs));
}

/** Whether the same records have been posted to both, and have left them at the same times. */
export function areAlike(a: Cell | undefined, b: Cell | undefined): boolean {
  return a?.clock === b?.clock && endOf(a?.effect) === endOf(b?.effect) && haveSameLinks(a, b);
}

export function byFirstPosting({ first: a }: Cell, { first: b }: Cell): number {
  return (
    compareStamps(a.stamp, b.stamp) || a.effects.indexOf(a.effect) - b.effects.indexOf(b.effect)
  );
}
