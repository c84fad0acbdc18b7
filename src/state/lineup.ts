// Who there is. Most edits to a block leave that as it is, and so all that has been worked out from it.
import { isSameList } from '../record/same-list';
import { candidatesOf, partyOf } from './party';
import type { Roster } from './roster';
import type { Settings } from './settings';

export interface Lineup {
  /** A list of its own, so that it may stand for the whole. */
  readonly names: readonly string[];
  /** Those who are no stock creatures. */
  readonly individuals: readonly string[];
  readonly party: readonly string[];
}

interface Known {
  readonly wording: object;
  readonly settings: Settings;
  readonly lineup: Lineup;
}

const known = new WeakMap<Roster, Known>();

export function lineupOf(roster: Roster, settings: Settings): Lineup {
  const [{ wording }, last] = [roster, known.get(roster)];
  if (last?.wording === wording && last.settings === settings) return last.lineup;
  const names = last?.wording === wording ? last.lineup.names : roster.names();
  const party = partyOf(roster, settings);
  const individuals = candidatesOf(roster, settings).map(({ name }) => name);
  const isSame =
    last !== undefined &&
    isSameList(last.lineup.names, names) &&
    isSameList(last.lineup.individuals, individuals) &&
    isSameList(last.lineup.party, party);
  const lineup = isSame ? last.lineup : { names: [...names], individuals, party };
  known.set(roster, { wording, settings, lineup });
  return lineup;
}
