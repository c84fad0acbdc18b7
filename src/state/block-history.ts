// The two keys by which a block says how it stands to the records. Quick fixes write them.
import { keyOf } from '../record/names';
import type { Stamp } from '../record/stamp';
import type { Field } from '../rules/contract/fields';
import type { Share } from './block-value';

export const FROM_PLAY = 'from play';
export const STARTS_AFTER = 'starts after';

type Moment = Pick<Stamp, 'session' | 'entry'>;

export interface BlockHistory {
  readonly shares: ReadonlyMap<string, Share>;
  /** The records up to here are those of an earlier character of the same name. */
  readonly startsAfter?: Moment;
}

export const NO_HISTORY: BlockHistory = { shares: new Map() };

export function isAfter(stamp: Stamp, moment: Moment | undefined, orAt = false): boolean {
  if (!moment) return true;
  const later = stamp.session - moment.session || stamp.entry - moment.entry;
  return later > 0 || (orAt && later === 0);
}

export function printShare({ share, of }: Share): string {
  return `${share} of ${of}`;
}

export function readHistory(block: Field): BlockHistory {
  const numbers = (field: Field, form: RegExp, example: string): [number, number] | undefined => {
    const [, first, second] = form.exec(field.text() ?? '') ?? [];
    if (first !== undefined) return [Number(first), Number(second)];
    if (field.present) field.error(`"${field.key}" takes ${example}.`);
    return undefined;
  };
  const shares = new Map<string, Share>();
  for (const entry of block.get(FROM_PLAY).entries()) {
    const example = `the part that play gave and the block's number, as in "5 of 32"`;
    const found = numbers(entry, /^([-+]?\d{1,15}) +of +(-?\d{1,15})$/, example);
    if (found) shares.set(keyOf(entry.key), { share: found[0], of: found[1] });
  }
  const example = 'a session and an entry, as in "3.10"';
  const moment = numbers(block.get(STARTS_AFTER), /^@?(\d{1,9})\.(\d{1,9})(?:-\w+)?$/, example);
  return { shares, startsAfter: moment && { session: moment[0], entry: moment[1] } };
}
