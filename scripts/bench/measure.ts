import { execFileSync } from 'node:child_process';

export interface Race {
  readonly name: string;
  readonly ours: number;
  readonly theirs: number;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Takes the two measures in turn, so that a busy spell of the machine falls on both. */
export function race(name: string, rounds: number, ours: () => number, theirs: () => number): Race {
  const pairs = Array.from({ length: rounds }, () => [ours(), theirs()]);
  return { name, ours: median(pairs.map(([a]) => a)), theirs: median(pairs.map(([, b]) => b)) };
}

/** Microseconds a call, over a tenth of a second of calls. */
export function microseconds(call: () => number): number {
  const start = performance.now();
  let calls = 0;
  let sum = 0;
  do {
    for (let batch = 0; batch < 100; batch++, calls++) sum += call();
  } while (performance.now() - start < 100);
  // Using the results keeps the compiler from dropping the calls.
  if (!Number.isFinite(sum)) throw new Error('A measured call gave no number.');
  return ((performance.now() - start) * 1000) / calls;
}

/** Runs this suite again in a new process, where no cache is filled, and returns the JSON it prints. */
export function inFreshProcess<Answer>(...args: string[]): Answer {
  return JSON.parse(
    execFileSync(process.execPath, [process.argv[1], ...args], { encoding: 'utf8' }),
  );
}

export const figure = (value: number): number => Number(value.toPrecision(3));

/** Prints the ratios, and fails the run if one is below the goal. */
export function report(title: string, peer: string, goal: number, races: readonly Race[]): void {
  console.log(`\n${title}; the goal is ${goal} times as fast`);
  const rows = races.map(({ name, ours, theirs }) => {
    const ratio = theirs / ours;
    if (ratio < goal) process.exitCode = 1;
    const row = { Rollbook: figure(ours), [peer]: figure(theirs), ratio: figure(ratio) };
    return [name, { ...row, met: ratio >= goal }];
  });
  console.table(Object.fromEntries(rows));
}

/** Prints each ratio, and fails the run if one is above its bound. */
export function reportBounds(
  title: string,
  bounds: [name: string, ours: number, base: number, most: number][],
): void {
  console.log(`\n${title}`);
  const rows = bounds.map(([name, ours, base, most]) => {
    if (ours / base > most) process.exitCode = 1;
    return [
      name,
      {
        measured: figure(ours),
        against: figure(base),
        ratio: figure(ours / base),
        'at most': most,
        met: ours / base <= most,
      },
    ];
  });
  console.table(Object.fromEntries(rows));
}

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
