import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { eventually } from '../eventually';
import { campaign, character, dimWit, roll } from '../notes';
import { withWorkbench } from './with-workbench';
import type { Workbench } from './workbench';

describe("in the browser's extension host", function () {
  let vscode: Workbench;
  const settings = { 'remote.extensionKind': { 'rollbook.rollbook': ['web'] } };
  withWorkbench(this, (workbench) => (vscode = workbench), { settings });

  it('hovers and rolls for a character in another note, and shows the sheet', async () => {
    vscode.write('campaign.md', campaign('system: use'));
    vscode.write('people/Éowyn and co.md', dimWit());
    await vscode.open('play.md', roll('DimWit: Jump vs 15'));
    await vscode.hover('Jump', /55%/);
    await vscode.clickLens('Roll');
    await vscode.textMatching(/\+ 5 level = \d+ \w+ @1\.1-/);

    await vscode.open('people/Éowyn and co.md');
    await vscode.clickLens('Sheet');
    await vscode.sheetRow('Re-rolls', 'Skill').getByText('1 of 1').waitFor();
    // A desktop editor has no such host unless it is connected to another machine.
    if (vscode.page.url().startsWith('http')) assert.deepEqual(vscode.servers(), []);
  });

  it('follows a change on disk, and saves a roll into a closed note', async () => {
    await vscode.open(
      'prep.md',
      `| d2 | Find |\n| - | - |\n| 1 | Rope |\n| 2 | Rope |\n\n${roll('DimWit: Jump vs 15')}`,
    );
    await vscode.hover('Jump', /55%/);
    vscode.write('people/Éowyn and co.md', dimWit(7));
    await vscode.hover('Jump', /65%/);
    await vscode.clickLens('Roll 1d2');
    await eventually(() =>
      assert.match(
        readFileSync(path.join(vscode.folder, 'play.md'), 'utf8'),
        /draw .*"Rope" @1\.2-/,
      ),
    );
  });

  it('forecasts a fight', async () => {
    const wolf = character(
      'name: Wolf',
      'system: srd',
      'hp: 13',
      'ac: 14',
      'weapons: { bite: +3 1d6+1 }',
    );
    await vscode.open(
      'ford.md',
      `\`\`\`encounter\nname: The Ford\ncreatures: [Wolf]\n\`\`\`\n\n${wolf}`,
    );
    await vscode.clickLens('Forecast');
    await vscode.webview.getByRole('heading', { name: 'The Ford' }).waitFor();
    await vscode.webview.getByText(/\d fights, seed \d/).waitFor();
  });
});
