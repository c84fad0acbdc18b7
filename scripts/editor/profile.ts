import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

export type Settings = Record<string, unknown>;

const QUIET: Settings = {
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'chat.disableAIFeatures': true,
  'extensions.ignoreRecommendations': true,
  'extensions.autoCheckUpdates': false,
  'git.enabled': false,
  'security.workspace.trust.startupPrompt': 'never',
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
};

/** A throwaway editor profile and a folder for notes, so that no run touches anyone's own. */
export class Profile {
  // The real path, because the editor compares paths as text and macOS links its temp folder.
  readonly home = realpathSync(mkdtempSync(path.join(tmpdir(), 'rollbook-')));
  readonly notes = path.join(this.home, 'campaign');
  private readonly userData = path.join(this.home, 'data');
  readonly args = [
    `--user-data-dir=${this.userData}`,
    `--extensions-dir=${path.join(this.home, 'extensions')}`,
  ];

  constructor(settings: Settings = {}) {
    mkdirSync(this.notes);
    mkdirSync(path.join(this.userData, 'User'), { recursive: true });
    const file = path.join(this.userData, 'User', 'settings.json');
    writeFileSync(file, JSON.stringify({ ...QUIET, ...settings }));
  }

  remove(): void {
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}
