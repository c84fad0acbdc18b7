export interface Choice {
  readonly label: string;
  readonly detail?: string;
}

/** Its answer is the label of a choice. */
export interface Question {
  readonly prompt: string;
  readonly choices: readonly Choice[];
  /** Any other text may be typed instead. */
  readonly open?: true;
}

/** A whole request line to play. Its answer is the text of the record, if it has one. */
export interface Errand {
  readonly request: string;
}

export type Asking<Result = void> = Generator<Question | Errand, Result, string>;

/** A request with many choices, put together by asking the GM one question at a time. */
export interface Guide {
  readonly title: string;
  ask(): Asking;
}

export function choices(labels: readonly string[]): Choice[] {
  return labels.map((label) => ({ label }));
}
