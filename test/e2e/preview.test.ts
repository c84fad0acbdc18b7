import assert from 'node:assert/strict';
import { eventually } from '../eventually';
import { dimWit, FAILED_JUMP, roll } from '../notes';
import { assertAccessible } from './accessibility';
import { withWorkbench } from './with-workbench';
import type { Workbench } from './workbench';

const MARKUP = '<img src=x>';

describe('the preview', function () {
  let vscode: Workbench;
  withWorkbench(this, (workbench) => (vscode = workbench));

  it('draws dice and a stat card, and follows a new record', async () => {
    await vscode.open(
      'drawn.md',
      roll(`${FAILED_JUMP} # ${MARKUP}`, 'DimWit: gain shaken') + dimWit(),
    );
    await vscode.command('Markdown: Open Preview to the Side');
    const { webview } = vscode;
    await webview.locator('.rb-card').getByText('DimWit').waitFor();
    const die = webview.getByRole('img', { name: 'rolled 8' });
    assert.equal(await die.evaluate((face) => getComputedStyle(face).borderTopStyle), 'solid');
    assert.equal(await webview.locator('.rb-comment').innerText(), MARKUP);
    await webview.getByText('not played').waitFor();

    await vscode.click('gain shaken');
    await vscode.page.keyboard.press('End');
    await vscode.page.keyboard.type(' => {+shaken} @1.2-aaa');
    await webview.locator('.rb-condition').getByText('shaken').waitFor();
    await assertAccessible(webview, '[class^="rb-"]');
  });

  it('scrolls with the note, line by line', async () => {
    const lines = Array.from(
      { length: 200 },
      (_, at) => `Roll ${at}: 1d6 => [1] = 1 @1.${at + 1}-aaa`,
    );
    await vscode.open('long.md', roll(...lines));
    await vscode.command('Markdown: Open Preview to the Side');
    await vscode.webview.locator('[data-line="200"]').waitFor();
    await vscode.click('Roll 1:');
    await vscode.page.keyboard.press('ControlOrMeta+End');
    await eventually(async () => {
      const shown = await vscode.editor.locator('.view-line').allTextContents();
      const top = Math.min(...shown.map((text) => Number(/^Roll\s(\d+)/.exec(text)?.[1] ?? 200)));
      assert.ok(top > 100, 'the note has not scrolled');
      const line = vscode.webview.locator(`[data-line="${top + 1}"]`);
      const y = await line.evaluate((drawn) => drawn.getBoundingClientRect().top);
      assert.ok(Math.abs(y) < 100, `the note's top line is drawn at ${y}`);
    });
  });
});
