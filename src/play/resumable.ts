// Odds that take longer than a frame are worked out in short steps, so that a key or a click can come between.

/** Work that may be put down at each `yield`. */
export type Work<T> = Generator<void, T, void>;

export function finished<T>(work: Work<T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Work that is done once, though several may take it up and put it down. */
export class Resumable<T> {
  private end: { readonly value: T } | { readonly error: unknown } | undefined;

  constructor(private readonly work: Work<T>) {}

  *resumed(): Work<T> {
    while (!this.end) {
      try {
        const step = this.work.next();
        if (step.done) this.end = step;
      } catch (error) {
        this.end = { error };
      }
      if (!this.end) yield;
    }
    if ('error' in this.end) throw this.end.error;
    return this.end.value;
  }
}
