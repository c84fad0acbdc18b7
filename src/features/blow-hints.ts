// What each blow or cure left, by the state at its own moment.
import { planRequest } from '../play/script';
import { TABLE } from '../record/effect';
import { printStamp, type Stamp } from '../record/stamp';
import { unlessRefused } from '../rules/contract/plan';
import type { SheetRow } from '../rules/contract/sheet';
import { GameState } from '../state/game-state';
import type { Campaign } from '../workspace/campaign';

type Remains = ReadonlyMap<string, () => readonly string[]>;

/** By session, and then by stamp. Any change to a record or a block makes a new state. */
const kept = new WeakMap<GameState, Map<number, Remains>>();

/** Such as "Troll 30/63", for each one whose health the record changed. */
export function leftAfter(campaign: Campaign, stamp: Stamp): readonly string[] {
  const sessions = kept.get(campaign.game) ?? new Map<number, Remains>();
  const remains = sessions.get(stamp.session) ?? remainsIn(campaign, stamp.session);
  kept.set(campaign.game, sessions.set(stamp.session, remains));
  return remains.get(printStamp(stamp))?.() ?? [];
}

function remainsIn({ journal, roster, settings }: Campaign, session: number): Remains {
  const remains = new Map<string, () => readonly string[]>();
  let game = new GameState(roster, settings, journal.ledgerBeforeSession(session), planRequest);
  for (const entry of journal.inSession(session)) {
    const [before, after] = [game, (game = game.after(entry, entry.actor))];
    const owners = entry.effects.flatMap(({ kind, owner = entry.actor }) =>
      kind === 'count' && owner !== undefined && owner !== TABLE ? owner : [],
    );
    let texts: string[] | undefined;
    const changes = (): string[] =>
      [...new Set(owners)].flatMap((name) => {
        const [was, now] = [healthOf(before, name), healthOf(after, name)];
        return now && now !== was ? `${after.find(name) ?? name} ${now}` : [];
      });
    if (owners.length > 0) remains.set(printStamp(entry.stamp), () => (texts ??= changes()));
  }
  return remains;
}

function healthOf(game: GameState, name: string): string {
  const rows = unlessRefused(() => game.actor(name).health?.()) ?? [];
  const brief = ({ label, value, note }: SheetRow): string[] => {
    const fraction = value.replace(' of ', '/');
    if (fraction === value) return [note ?? `${label} ${value}`];
    return rows.length > 1 ? [`${fraction} ${label}`] : [fraction, note ?? []].flat();
  };
  return rows.flatMap(brief).join(', ');
}
