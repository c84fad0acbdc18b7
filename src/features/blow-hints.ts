// What each blow or cure left, by the state at its own moment.

import { TABLE } from '../record/effect';
import { onceEach } from '../record/once-each';
import { compareStamps, printStamp, type Stamp } from '../record/stamp';
import { unlessRefused } from '../rules/contract/plan';
import type { SheetRow } from '../rules/contract/sheet';
import type { GameState } from '../state/game-state';
import type { Posting } from '../state/ledger';

/** The records of one session from some entry on, played as far as anyone has asked. */
class Remains {
  private readonly texts = new Map<string, () => readonly string[]>();
  private readonly later: Iterator<Posting, undefined>;
  private last: Stamp | undefined;
  private game: GameState;

  constructor(start: GameState, from: Stamp) {
    [this.game, this.later] = [start.before(from), start.recordsFrom(from)];
  }

  after(stamp: Stamp): readonly string[] {
    for (
      let entry;
      (!this.last || compareStamps(this.last, stamp) < 0) && (entry = this.later.next().value);
    )
      this.play(entry);
    return this.texts.get(printStamp(stamp))?.() ?? [];
  }

  private play(entry: Posting): void {
    const [before, after] = [this.game, (this.game = this.game.after(entry, entry.actor))];
    const owners = entry.effects.flatMap(({ kind, owner = entry.actor }) =>
      kind === 'count' && owner !== undefined && owner !== TABLE ? owner : [],
    );
    let texts: string[] | undefined;
    const changes = (): string[] =>
      [...new Set(owners)].flatMap((name) => {
        const [was, now] = [healthOf(before, name), healthOf(after, name)];
        return now && now !== was ? `${after.find(name) ?? name} ${now}` : [];
      });
    if (owners.length > 0) this.texts.set(printStamp(entry.stamp), () => (texts ??= changes()));
    this.last = entry.stamp;
  }
}

/** A long session is played in runs of this many entries, of which a screen shows one or two. */
const RUN = 250;

/** By session and run. Any change to a record or a block makes a new state. */
const runsIn = onceEach<GameState, Map<string, Remains>>(() => new Map());

/** Such as "Troll 30/63", for each one whose health the record changed. */
export function leftAfter(game: GameState, stamp: Stamp): readonly string[] {
  const from = { session: stamp.session, entry: stamp.entry - (stamp.entry % RUN), tail: '' };
  const runs = runsIn(game);
  const remains = runs.get(printStamp(from)) ?? new Remains(game, from);
  runs.set(printStamp(from), remains);
  return remains.after(stamp);
}

function healthOf(game: GameState, name: string): string {
  const rows = unlessRefused(() => game.actor(name).health()) ?? [];
  const brief = ({ label, value, note }: SheetRow): string[] => {
    const fraction = value.replace(' of ', '/');
    if (fraction === value) return [note ?? `${label} ${value}`];
    return rows.length > 1 ? [`${fraction} ${label}`] : [fraction, note ?? []].flat();
  };
  return rows.flatMap(brief).join(', ');
}
