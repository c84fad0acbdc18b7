import assert from 'node:assert/strict';
import { campaign, dimWit, roll, stampsIn } from '../notes';
import { withWorkbench } from './with-workbench';
import type { Workbench } from './workbench';

describe('with guided quick picks', function () {
  let vscode: Workbench;
  withWorkbench(this, (workbench) => (vscode = workbench));

  it('takes an ELO and a level, and writes them in the note of the session', async () => {
    vscode.write('level/campaign.md', campaign('system: use'));
    vscode.write(
      'level/log.md',
      roll('new session 3 => @3.1-abc', 'DimWit: award 3 => {advancement +3} @3.2-abc'),
    );
    await vscode.open('level/party.md', dimWit());

    await vscode.clickLens('ELO');
    await vscode.answer(/the class of level 6/, 'Rog');
    await vscode.answer(/what to take early/, 'Feature');
    await vscode.answer(/a class feature/, 'Sneak Attack');
    await vscode.page
      .locator('.notification-toast')
      .getByText(/DimWit: elo rogue [^]*in log\.md/)
      .waitFor();

    await vscode.command('Rollbook: Guided Request…');
    await vscode.answer(/Which request/, 'Level up');
    // Half a name takes the choice that it matches, though any text may be typed here.
    await vscode.answer(/a feat/, 'Toughn');
    // One upgrade for the level, and two for a rogue.
    await vscode.answer(/a skill to upgrade \(3 left/, 'Hide');
    await vscode.answer(/a skill to upgrade \(2 left/, 'Open Lock');
    await vscode.answer(/a skill to upgrade \(1 left/, 'Decide later');

    await vscode.open('level/log.md');
    const lines = (await vscode.textMatching(/level up/)).split('\n');
    assert.match(lines[3], /^DimWit: elo rogue feature Sneak Attack => .*@3\.3-/);
    assert.match(
      lines[4],
      /^DimWit: level up rogue skills Hide, Open Lock feat Toughness => .*rogue 0 -> 1.*@3\.4-/,
    );
  });

  it('writes nothing after Escape', async () => {
    await vscode.open('escape.md', dimWit() + roll('1d4'));
    await vscode.clickLens('ELO');
    await vscode.answer(/the class of level 6/, 'Rogue');
    await vscode.page.getByPlaceholder(/what to take early/).press('Escape');
    await vscode.clickLens('Roll');
    assert.equal(stampsIn(await vscode.textMatching(/1d4 =>/)).length, 1);
  });
});
