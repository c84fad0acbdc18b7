// npm test [-- install core host e2e]: runs the suites, and prints their total last.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import path from 'node:path';
import { buildBundles } from './bundles';
import { runHostSuite } from './editor/host-suite';
import { root, runScript } from './project';

interface Tally {
  passes: number;
  failures: number;
}

/** The tests make much short-lived garbage, and leave no core free for the compiler. These save a tenth of their time. */
const ENGINE = [
  '--min-semi-space-size=64',
  '--max-semi-space-size=64',
  '--max-inlined-bytecode-size-cumulative=150',
];

async function mocha(env: NodeJS.ProcessEnv, ...args: string[]): Promise<void> {
  const program = ['node_modules/mocha/bin/mocha.js', '--reporter=./scripts/tally-reporter.mjs'];
  const child = spawn(process.execPath, [...ENGINE, ...program, '--exit', ...args], {
    cwd: root,
    env: { ...process.env, ...env },
    stdio: 'inherit',
  });
  const [status] = await once(child, 'exit');
  if (status !== 0) throw new Error(`Mocha ended with status ${status}.`);
}

const SUITES: Record<string, (env: NodeJS.ProcessEnv) => Promise<void>> = {
  install: (env) => mocha(env, 'test/install/**/*.test.ts'),
  core: (env) =>
    mocha(
      env,
      'test/**/*.test.ts',
      '--ignore=test/{install,host,e2e}/**',
      '--parallel',
      `--jobs=${availableParallelism()}`,
    ),
  host: runHostSuite,
  e2e: (env) => mocha(env, 'test/e2e/**/*.test.ts'),
};

/** A suite that breaks down, or runs nothing, counts as a failure. */
async function runSuite(name: string): Promise<Tally> {
  const folder = mkdtempSync(path.join(tmpdir(), 'rollbook-tally-'));
  const file = path.join(folder, 'tally.json');
  let broke = false;
  try {
    const suite = SUITES[name];
    if (!suite) throw new Error(`"${name}" is not one of ${Object.keys(SUITES).join(', ')}.`);
    await suite({ ROLLBOOK_TALLY: file });
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    broke = true;
  }
  const { passes = 0, failures = 0 } = existsSync(file)
    ? JSON.parse(readFileSync(file, 'utf8'))
    : {};
  rmSync(folder, { recursive: true });
  return { passes, failures: Math.max(failures, broke || passes === 0 ? 1 : 0) };
}

runScript(async () => {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
  await buildBundles();
  const total: Tally = { passes: 0, failures: 0 };
  for (const name of names) {
    console.log(`\n== ${name} ==`);
    const { passes, failures } = await runSuite(name);
    total.passes += passes;
    total.failures += failures;
  }
  console.log(`\n${total.passes} passed, ${total.failures} failed`);
  process.exitCode = total.failures > 0 ? 1 : 0;
});
