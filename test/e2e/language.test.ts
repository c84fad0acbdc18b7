import assert from 'node:assert/strict';
import { campaign, character, dimWit, roll, stampsIn } from '../notes';
import { KEYS } from '../platform';
import { withWorkbench } from './with-workbench';
import type { Workbench } from './workbench';

describe('while editing', function () {
  let vscode: Workbench;
  withWorkbench(this, (workbench) => (vscode = workbench));
  const suggestions = () => vscode.page.locator('.suggest-widget.visible');
  const suggested = (text) =>
    suggestions().locator('.monaco-list-row.focused', { hasText: text }).waitFor();
  const picked = (text) =>
    vscode.page
      .locator('.quick-input-widget .monaco-list-row.focused', { hasText: text })
      .waitFor();
  const type = (text) => vscode.page.keyboard.type(text);
  const press = (key) => vscode.page.keyboard.press(key);

  it('completes a request, and leaves Enter alone once it is whole', async () => {
    await vscode.open(
      'complete.md',
      dimWit() + character('name: Guard 15', 'system: srd') + roll('1d4 + 100'),
    );
    await vscode.lens('Roll');
    await vscode.click('1d4 + 100');
    await press('End');
    await press('Enter');
    await type('di');
    await press('Control+Space');
    await suggested('DimWit');
    await press('Enter');
    await suggested(/Jump.*\+5/);
    await type('su');
    await suggested(/Survival.*\+8/);
    await press('Enter');
    await type(' vs ');
    await suggested('Guard 15');
    await type('15');
    await suggestions().waitFor({ state: 'hidden' });
    await press('Enter');

    // Markdown's own "strikethrough" snippet must not be left in the list.
    await type('di');
    await press('Control+Space');
    await suggested('DimWit');
    await press('Enter');
    await suggested('Jump');
    await type('str');
    await suggestions().waitFor({ state: 'hidden' });
    await press('Enter');
    await type('2d6');
    await vscode.textMatching(/\nDimWit: Survival vs 15\nDimWit: str\n2d6\n/);
  });

  it('renames across notes with F2, and says why it will not', async () => {
    vscode.write('rename/campaign.md', campaign('party: [DimWit]'));
    vscode.write('rename/party.md', dimWit());
    await vscode.open('rename/log.md', `He, DimWit, fell.\n\n${roll('DimWit: Jump vs 15')}`);
    await vscode.lens('Roll');
    const renameTo = async (name) => {
      await vscode.click('DimWit:');
      await press('F2');
      await vscode.page.locator('.rename-box input:visible').fill(name);
      await press('Enter');
    };
    await renameTo('2d6');
    await vscode.page
      .getByText(/"2d6" cannot be a name/)
      .first()
      .waitFor();
    await renameTo('Grog the Bold');
    await vscode.textMatching(/^He, DimWit, fell.\n\n```roll\nGrog the Bold: Jump vs 15/);
    await vscode.open('rename/campaign.md');
    await vscode.textMatching(/party: \[Grog the Bold\]/);
    await vscode.open('rename/party.md');
    await vscode.textMatching(/name: Grog the Bold\n/);
  });

  it('plays from the quick-roll box, and offers that request again', async () => {
    await vscode.open(
      'quick.md',
      dimWit() + character('name: $(bug) Imp', 'system: srd') + roll('1d4'),
    );
    await vscode.lens('Roll');
    await vscode.command('Rollbook: Quick Roll…');
    await picked('DimWit:');
    await type('imp');
    await picked('$(bug) Imp:');
    await vscode.page.locator('.quick-input-widget input[type=text]').fill('di');
    await picked('DimWit:');
    await press('Enter');
    await picked(/DimWit: Jump.*\+5/);
    await type('Jump vs 15');
    await picked(/DimWit: Jump vs 15.*\+5 · 55%/);
    await press('Enter');
    await vscode.textMatching(/DimWit: Jump vs 15 => /);

    await press(KEYS.quickRoll);
    await picked('DimWit: Jump vs 15');
    await press('Enter');
    await vscode.textMatching(/(?:DimWit: Jump vs 15 => [^]*){2}/);

    // Enter straight after the last key plays what was typed, and not an earlier suggestion.
    await press(KEYS.quickRoll);
    await picked('DimWit: Jump vs 15');
    await vscode.page.keyboard.type('3d8+2\n');
    assert.equal(stampsIn(await vscode.textMatching(/3d8\+2 => /)).length, 3);
  });
});
