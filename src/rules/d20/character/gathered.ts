// Lists of a block, such as its feats, with what play has added.
import { keyOf } from '../../../record/names';
import { squash } from '../../contract/fields';
import type { Changes } from '../../contract/tally';
import { featOf, printFeat, type Feat } from './feats';

/** The value that counts how many times a feat, or the like, has been taken. */
export function timesTaken(feat: Feat, kind: string): string {
  return `${printFeat(feat)} ${kind}`;
}

/** What a block lists, with what records have added or taken away: `Dodge feat 0 -> 1`. */
export function gathered(
  written: readonly Feat[],
  changes: Changes,
  kind: string,
  known: readonly string[] = [],
): Feat[] {
  const touched = changes
    .changedNames()
    .filter((name) => keyOf(name).endsWith(` ${kind}`) && !/^level \d/i.test(name));
  let all = [...written];
  for (const value of touched) {
    const feat = featOf(value.slice(0, -kind.length - 1), known);
    const isSame = (other: Feat): boolean => squash(printFeat(other)) === squash(printFeat(feat));
    const listed = all.filter(isSame);
    const times = Math.min(100, Number(changes.changed(value, listed.length)));
    all = [
      ...all.filter((other) => !isSame(other)),
      ...Array.from({ length: times }, (_, at) => listed[at] ?? feat),
    ];
  }
  return all;
}
