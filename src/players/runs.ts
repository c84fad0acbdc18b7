// A campaign's records in runs, so that it is quick to tell which of them no edit has reached.
import { placeAt } from '../notes/roll-block';
import { partAt } from '../notes/roll-parts';
import { isSameList } from '../record/same-list';
import { whereIn, type Entry } from '../state/entries';
import type { Campaign } from '../workspace/campaign';
import type { LineReader } from './line-reader';
import { freshStart, marksOfBlock } from './lines';

/** A whole session, or records that follow one another in play and stand in one part of a block. */
export interface Run {
  readonly session: number;
  /** Its place among the records of its session. */
  readonly first: number;
  /** Absent for a whole session. */
  readonly entries?: readonly Entry[];
  /** Each is the same for as long as all that the run is read from. The first belongs to no other run. */
  readonly causes: readonly unknown[];
}

export function isSameRun({ causes, first }: Run, other: Run): boolean {
  return (first === 0) === (other.first === 0) && isSameList(causes, other.causes);
}

/** Up to the end of a session. That one is cut small, as is any that an open note has a share of. */
export async function runsThrough(
  last: number,
  campaign: Campaign,
  reader: LineReader,
): Promise<Run[]> {
  const { journal } = campaign;
  const changing = new Set([last, ...campaign.openSessions()]);
  const runs: Run[] = [];
  for (const session of journal.played()) {
    if (session > last) break;
    // A copy in any note may make a line secret, so a session that has some is not cut.
    const isCut = changing.has(session) && !journal.hasRepeatsIn(session);
    const whole = { session, first: 0, causes: [campaign.editionOf(session)] };
    const small = isCut ? await runsIn(session, journal.inSession(session), reader) : undefined;
    for (const run of small ?? [whole]) runs.push(run);
  }
  return runs;
}

/** Nothing, if a record is not where the journal has it. */
async function runsIn(
  session: number,
  all: readonly Entry[],
  reader: LineReader,
): Promise<Run[] | undefined> {
  const runs: Run[] = [];
  for (let [first, next] = [0, 0], entry; (entry = all[first]); first = next) {
    const [{ path, line }, note] = [entry, await reader.noteAt(entry.path)];
    const roll = note && whereIn(note, entry)?.roll;
    const at = roll ? partAt(roll, placeAt(roll, line)) : -1;
    const part = roll?.parts[at];
    if (!note || !roll || !part) return undefined;
    const [top = 0, bottom = 0] = [roll.lines[part.first]?.line, roll.lines[part.next - 1]?.line];
    const isInside = (each?: Entry): boolean =>
      each?.path === path && each.line >= top && each.line <= bottom;
    do next++;
    while (isInside(all[next]));
    // The lines just above a part may make its first one secret.
    const sources = roll.parts.slice(partAt(roll, freshStart(roll, part.first) - 1), at + 1);
    const [entries, { isHidden, isShown }] = [all.slice(first, next), marksOfBlock(note, roll)];
    const causes = (entries as unknown[]).concat(
      sources.map(({ identity }) => identity),
      isHidden,
      isShown,
    );
    runs.push({ session, first, entries, causes });
  }
  return runs;
}
