// What the sheet has asked for, and what came of it.
import type { BuildValue, FromWebview, RequestReply } from '../../protocol';
import type { Aimed } from './aim';

type Asking = Extract<FromWebview, { kind: 'play' | 'setValue' }>;

export interface Outcome {
  /** Counts replies, so that the same refusal twice is read aloud twice. */
  readonly turn: number;
  readonly asked: Asking;
  readonly reply: RequestReply;
}

interface Waiting {
  readonly asked: Asking;
  readonly otherwise?: Asking;
  readonly done: (succeeded: boolean) => void;
}

const OFFERS_ANYWAY = / End the line in "anyway" to allow it\.$/;
/** The GM was asked whether to start a session, and cancelled. */
const CANCELLED = 'Nothing was rolled.';

/** The reason alone, when a refusal is one that the GM may overrule. */
export function overrulable(reply: RequestReply): string | undefined {
  return 'error' in reply && OFFERS_ANYWAY.test(reply.error)
    ? reply.error.replace(OFFERS_ANYWAY, '')
    : undefined;
}

/** A reply does not name its request, so one is sent at a time. */
export class Plays {
  outcome: Outcome | undefined;
  private readonly waiting: Waiting[] = [];
  private turns = 0;

  constructor(
    private readonly send: (message: FromWebview) => void,
    private readonly changed: () => void,
  ) {}

  /** Resolves to whether a record was written. */
  play(name: string, { phrase, otherwise }: Aimed): Promise<boolean> {
    const line = (text: string): Asking => ({ kind: 'play', request: `${name}: ${text}` });
    return this.ask(line(phrase), otherwise === undefined ? undefined : line(otherwise));
  }

  /** A request that a record offers, such as its re-roll. */
  follow(request: string): void {
    void this.ask({ kind: 'play', request });
  }

  setValue(name: string, { path, text: was }: BuildValue, text: string): Promise<boolean> {
    return this.ask({ kind: 'setValue', name, path, was, text });
  }

  overrule(): void {
    const asked = this.outcome?.asked;
    if (asked?.kind === 'play') void this.ask({ ...asked, request: `${asked.request} anyway` });
  }

  dismiss(): void {
    this.outcome = undefined;
    this.changed();
  }

  receive(reply: RequestReply): void {
    const first = this.waiting.shift();
    if (!first) return;
    const { asked, otherwise, done } = first;
    const failed = 'error' in reply;
    if (otherwise && failed && reply.error !== CANCELLED && overrulable(reply) === undefined) {
      this.waiting.unshift({ asked: otherwise, done });
    } else {
      this.outcome = { turn: ++this.turns, asked, reply };
      done(!failed);
      this.changed();
    }
    if (this.waiting[0]) this.send(this.waiting[0].asked);
  }

  private ask(asked: Asking, otherwise?: Asking): Promise<boolean> {
    // The same thing again, before any answer has shown, is a slip of the finger.
    const same = [asked, otherwise].map((each) => JSON.stringify(each));
    if (this.waiting.some((each) => same.includes(JSON.stringify(each.asked))))
      return Promise.resolve(false);
    return new Promise((done) => {
      if (this.waiting.push({ asked, otherwise, done }) === 1) this.send(asked);
    });
  }
}
