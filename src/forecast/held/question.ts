// One thing that rules may ask about a fight, with its answer kept until a record may have changed it.

/** The number of an answer that must be asked for again. */
export const UNKNOWN = 0;

export class Question<Answer = unknown> {
  /** Equal answers have equal numbers. */
  known = UNKNOWN;
  /** Those whose answers were worked out from this one. */
  readonly dependents: Question[] = [];
  private lastIdentity: unknown;
  private lastNumber = UNKNOWN;
  private readonly numbers = new Map<unknown, number>();
  private readonly answers: Answer[] = [];

  /** `identify` gives the same primitive for answers that are equal. */
  constructor(
    private readonly ask: () => Answer,
    private readonly identify?: (answer: never) => unknown,
  ) {}

  get number(): number {
    return this.known === UNKNOWN ? (this.known = this.asked()) : this.known;
  }

  get answer(): Answer {
    return this.answers[this.number - 1] as Answer;
  }

  forget(): void {
    if (this.known === UNKNOWN) return;
    this.known = UNKNOWN;
    for (const each of this.dependents) each.forget();
  }

  /** For an answer that is cheap and seldom changes, so that its dependents are spared. */
  recheck(): void {
    if (this.known !== UNKNOWN && this.asked() !== this.known) this.forget();
  }

  protected asked(): number {
    return this.numberOf(this.ask());
  }

  protected numberOf(answer: Answer): number {
    const identity = this.identify ? this.identify(answer as never) : answer;
    if (identity === this.lastIdentity && this.lastNumber !== UNKNOWN) return this.lastNumber;
    let number = this.numbers.get(identity);
    if (number === undefined) this.numbers.set(identity, (number = this.answers.push(answer)));
    this.lastIdentity = identity;
    return (this.lastNumber = number);
  }
}
