import { campaign, dimWit, roll } from '../notes';
import { withWorkbench } from './with-workbench';
import type { Workbench } from './workbench';

describe('in Restricted Mode', function () {
  let vscode: Workbench;
  withWorkbench(this, (workbench) => (vscode = workbench), { trusted: false });

  it('rolls for a character in another note, and shows the sheet', async () => {
    await vscode.page.locator('.statusbar').getByText('Restricted Mode').waitFor();
    vscode.write('campaign.md', campaign('system: use'));
    vscode.write('party.md', dimWit());
    await vscode.open('play.md', roll('DimWit: Jump vs 15'));
    await vscode.clickLens('Roll');
    await vscode.textMatching(/\+ 5 level = \d+ \w+ @1\.1-/);

    await vscode.open('party.md');
    await vscode.clickLens('Sheet');
    await vscode.sheetRow('Re-rolls', 'Skill').getByText('1 of 1').waitFor();
  });
});
