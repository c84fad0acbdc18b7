// A fight's dice. They note the faces of each line, for a roll that no held plan has met yet.
import type { FaceSource } from '../../dice/source';

export const NO_DICE: FaceSource = () => {
  throw new Error('A held plan has rolled more dice than it did a moment ago.');
};

export class Dice {
  source = NO_DICE;
  /** For dice that give an amount, such as damage, where they differ from those that decide a verdict. */
  amounts: FaceSource | undefined;
  private current = NO_DICE;
  private readonly noted: number[] = [];
  private count = 0;

  begin(isAmount: boolean): void {
    this.current = (isAmount && this.amounts) || this.source;
    this.count = 0;
  }

  readonly recording: FaceSource = (lowest, highest) =>
    (this.noted[this.count++] = this.current(lowest, highest));

  /** Those since the line began. */
  faces(): number[] {
    return this.noted.slice(0, this.count);
  }
}
