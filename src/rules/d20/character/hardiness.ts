// A hit die is rolled with the Constitution of its day, which the GM may later mend in the block.
import type { Effect } from '../../../record/effect';
import { keyOf } from '../../../record/names';
import type { Changes } from '../../contract/tally';
import { modifier } from './abilities';

/** The end of a detail, in a record that rolls a hit die. */
export const rolledWith = (con: number): string => `con ${con}`;
const ROLLED_WITH = /(?:^| )con (\d+)$/;

/** What the dice of those records would have given beyond what they did, with the block as it is now. */
export function hardiness(
  changes: Changes,
  writtenCon: number,
  counts: (record: readonly Effect[]) => boolean = () => true,
): number {
  let [con, more] = [changes.started('con', writtenCon), 0];
  for (const record of changes.buildRecords()) {
    const then = record.map(({ detail = '' }) => ROLLED_WITH.exec(detail)?.[1]).find(Boolean);
    if (then !== undefined && counts(record)) more += modifier(con) - modifier(Number(then));
    for (const effect of record)
      if (effect.kind === 'change' && keyOf(effect.name) === 'con')
        con += Number(effect.to) - Number(effect.from) || 0;
  }
  return more;
}
