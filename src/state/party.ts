// Who the players' characters are.
import { systemOf } from './loaded-character';
import type { Roster } from './roster';
import type { Settings } from './settings';

/** Each record makes a new game state, and the party outlasts them. */
const parties = new WeakMap<object, { settings: Settings; members: readonly string[] }>();

/** Those whom the campaign block names, or else everyone who is no stock creature. */
export function partyOf(roster: Roster, settings: Settings): readonly string[] {
  const names = roster.names();
  let party = parties.get(names);
  if (party?.settings !== settings) {
    const members =
      settings.party?.flatMap((member) => member.text() ?? []) ??
      names.filter((name) =>
        roster
          .blocks(name)
          .slice(0, 1)
          .some((each) => !systemOf(each, settings).stock),
      );
    parties.set(names, (party = { settings, members }));
  }
  return party.members;
}
