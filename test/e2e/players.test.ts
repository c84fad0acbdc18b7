import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { eventually } from '../eventually';
import { dimWit, FAILED_JUMP, roll } from '../notes';
import { assertAccessible } from './accessibility';
import { withWorkbench } from './with-workbench';
import type { Workbench } from './workbench';

const LICH = dimWit().replace('DimWit', 'Vorlag');

describe('what the players see', function () {
  let vscode: Workbench;
  withWorkbench(this, (workbench) => (vscode = workbench));
  const box = () => vscode.page.locator('.quick-input-widget');
  const button = (name) =>
    vscode.page.locator('.notifications-toasts').getByRole('button', { name, exact: true });
  const read = (name) => readFileSync(path.join(vscode.folder, name), 'utf8');

  it('shows the recap before it is saved', async () => {
    await vscode.open(
      'told.md',
      `The traitor waits.\n\n${dimWit()}${roll(FAILED_JUMP, '1d6 => [4] = 4 @2.1-aaa')}`,
    );
    await vscode.command('Rollbook: Export a Recap for the Players…');
    await vscode.answer(/Which session/, 'Session 1');
    await box().getByText('Secret lines').waitFor();
    await vscode.page.keyboard.press('Enter');
    await vscode.webview.getByRole('heading', { name: 'Session 1' }).waitFor();
    await vscode.webview.getByText('failure').waitFor();
    assert.ok(!existsSync(path.join(vscode.folder, 'session-1-recap.html')));

    await button('Save…').click();
    await eventually(async () =>
      assert.match(
        await box().locator('.quick-input-box input').inputValue(),
        /session-1-recap\.html$/,
      ),
    );
    await box().getByRole('button', { name: 'OK' }).click();
    await eventually(async () => assert.match(read('session-1-recap.html'), /failure/));
    assert.doesNotMatch(read('session-1-recap.html'), /traitor|vs 15|m4x/);
  });

  it('asks who the party is, and then keeps a screen up to date', async () => {
    vscode.write('doubt/campaign.md', `\`\`\`campaign\nsystem: use\n\`\`\`\n\n${dimWit()}`);
    vscode.write('doubt/secrets.md', LICH);
    await vscode.open('doubt/one.md', roll(FAILED_JUMP, 'Rocks: 1d6 => [4] = 4 @1.2-aaa'));
    await button('Choose the Party').click();
    await box().getByText('Vorlag').waitFor();
    await vscode.page.keyboard.press('Enter');
    await eventually(async () => assert.match(read('doubt/campaign.md'), /^party: \[DimWit\]$/m));

    await vscode.command("Rollbook: Open the Players' Screen");
    const { webview } = vscode;
    const newest = webview.getByRole('region', { name: 'Newest roll' });
    await newest.getByText('failure').waitFor();
    assert.doesNotMatch(await webview.locator('html').innerHTML(), /Vorlag|Rocks|vs 15/);
    assert.equal(await webview.locator('button, a, input').count(), 0);
    await vscode.clickLens('Show to players');
    await newest.getByText('Rocks').waitFor();
    await assertAccessible(webview);
  });

  it("keeps a new character of the GM's out of the party", async () => {
    vscode.write('new/campaign.md', '```campaign\nparty: [party.md]\n```\n');
    await vscode.open('new/party.md', dimWit());
    await vscode.command('Rollbook: New Character…');
    await box()
      .getByPlaceholder(/Type a name/)
      .fill('Vorlag');
    await vscode.page.keyboard.press('Enter');
    await vscode.answer(/Is Vorlag a player's character/, "one of the GM's");
    await vscode.textMatching(/^name: Vorlag$/m);
    assert.match(read('new/campaign.md'), /^party: \[DimWit\]$/m);
  });
});
