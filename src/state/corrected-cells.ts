// Telling whether a value has had the same records in two ledgers, and posting its later ones again.
import { compareStamps, type Stamp } from '../record/stamp';
import { posted, type Cell, type Link, type Posted } from './cell';

/** Whether a link is later than a stamp. With no stamp, every link is. */
export function isSince<Stamped extends { readonly stamp: Stamp }>(
  link: Stamped | undefined,
  since: Stamp | undefined,
): link is Stamped {
  return link !== undefined && (!since || compareStamps(link.stamp, since) > 0);
}

/** `start`, with all that has been posted to `other` since a stamp. */
export function continuedAs(
  start: Cell | undefined,
  other: Cell | undefined,
  since: Stamp | undefined,
): Cell | undefined {
  const later: Link[] = [];
  for (let link = other?.last; isSince(link, since); link = link.previous) later.push(link);
  return later.reduceRight((cell, link) => posted(cell, link), start);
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
export function areAlike(a: Cell | undefined, b: Cell | undefined): boolean {
  const pairs: [Link, Link][] = [];
  for (let [own, theirs] = [a?.last, b?.last]; own !== theirs;) {
    if (!own || !theirs) return false;
    pairs.push([own, theirs]);
    [own, theirs] = [own.previous, theirs.previous];
  }
  // They most likely differ just after they part.
  return pairs.reverse().every(([own, theirs]) => isSamePosting(own, theirs));
}

export function byFirstPosting({ first: a }: Cell, { first: b }: Cell): number {
  return (
    compareStamps(a.stamp, b.stamp) || a.effects.indexOf(a.effect) - b.effects.indexOf(b.effect)
  );
}
