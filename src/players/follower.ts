// Follows lines on from a milestone, which it leaves as it is.
import type { Page } from '../workspace/page';
import type { Knowledge } from './knowledge';
import type { RecapPart } from './story';
import { Teller, type Pace } from './teller';
import { Witness, type Concealed } from './witness';

/** All that following some lines has come to. At the start of a session it is knowledge alone. */
export interface Milestone {
  readonly knowledge: Knowledge;
  readonly concealed?: Concealed;
  readonly pace?: Pace;
}

function copyOf({ knowledge, concealed, pace }: Milestone): Milestone {
  return {
    knowledge: knowledge.copy(),
    concealed: concealed && {
      unseen: new Set(concealed.unseen),
      secretSteps: new Map(concealed.secretSteps),
    },
    pace: pace && paceOf(pace),
  };
}

function paceOf({ round, turn, isFighting, waitingTurn }: Pace): Pace {
  return { round, turn, isFighting, waitingTurn };
}

/** Whether two differ in nothing but their clocks, and what their accounts hold. */
export function isInStep(a: Milestone, b: Milestone, opensSession: boolean): boolean {
  const said = ({ concealed, pace }: Milestone): string =>
    JSON.stringify([
      pace && paceOf(pace),
      ...(concealed?.unseen ?? []),
      ...(concealed?.secretSteps ?? []),
    ]);
  return (opensSession || said(a) === said(b)) && a.knowledge.isInStepWith(b.knowledge);
}

export class Follower {
  readonly witness: Witness;
  readonly teller: Teller;

  constructor(page: Page, start: Milestone, include: readonly RecapPart[] = []) {
    const { knowledge, concealed, pace } = copyOf(start);
    this.witness = new Witness(page, knowledge, concealed);
    this.teller = Object.assign(new Teller(this.witness, include), pace);
  }

  /** It changes with the next line. */
  get now(): Milestone {
    const { knowledge, concealed } = this.witness;
    return { knowledge, concealed, pace: this.teller };
  }

  milestone(): Milestone {
    return copyOf(this.now);
  }
}
