// What activation costs in a real editor, by the editor's own clock.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { Workbench } from '../../../test/e2e/workbench';
import { eventually } from '../../../test/eventually';
import { roll } from '../../../test/notes';
import { runScript } from '../../project';
import { median } from '../measure';

const WINDOWS = 5;
const GOAL_MS = 50;
/** For the extensions that start with the window, whose loading the editor would count as ours. */
const SETTLE_MS = 5_000;

const PROSE = '# Shopping\n\nRope, rations and a lantern.\n';

/**
 * A note also activates the editor's own Markdown extensions, and its clock for loading our code
 * runs on while they load theirs. A command activates Rollbook alone, so that figure is all ours.
 */
const TRIGGERS = [
  { name: 'a command', isAlone: true, pull: beginNewCampaign },
  { name: 'a note with nothing to roll', pull: (vscode: Workbench) => vscode.open('a.md', PROSE) },
  { name: 'a note with a roll', pull: (vscode: Workbench) => vscode.open('b.md', roll('2d6+3')) },
];

async function beginNewCampaign(vscode: Workbench): Promise<void> {
  await vscode.command('Rollbook: New Campaign…');
  await vscode.page.locator('.quick-input-title', { hasText: /campaign/i }).waitFor();
  await vscode.page.keyboard.press('Escape');
}

/** The columns of "Extension Activation Stats": Load Code, Call Activate and Finish Activate. */
const ROW = /rollbook\.rollbook\s*\|\s*\w+\s*\|\s*(\d+)\s*\|\s*(\d+)\s*\|\s*(\d+)/;

/** A reloaded window has a new extension host, in which nothing has activated Rollbook yet. */
async function inNewWindow(
  vscode: Workbench,
  pull: (vscode: Workbench) => Promise<void>,
): Promise<number[]> {
  const { page } = vscode;
  await page.reload();
  await page.locator('.explorer-folders-view').waitFor();
  await sleep(SETTLE_MS);
  await pull(vscode);
  const row = await eventually(async () => {
    await vscode.command('Developer: Startup Performance');
    await vscode.editor.and(page.locator('[data-uri^="perf:"]')).waitFor();
    // The editor draws only the lines in view.
    await page.keyboard.press('ControlOrMeta+F');
    await page.keyboard.type('| rollbook.rollbook');
    await page.keyboard.press('Enter');
    const line = vscode.editor.locator('.view-line', { hasText: ROW });
    const found = ROW.exec(await line.innerText({ timeout: 3000 }));
    assert.ok(found, 'The editor has no figures for Rollbook.');
    return found;
  });
  await vscode.closeEverything();
  return row.slice(1).map(Number);
}

runScript(async () => {
  const vscode = await Workbench.start({ settings: { 'editor.wordWrap': 'off' } });
  const rows: Record<string, object> = {};
  try {
    for (const { name, isAlone, pull } of TRIGGERS) {
      const runs: number[][] = [];
      while (runs.length < WINDOWS) runs.push(await inNewWindow(vscode, pull));
      const ours = runs.map(([load, call, finish]) => (isAlone ? load : 0) + call + finish);
      const [load, call, finish] = [0, 1, 2].map((column) =>
        median(runs.map((run) => run[column])),
      );
      const met = median(ours) < GOAL_MS;
      if (!met) process.exitCode = 1;
      rows[name] = { 'load code': load, call, finish, counted: median(ours), met };
    }
  } finally {
    await vscode.stop();
  }
  console.log(`\nActivation, in ms, median of ${WINDOWS} windows; the goal is under ${GOAL_MS}`);
  console.table(rows);
});
