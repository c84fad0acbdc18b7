// The screen asks after every key and roll, so a session is followed on from the last point that still holds.

import type { Knowledge } from './knowledge';
import { countUnchanged, type SessionText } from './session-text';
import type { Pace } from './teller';
import type { Concealed } from './witness';

/** All that following some lines has come to. */
interface Milestone {
  readonly knowledge: Knowledge;
  readonly concealed?: Concealed;
  readonly pace?: Pace;
}

/** In lines. */
const RUN = 32;

function copyOf({ knowledge, concealed, pace }: Milestone): Milestone {
  return {
    knowledge: knowledge.copy(),
    concealed: concealed && {
      unseen: new Set(concealed.unseen),
      secretSteps: new Map(concealed.secretSteps),
    },
    pace: pace && {
      round: pace.round,
      turn: pace.turn,
      isFighting: pace.isFighting,
      waitingTurn: pace.waitingTurn,
    },
  };
}

export class Milestones {
  /** One for the opening, and one after each run of lines. */
  private readonly kept: Milestone[];

  /** It takes over those of an `earlier` reading of the session that no edit has reached. */
  constructor(
    opening: Knowledge,
    private readonly text: SessionText,
    earlier?: Milestones,
  ) {
    const runs = earlier ? Math.floor(countUnchanged(earlier.text, text) / RUN) : 0;
    this.kept = earlier?.kept.slice(0, runs + 1) ?? [{ knowledge: opening }];
  }

  /** A copy of the last that stands at or before a line, and its place. */
  before(line: number): [place: number, start: Milestone] {
    const run = Math.max(0, Math.min(Math.floor(line / RUN), this.kept.length - 1));
    return [run * RUN, copyOf(this.kept[run] as Milestone)];
  }

  /** Told of the state before each line that is followed. */
  pass(line: number, now: Milestone): void {
    if (line === this.kept.length * RUN) this.kept.push(copyOf(now));
  }
}
