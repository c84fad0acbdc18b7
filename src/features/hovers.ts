import { finished, type Work } from '../play/resumable';
import type { Page } from '../workspace/page';
import { hoverAt, type Hover } from './hover';
import { prepareForecasts } from './line-forecast';
import { proseHover } from './prose';
import { inSlices, type Sliced } from './slices';

/** A note's hovers. The odds of a full attack take too long to keep a key or a click waiting. */
export class Hovers {
  constructor(private readonly page: Page) {}

  at(line: number, column: number): Hover | undefined {
    return finished(this.work(line, column));
  }

  /** Nothing, if it is cancelled or the state of play changes meanwhile. */
  inSlices(line: number, column: number, isCancelled: () => boolean): Sliced<Hover | undefined> {
    return this.sliced(this.work(line, column), isCancelled);
  }

  /** Works out the odds of the unplayed lines from `first` to `last`, before anyone has asked. */
  async prepare(first: number, last: number, isCancelled: () => boolean): Promise<void> {
    await this.sliced(prepareForecasts(this.page, first, last), isCancelled);
  }

  private *work(line: number, column: number): Work<Hover | undefined> {
    return (yield* hoverAt(this.page, line, column)) ?? proseHover(this.page, line, column);
  }

  private sliced<T>(work: Work<T>, isCancelled: () => boolean): Sliced<T> {
    const { campaign } = this.page;
    const { game } = campaign;
    return inSlices(work, () => isCancelled() || campaign.game !== game);
  }
}
