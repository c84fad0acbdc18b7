import { setTimeout as sleep } from 'node:timers/promises';

/** Long enough for a busy machine. Passing never depends on how fast something happens. */
export const PATIENCE_MS = 60_000;

/** Repeats a check until it stops throwing, and returns its result. */
export async function eventually<T>(check: () => T | PromiseLike<T>): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(100);
    }
  }
}
