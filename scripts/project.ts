import path from 'node:path';

export const root = path.resolve(__dirname, '..');

/** Runs a script's body, and reports a failure by its message: a stack would bury the mend. */
export function runScript(main: () => Promise<unknown>): void {
  main().catch((error: unknown) => {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  });
}
