import type { Work } from '../play/resumable';
import { nextTick } from '../workspace/next-tick';

/** Most work is done within the first. */
const [FIRST_SLICE_MS, SLICE_MS] = [8, 2];

/** Nothing, when the work was cancelled. */
export type Sliced<T> = Promise<{ readonly value: T } | undefined>;

/** Lets other requests in between slices of the work. */
export async function inSlices<T>(work: Work<T>, isCancelled: () => boolean): Sliced<T> {
  for (let ms = FIRST_SLICE_MS; !isCancelled(); ms = SLICE_MS) {
    const end = performance.now() + ms;
    do {
      const step = work.next();
      if (step.done) return step;
    } while (performance.now() < end);
    await nextTick();
  }
  return undefined;
}
