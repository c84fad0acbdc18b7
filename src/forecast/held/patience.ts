// Lets a fight be broken off while it works out new plans, so that the editor never waits for it.
import type { Usage } from './memo';

/** Thrown between two lines. What was worked out stays held, so playing the fight again soon reaches the same place. */
export class BrokenOff extends Error {}

/** The time for new work that each line earns which was played again to reach it, so that a long fight gets on. */
const MS_A_LINE = 0.01;

export class Patience {
  private end = Infinity;
  private kept = 0;
  private lines = 0;

  constructor(private readonly usage: Usage) {}

  /** `end` is a time of `performance.now()`. */
  until(end: number): void {
    [this.end, this.kept, this.lines] = [end, this.usage.kept, 0];
  }

  /** Only a fight that has worked something out is broken off, so each try gets further. */
  check(): void {
    this.lines++;
    if (this.usage.kept === this.kept) return;
    this.kept = this.usage.kept;
    if (performance.now() > this.end + MS_A_LINE * this.lines) throw new BrokenOff();
  }
}
