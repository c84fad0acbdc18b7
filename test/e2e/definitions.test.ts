import { character, fence, roll } from '../core/fixture';
import { eventually } from '../eventually';
import { withWorkbench } from './with-workbench';
import type { Workbench } from './workbench';

describe('with rules', function () {
  let vscode: Workbench;
  withWorkbench(this, (workbench) => (vscode = workbench));
  const press = (key) => vscode.page.keyboard.press(key);

  it('goes to a built-in, which cannot be edited, and copies it to be changed', async () => {
    const ann = character('name: Ann', 'classes: { wizard: 1 }');
    vscode.write('copy/campaign.md', fence('campaign', 'party: [Ann]'));
    await vscode.open('copy/log.md', ann + roll('Ann: gain sickened'));
    await vscode.lens('Play');
    await vscode.hover('sickened', /a condition, built in/, /-2 saves/);
    await vscode.click('sickened');
    await press('F12');
    await vscode.pointAt('sickened:');
    await press('x');
    await vscode.page
      .getByText(/Cannot edit in read-only editor/)
      .first()
      .waitFor();
    await press('Escape');
    await vscode.clickLens('Copy into the campaign', 'sickened:');
    await vscode.pointAt('party: [Ann]');
    await vscode.hover('sickened', /from campaign.md, in place of the built-in/);

    await vscode.click('damage: -2');
    await press('End');
    await vscode.page.keyboard.type(' mo');
    // After a whole rule, a space opens no list, so that Enter begins a new line.
    await eventually(async () => {
      await press('Escape');
      await press('Control+Space');
      await vscode.page
        .locator('.suggest-widget.visible .focused', { hasText: 'morale' })
        .waitFor({ timeout: 3000 });
    });
    await press('Enter');
    await vscode.open('copy/campaign.md');
    await vscode.textMatching(/```rules\nconditions:\n {2}sickened:\n[^]*damage: -2 morale\n```/);
  });
});
