// What the sheet has asked for, and what came of it.
import type { FromWebview, RequestReply } from '../../protocol';
import { asShown } from '../overruling';
import type { Aimed } from './aim';

type Asking = Extract<FromWebview, { kind: 'play' | 'setValue' }>;

export interface Outcome {
  /** Counts replies, so that the same refusal twice is read aloud twice. */
  readonly turn: number;
  readonly asked: Asking;
  readonly reply: RequestReply;
  /** What the button of a refusal asks for. */
  readonly overruling?: Asking;
}

interface Waiting {
  readonly asked: Asking;
  readonly otherwise?: Asking;
  readonly done: (succeeded: boolean) => void;
}

/** The GM was asked whether to start a session, and cancelled. */
const CANCELLED = 'Nothing was rolled.';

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

  /** Plays nothing until the GM has clicked the button that `overrule` names. */
  askFirst(question: string, overrule: string, request: string): void {
    const asked: Asking = { kind: 'play', request };
    this.outcome = {
      turn: ++this.turns,
      asked,
      reply: { error: question, overrule },
      overruling: asked,
    };
    this.changed();
  }

  setValue(change: Omit<Extract<Asking, { kind: 'setValue' }>, 'kind'>): Promise<boolean> {
    return this.ask({ kind: 'setValue', ...change });
  }

  overrule(): void {
    if (this.outcome?.overruling) void this.ask(this.outcome.overruling);
  }

  /** A refusal was about the sheet as it stood. */
  forgetRefusal(): void {
    if (this.outcome && 'error' in this.outcome.reply) this.outcome = undefined;
  }

  dismiss(): void {
    this.outcome = undefined;
    this.changed();
  }

  receive(received: RequestReply): void {
    const reply = asShown(received);
    const first = this.waiting.shift();
    if (!first) return;
    const { asked, otherwise, done } = first;
    const failed = 'error' in reply;
    if (otherwise && failed && reply.error !== CANCELLED && reply.overrule === undefined) {
      this.waiting.unshift({ asked: otherwise, done });
    } else {
      const overruling =
        asked.kind === 'play'
          ? { ...asked, request: `${asked.request} anyway` }
          : { ...asked, anyway: true };
      this.outcome = { turn: ++this.turns, asked, reply, overruling };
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
