import { setFlagsFromString } from 'node:v8';

/** Settings of V8 for the server and the command, which do many kinds of work, each for a short time. */
export function tuneEngine(): void {
  // Left to itself, V8 lets the heap grow to four times what is live before it collects.
  setFlagsFromString('--heap-growing-percent=60');
  // Most of what follows a key runs too seldom to leave the interpreter, which takes a tenth longer.
  setFlagsFromString('--always-sparkplug');
  // With its own limit of 920, compiling takes a second core for as long as indexing or a forecast lasts.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=150');
}
