import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { rmSync } from 'node:fs';
import path from 'node:path';
import { root } from '../project';
import { launchChromium } from './chromium';
import { startCodeServer } from './code-server';
import { downloadedDesktop } from './desktop';
import { Profile } from './profile';

const OUT = path.join(root, 'out/host');
const PATHS = { extensionDevelopmentPath: root, extensionTestsPath: path.join(OUT, 'index.js') };

/** Only a guard against an editor that never reports back. */
const GIVE_UP_MS = 15 * 60_000;

/** The workbench logs its own start-up on the channel that carries the results. */
const CHATTER = /builtin extensions|connection token|a socket|grace time|Service Worker|punycode/;

/** On Windows, the library hands its arguments to a shell as they are. */
const quoted = (word: string): string => (process.platform === 'win32' ? `"${word}"` : word);

/** Runs test/host inside a real extension host, and rejects if it fails. */
export async function runHostSuite(env: NodeJS.ProcessEnv): Promise<void> {
  rmSync(OUT, { recursive: true, force: true });
  await build({
    absWorkingDir: root,
    entryPoints: ['test/host/index.ts', 'test/host/*.test.ts'],
    outdir: OUT,
    bundle: true,
    platform: 'node',
    packages: 'external',
  });
  const profile = new Profile({ 'files.autoSave': 'off' });
  try {
    const desktop = await downloadedDesktop();
    if (desktop) {
      await runTests({
        extensionDevelopmentPath: quoted(PATHS.extensionDevelopmentPath),
        extensionTestsPath: quoted(PATHS.extensionTestsPath),
        vscodeExecutablePath: desktop,
        extensionTestsEnv: env,
        launchArgs: [profile.notes, ...profile.args].map(quoted),
        // The profile's own arguments already keep it apart from anyone's editor.
        reuseMachineInstall: true,
      });
    } else {
      await runInCodeServer(profile, env);
    }
  } finally {
    profile.remove();
  }
}

async function runInCodeServer(profile: Profile, env: NodeJS.ProcessEnv): Promise<void> {
  const server = await startCodeServer(profile, { trusted: true, env });
  try {
    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      await page.exposeFunction('codeAutomationLog', (_type: string, args: unknown[]) => {
        if (!CHATTER.test(String(args[0]))) console.log(...args);
      });
      await page.addInitScript('window.codeAutomationExit = (code) => (window.exit = { code })');
      await page.goto(server.address(PATHS), { timeout: GIVE_UP_MS });
      const exit = await page.waitForFunction('window.exit', null, {
        polling: 200,
        timeout: GIVE_UP_MS,
      });
      const { code } = (await exit.jsonValue()) as { code: number };
      if (code !== 0) throw new Error(`The in-host suite ended with status ${code}.`);
    } finally {
      await browser.close();
    }
  } finally {
    await server.stop();
  }
}
