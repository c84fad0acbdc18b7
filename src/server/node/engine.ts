import { PerformanceObserver } from 'node:perf_hooks';
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';

const SMALL_HEAP = 20 * 2 ** 20;

/** Left to itself, V8 lets the heap grow to four times what is live. While that is little, it saves collections. */
function curbHeapOnceLarge(): void {
  const observer = new PerformanceObserver(() => {
    const old = getHeapSpaceStatistics().find(({ space_name }) => space_name === 'old_space');
    if (old && old.space_used_size < SMALL_HEAP) return;
    setFlagsFromString('--heap-growing-percent=60');
    observer.disconnect();
  });
  observer.observe({ entryTypes: ['gc'] });
}

/** Settings of V8 for the server and the command, which do many kinds of work, each for a short time. */
export function tuneEngine(): void {
  curbHeapOnceLarge();
  // Most code runs too seldom for V8 to compile it unasked, and is slower for that.
  setFlagsFromString('--always-sparkplug');
  // With its own limit of 920, compiling takes a second core for as long as indexing or a forecast lasts.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=150');
}
