import { existsSync } from 'node:fs';
import path from 'node:path';
import { type Browser, chromium } from 'playwright-core';
import { root } from '../project';
import { findProgram, runProgram } from './programs';

/** Tests talk to loopback and to nothing else. */
const OFFLINE = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
];

function find(): string | undefined {
  const playwrights = chromium.executablePath();
  return (
    process.env.ROLLBOOK_CHROMIUM ||
    findProgram('chromium', 'chromium-browser', 'google-chrome') ||
    (existsSync(playwrights) ? playwrights : undefined)
  );
}

function install(): void {
  const apt = findProgram('apt-get');
  if (apt && process.getuid?.() === 0) {
    console.log('Installing Chromium with apt.');
    runProgram(apt, ['update']);
    runProgram(apt, ['install', '-y', '--no-install-recommends', 'chromium', 'fonts-dejavu-core'], {
      DEBIAN_FRONTEND: 'noninteractive',
    });
  } else {
    console.log("Installing Playwright's Chromium.");
    const cli = path.join(root, 'node_modules/playwright-core/cli.js');
    runProgram(process.execPath, [cli, 'install', '--no-shell', 'chromium']);
  }
}

/** A headless Chromium, installed first if the machine has none. */
export function launchChromium(): Promise<Browser> {
  if (!find()) install();
  return chromium.launch({ executablePath: find(), args: OFFLINE });
}
