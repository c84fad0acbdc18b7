import { utimesSync } from 'node:fs';
import { resolveCliPathFromVSCodeExecutablePath } from '@vscode/test-electron';
import { _electron, type Page } from 'playwright-core';
import { launchChromium } from '../../scripts/editor/chromium';
import { startCodeServer } from '../../scripts/editor/code-server';
import { downloadedDesktop } from '../../scripts/editor/desktop';
import type { Profile } from '../../scripts/editor/profile';
import { runProgram } from '../../scripts/editor/programs';
import { eventually, PATIENCE_MS } from '../eventually';

export interface EditorWindow {
  readonly page: Page;
  /** Turns the window to another folder, or to a .code-workspace file. */
  turnTo(workspace: string): Promise<unknown>;
  close(): Promise<void>;
}

/** Installs the package in the profile, and opens its notes in whichever editor can be had. */
export async function openWindow(profile: Profile, vsix: string, trusted: boolean) {
  const desktop = await downloadedDesktop();
  return desktop ? inDesktop(desktop, profile, vsix, trusted) : inBrowser(profile, vsix, trusted);
}

async function inDesktop(
  executablePath: string,
  profile: Profile,
  vsix: string,
  trusted: boolean,
): Promise<EditorWindow> {
  const cli = resolveCliPathFromVSCodeExecutablePath(executablePath);
  runProgram(cli, [...profile.args, '--no-sandbox', '--install-extension', vsix]);
  const trust = trusted ? ['--disable-workspace-trust'] : [];
  const args = [...profile.args, ...trust, '--no-sandbox', '--skip-release-notes', profile.notes];
  const app = await _electron.launch({ executablePath, args, timeout: PATIENCE_MS });
  const page = await app.firstWindow();
  return {
    page,
    turnTo(workspace) {
      const loaded = page.waitForEvent('load');
      runProgram(cli, [...profile.args, '--no-sandbox', '--reuse-window', workspace]);
      return loaded;
    },
    close: () => app.close(),
  };
}

async function inBrowser(profile: Profile, vsix: string, trusted: boolean): Promise<EditorWindow> {
  const server = await startCodeServer(profile, { vsix, trusted });
  const browser = await launchChromium();
  const page = await browser.newPage();
  await page.goto(server.address(), { timeout: PATIENCE_MS });
  return {
    page,
    async turnTo(workspace) {
      const address = new URL(server.address());
      const kind = workspace.endsWith('.code-workspace') ? 'workspace' : 'folder';
      address.search = new URLSearchParams({ [kind]: workspace }).toString();
      await page.goto(address.href);
      if (kind === 'folder') return;
      // In a browser the editor reads a new workspace file while it starts, and drops the folders
      // if they come before it is ready for them. It reads them again when the file changes.
      await eventually(() => {
        utimesSync(workspace, new Date(), new Date());
        return page.locator('.explorer-folders-view').waitFor({ timeout: 3000 });
      });
    },
    async close() {
      await browser.close();
      await server.stop();
    },
  };
}
