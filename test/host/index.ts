import { readdirSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { PATIENCE_MS } from '../eventually';

/** It must see the extension before any other test has started the server. */
const FIRST = 'wake-up.test.js';

/** The editor calls this, in its extension host, with an empty folder open. */
export async function run(): Promise<void> {
  const { default: Mocha } = await import('mocha');
  const reporter = pathToFileURL(path.join(__dirname, '../../scripts/tally-reporter.mjs'));
  const mocha = new Mocha({
    reporter: (await import(reporter.href)).default,
    timeout: 3 * PATIENCE_MS,
    forbidOnly: true,
    forbidPending: true,
  });
  const files = readdirSync(__dirname).filter((file) => file.endsWith('.test.js'));
  for (const file of new Set([FIRST, ...files])) mocha.addFile(path.join(__dirname, file));
  const failures = await new Promise<number>((resolve) => mocha.run(resolve));
  if (failures > 0) throw new Error(`${failures} in-host tests failed.`);
}
