// The held plans that have their rules at hand. Each keeps a game state alive, at some 20 KB.

const MOST_LIVE = 4_000;

interface Live {
  planned: object | undefined;
  isWanted: boolean;
}

export class LivePlans {
  private readonly ring: Live[] = [];
  private next = 0;

  clear(): void {
    for (const held of this.ring.splice(0)) held.planned = undefined;
    this.next = 0;
  }

  /** It takes the place of the oldest that has not been wanted lately. */
  add<Held extends Live>(held: Held): Held {
    for (;;) {
      const at = this.next++ % MOST_LIVE;
      const old = this.ring[at];
      if (old?.isWanted) old.isWanted = false;
      else {
        if (old) old.planned = undefined;
        return (this.ring[at] = held);
      }
    }
  }
}
