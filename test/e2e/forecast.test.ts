import assert from 'node:assert/strict';
import { encounter, fighter, OGRE } from '../core/forecast/cast';
import { assertAccessible } from './accessibility';
import { withWorkbench } from './with-workbench';
import type { Workbench } from './workbench';

const NOTE =
  encounter('name: The <b>Ford</b>', 'creatures:', '  - 2: Ogre') +
  fighter('Ann') +
  fighter('Bo') +
  OGRE;

describe('an encounter', function () {
  let vscode: Workbench;
  withWorkbench(this, (workbench) => (vscode = workbench));

  it('is forecast in a panel, with a what-if and a fight to read, and then started', async () => {
    await vscode.open('ford.md', NOTE);
    await vscode.clickLens('Forecast');
    const { webview } = vscode;
    const button = (name) => webview.getByRole('button', { name, exact: true });
    await webview.getByRole('heading', { name: 'The <b>Ford</b>' }).waitFor();
    await webview.getByRole('status').getByText('2,000 fights').waitFor();
    await vscode.page
      .locator('.codelens-decoration')
      .getByText(/Win\s\d+%/)
      .waitFor();

    await button('One Ogre fewer').click();
    await webview.getByRole('columnheader', { name: '-1 Ogre' }).waitFor();
    await button('Run again').waitFor();
    await assertAccessible(webview);
    await button('A defeat').click();
    assert.match(
      await webview.locator('pre').innerText(),
      /^battle => [^]*\nOgre \d: attack greatclub vs /,
    );

    await webview.getByLabel('Fights', { exact: true }).selectOption('100000');
    await webview.getByText('Chance to win').waitFor();
    await button('Cancel').click();
    await webview.getByText('Cancelled.').waitFor();

    await vscode.clickLens('Start');
    await vscode.page.locator('.notifications-toasts').getByText('Ogre 2: initiative').waitFor();
  });
});
