// The tables of a forecast and its what-ifs. What is held changes no result, so all that start alike share one.
import type { GameState } from '../../state/game-state';
import { LivePlans } from './live-plans';
import { Table } from './table';

/** What is held takes about two kilobytes apiece, so past this many it is dropped and made again. */
const MOST_KEPT = 120_000;

export class Tables {
  private readonly all = new Map<string, Table>();
  private live = new LivePlans();

  /** `key` is the same for states that are the same. */
  for(key: string, start: GameState): Table {
    let kept = 0;
    for (const { state } of this.all.values()) kept += state.kept;
    if (kept > MOST_KEPT) {
      this.all.clear();
      this.live = new LivePlans();
    }
    let table = this.all.get(key);
    if (!table) this.all.set(key, (table = new Table(start, this.live)));
    return table;
  }

  /** Lets go of most of their memory while no forecast runs. */
  rest(): void {
    this.live.clear();
  }
}
