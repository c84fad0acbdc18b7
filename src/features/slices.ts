import type { Work } from '../play/resumable';
import { nextTick } from '../workspace/next-tick';

const SLICE_MS = 2;

/** Nothing, when the work was cancelled. */
export type Sliced<T> = Promise<{ readonly value: T } | undefined>;

/** Lets other requests in between slices of the work. */
export async function inSlices<T>(work: Work<T>, isCancelled: () => boolean): Sliced<T> {
  for (; !isCancelled(); await nextTick()) {
    const end = performance.now() + SLICE_MS;
    do {
      const step = work.next();
      if (step.done) return step;
    } while (performance.now() < end);
  }
  return undefined;
}
