// What some rules came to, kept for every state that answers their questions in the same way.
import { Question } from './question';

/** Answers are known by two hashes of 30 bits. Comparing them one by one would double the cost of a look-up. */
interface Kept<Value> {
  readonly check: number;
  readonly value: Value;
  readonly next: Kept<Value> | undefined;
}

/** Told of each question that rules ask. */
export type Listener = (question: Question) => void;

/** Counts what all the memos of one forecast hold, so that it can start afresh before memory runs short. */
export interface Usage {
  kept: number;
}

export class Memo<Value> {
  /** Grows whenever the rules ask something new, which makes all that was kept unsafe. */
  edition = 0;
  private check = 0;
  private lastHash = -1;
  private lastCheck = 0;
  private last: Value | undefined;
  private readonly questions: Question[] = [];
  private readonly kept = new Map<number, Kept<Value>>();

  /** `work` runs the rules on the state now. `dependent` is a question that this answers. */
  constructor(
    private readonly usage: Usage,
    private readonly work: (listener: Listener) => Value,
    private readonly dependent?: Question,
  ) {}

  get(): Value {
    const hash = this.hash();
    if (hash === this.lastHash && this.check === this.lastCheck) return this.last as Value;
    let kept = this.kept.get(hash);
    while (kept && kept.check !== this.check) kept = kept.next;
    if (!kept) return this.add();
    this.lastHash = hash;
    this.lastCheck = kept.check;
    return (this.last = kept.value);
  }

  /** Works the value out afresh, for one who holds it already and has let a part of it go. */
  again(): Value {
    return this.work(this.listener);
  }

  private add(): Value {
    const value = this.work(this.listener);
    const hash = this.hash();
    this.kept.set(hash, { check: this.check, value, next: this.kept.get(hash) });
    this.usage.kept++;
    return value;
  }

  private readonly listener: Listener = (question) => {
    if (this.questions.includes(question)) return;
    this.questions.push(question);
    if (this.dependent) question.dependents.push(this.dependent);
    this.kept.clear();
    this.lastHash = -1;
    this.edition++;
  };

  /** Of the answers now. It sets `check` too. */
  private hash(): number {
    let hash = 0;
    let check = 0;
    for (const { number } of this.questions) {
      hash = Math.imul(hash ^ number, 0x2c1b3c6d);
      hash ^= hash >>> 15;
      check = Math.imul(check + number, 0x297a2d39);
      check ^= check >>> 13;
    }
    this.check = check >>> 2;
    return hash >>> 2;
  }
}

/** A question that the rules answer. Its memo keeps each answer's number, which spares a second look-up. */
export class WorkedQuestion<Answer> extends Question<Answer> {
  private readonly memo: Memo<number>;

  constructor(usage: Usage, work: (listener: Listener) => Answer) {
    super(() => this.answer);
    this.memo = new Memo(usage, (listener) => this.numberOf(work(listener)), this);
  }

  protected override asked(): number {
    return this.memo.get();
  }
}
