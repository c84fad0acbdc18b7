// What some rules came to, kept for every state that answers their questions in the same way.
import type { Question } from './question';

interface Kept<Value> {
  readonly numbers: readonly number[];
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
  private readonly questions: Question[] = [];
  private readonly kept = new Map<number, Kept<Value>>();

  /** `work` runs the rules on the state now. `dependent` is a question that this answers. */
  constructor(
    private readonly usage: Usage,
    private readonly work: (listener: Listener) => Value,
    public dependent?: Question,
  ) {}

  get(): Value {
    const { questions } = this;
    for (let kept = this.kept.get(this.hash()); kept; kept = kept.next)
      if (this.agrees(kept.numbers)) return kept.value;
    const value = this.work(this.listener);
    const hash = this.hash();
    const numbers = questions.map(({ number }) => number);
    this.kept.set(hash, { numbers, value, next: this.kept.get(hash) });
    this.usage.kept++;
    return value;
  }

  private readonly listener: Listener = (question) => {
    if (this.questions.includes(question)) return;
    this.questions.push(question);
    if (this.dependent) question.dependents.push(this.dependent);
    this.kept.clear();
    this.edition++;
  };

  private agrees(numbers: readonly number[]): boolean {
    for (let at = 0; at < numbers.length; at++)
      if (numbers[at] !== this.questions[at]?.known) return false;
    return true;
  }

  private hash(): number {
    let hash = 0;
    for (const question of this.questions) hash = Math.imul(hash ^ question.number, 0x2c1b3c6d) + 1;
    return (hash ^ (hash >>> 15)) & 0x3fffffff;
  }
}
