import assert from 'node:assert/strict';
import { eventually } from '../eventually';
import { character, dimWit, FAILED_JUMP, roll, stampsIn } from '../notes';
import { withWorkbench } from './with-workbench';
import type { Workbench } from './workbench';

const REROLL = 'Re-roll (skill re-rolls: 1 left)';

describe('with mouse and keys', function () {
  let vscode: Workbench;
  withWorkbench(this, (workbench) => (vscode = workbench));

  const skillRerollsAre = (left: number) =>
    eventually(async () => {
      const row = vscode.sheetRow('Re-rolls', 'Skill');
      assert.equal(await row.locator('.value').innerText(), `${left} of 1`);
      assert.equal(await row.locator('.pip.full').count(), left);
    });

  /** Plays are queued, so once a later one has landed, no earlier one is still on its way. */
  async function textAfterPlaying(dice: string) {
    await vscode.clickLens('Roll', dice);
    return vscode.textMatching(new RegExp(`\\n${dice} =>`));
  }

  it('shows the chance, rolls, and explains the record', async () => {
    await vscode.open('roll.md', dimWit() + roll('DimWit: Jump vs 15'));
    await vscode.pointAt('+5 · 55%');
    await vscode.hover('Jump vs', /55%[^]*level/);
    await vscode.page.keyboard.press('Escape');

    await vscode.clickLens('Roll');
    const text = await vscode.textMatching(
      /Jump vs 15 => \[\d+\] \+ 5 level = \d+ (success|failure) @1\.1-\w+\n/,
    );
    assert.equal(stampsIn(text).length, 1);
    await vscode.lens('Roll again');
    await vscode.hover('5 level', /level/);
  });

  it('spends a re-roll on the sheet, and one Undo gives it back', async () => {
    const before = dimWit() + roll(FAILED_JUMP);
    await vscode.open('reroll.md', before);
    await vscode.clickLens('Sheet');
    await skillRerollsAre(1);

    await vscode.clickLens(REROLL);
    await vscode.textMatching(/\n {2}reroll => .*\{skill rerolls -1\} @1\.2-/);
    await skillRerollsAre(0);

    await vscode.page.keyboard.press('ControlOrMeta+Z');
    await skillRerollsAre(1);
    assert.equal(await vscode.textMatching(/m4x\n```/), before);
    await vscode.lens(REROLL);
  });

  it('writes one record for a double click', async () => {
    await vscode.open('double.md', roll('2d6', '1d4'));
    await vscode.clickLens('Roll', undefined, 2);
    await vscode.textMatching(/2d6 =>/);
    assert.equal(stampsIn(await textAfterPlaying('1d4')).length, 2);
  });

  it('rolls the right line when clicked just after typing one above', async () => {
    await vscode.open('moved.md', roll('# the ledge', '2d6', '1d4'));
    await vscode.lens('Roll');
    await vscode.click('ledge');
    await vscode.page.keyboard.press('End');
    await vscode.page.keyboard.type('\n1d8');
    await vscode.clickLens('Roll', '2d6');
    await vscode.textMatching(/=>/);
    assert.match(await textAfterPlaying('1d4'), /ledge\n1d8\n2d6 => .*\n1d4 => .*\n```/);
  });

  it('takes Ctrl+Enter inside a roll block, and nowhere else', async () => {
    await vscode.open('key.md', `Some prose.\n${roll('2d6')}`);
    await vscode.lens('Roll');
    await vscode.click('2d6');
    // The editor learns where the cursor is from the extension, a moment after the click.
    await vscode.command('Rollbook: Play the Line under the Cursor');
    await vscode.textMatching(/2d6 =>/);
    await vscode.page.keyboard.press('ControlOrMeta+Z');
    await vscode.textMatching(/2d6\n/);
    await vscode.page.keyboard.press('ControlOrMeta+Enter');
    await vscode.textMatching(/^Some prose\.\n```roll\n2d6 => .*\n\n```/);

    await vscode.click('prose');
    await eventually(async () => {
      await vscode.page.keyboard.press('ControlOrMeta+Enter');
      await vscode.page.locator('.statusbar').getByText('Ln 2, Col 1').waitFor({ timeout: 2000 });
    });
    assert.equal(stampsIn(await vscode.textMatching(/^Some prose\.\n\n/)).length, 1);
  });

  it('goes on at the margin after Ctrl+Enter, and one Undo takes back the roll', async () => {
    await vscode.open('on.md', dimWit() + roll('party: Jump'));
    await vscode.lens('Roll');
    await vscode.click('party');
    await vscode.command('Rollbook: Play the Line under the Cursor');
    await vscode.page.locator('.statusbar').getByText('Ln 10, Col 1').waitFor();
    await vscode.page.keyboard.type('1d6');
    await vscode.page.keyboard.press('ControlOrMeta+Enter');
    await vscode.textMatching(/\n {2}DimWit: Jump => .*\n1d6 => .*\n\n```/);
    await vscode.page.keyboard.press('ControlOrMeta+Z');
    await vscode.textMatching(/\n1d6\n```/);
  });

  it('spends nothing on a slow second click where Roll stood', async () => {
    await vscode.open('slow.md', dimWit() + roll('DimWit: Jump vs 30', '1d4'));
    const { x, y, width, height } = await (await vscode.lens('Roll', 'Jump vs')).boundingBox();
    await vscode.clickLens('Roll', 'Jump vs');
    await vscode.lens(REROLL);
    await vscode.page.mouse.click(x + width / 2, y + height / 2);
    assert.doesNotMatch(await textAfterPlaying('1d4'), /reroll/);
  });

  it('re-rolls an older record from its hover', async () => {
    await vscode.open('older.md', dimWit() + roll(FAILED_JUMP, '1d4 => [1] = 1 @1.2-abc'));
    await vscode.lens('Roll again');
    await vscode.hover('Jump vs', /Take back/);
    await vscode.hoverOnShow.locator('a', { hasText: REROLL }).click();
    await vscode.textMatching(/m4x\n {2}reroll => /);
  });

  it('draws note text on the sheet as text, and opens a number into its terms', async () => {
    const markup = '<img src=x onerror=alert(1)>';
    await vscode.open('text.md', dimWit().replace('skills:', `motto: ${markup}\nskills:`));
    await vscode.clickLens('Sheet');
    await vscode.webview.getByText(markup).waitFor();
    assert.equal(await vscode.webview.locator('img').count(), 0);

    const jump = vscode.sheetRow('Skills', 'Jump');
    await jump.getByRole('button', { name: 'Explain Jump' }).click();
    assert.match(await jump.locator('.parts').innerText(), /\+5\s+level/);
  });

  it('says so on the sheet when its character is gone', async () => {
    await vscode.open('gone.md', dimWit());
    await vscode.clickLens('Sheet');
    await skillRerollsAre(1);
    vscode.write('gone.md', character('name: Mira', 'classes: { rogue: 1 }'));
    assert.match(await vscode.webview.getByRole('alert').innerText(), /DimWit/);
  });

  it('brings the sheet back after a reload', async () => {
    await vscode.open('reload.md', dimWit());
    await vscode.clickLens('Sheet');
    await skillRerollsAre(1);
    await Promise.all([
      vscode.page.waitForEvent('load'),
      vscode.command('Developer: Reload Window'),
    ]);
    await skillRerollsAre(1);
  });

  for (const theme of ['dark', 'light'] as const) {
    it(`dims stamps and effects in the ${theme} theme`, async () => {
      await vscode.setTheme(theme);
      await vscode.open(`${theme}.md`, roll('wait 2 hours => {table: hours +2} @1.1-abc'));
      const colourOf = (text) =>
        vscode.editor.getByText(text).evaluate((span) => getComputedStyle(span).color);
      await eventually(async () =>
        assert.deepEqual(
          [await colourOf('table'), await colourOf('@1.1-abc')],
          ['rgb(133, 133, 133)', 'rgba(133, 133, 133, 0.6)'],
        ),
      );
    });
  }
});
