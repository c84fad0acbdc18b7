import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import path from 'node:path';
import { eventually } from '../eventually';
import { campaign, character, roll, stampsIn } from '../notes';
import { assertAccessible } from './accessibility';
import { withWorkbench } from './with-workbench';
import type { Workbench } from './workbench';

/** Jump is +5 for his level, and the greataxe +9: 5 for his BAB and 4 for his Strength. */
const DIMWIT = character(
  'name: DimWit',
  'classes: { barbarian: 5 }',
  'abilities: {str: 18,   dex: 12, con: 14, int: 10, wis: 10, cha: 8}  # as rolled',
  'hp: 50',
  'skills: { Jump: skilled, Survival: expert }',
  'weapons: { greataxe: 1d12/x3 }',
);
const GOBLIN = character('name: Goblin', 'system: srd', 'hp: 5', 'ac: 15');

describe('the sheet', function () {
  let vscode: Workbench;
  withWorkbench(this, (workbench) => (vscode = workbench));

  const button = (name: string | RegExp) => vscode.webview.getByRole('button', { name });
  const field = (name: string) => vscode.webview.getByLabel(name, { exact: true });
  const says = (pattern: RegExp) =>
    eventually(async () =>
      assert.match(await vscode.webview.getByRole('status').innerText(), pattern),
    );
  const hpIs = (left: number) =>
    vscode.sheetRow('Health', 'HP').getByText(`${left} of 50`).waitFor();
  const focusIsOn = (name: string) =>
    vscode.webview.locator(`[aria-label^="${name}"]:focus`).waitFor();
  const sheetTabs = () => vscode.page.getByRole('tab', { name: /^DimWit/ });

  async function openSheet(note: string, text: string) {
    await vscode.open(note, text);
    await vscode.clickLens('Sheet');
    await vscode.webview.getByRole('heading', { level: 1 }).waitFor();
  }

  async function noteText(pattern: RegExp) {
    await vscode.command('View: Focus First Editor Group');
    return vscode.textMatching(pattern);
  }

  async function enter(name: string, text: string) {
    // Keys go astray while the editor is still handing the focus to the sheet.
    await eventually(async () => {
      await field(name).fill(text);
      assert.equal(await field(name).inputValue(), text);
    });
    await field(name).press('Enter');
  }

  it('rolls with one click, at a target or without, and once for a double click', async () => {
    await openSheet('click.md', DIMWIT + GOBLIN);
    await button('Roll Jump').dblclick({ delay: 150 });
    await says(/DimWit: Jump => \[\d+\] \+ 5 level/);
    await field('Target').fill('15');
    await button('Roll Jump').click();
    await says(/Jump vs 15 => .*(success|failure)/);
    await button('Roll Initiative').click();
    await says(/DimWit: initiative =>/);
    await field('Target').fill('Goblin 2');
    await button('Roll Greataxe').click();
    await says(/attack greataxe vs Goblin 2 => .*\+ 5 bab \+ 4 str = \d+ (hit|miss)/);
    await button('Roll Jump').click();
    await says(/DimWit: Jump =>/);

    await vscode.webview.getByRole('link', { name: /^Jump vs 15/ }).click();
    const text = await vscode.textMatching(/greataxe vs[^]*Jump =>/);
    assert.equal(text.match(/Jump =>/g).length, 2);
    const line = text.split('\n').findIndex((each) => each.includes('Jump vs 15')) + 1;
    await vscode.page.locator('.statusbar').getByText(`Ln ${line}, Col 1`).waitFor();
  });

  it('spends a re-roll from the result', async () => {
    await openSheet('reroll.md', DIMWIT);
    await button('Roll Jump').click();
    await button('Re-roll (skill re-rolls: 1 left)').click();
    await says(/reroll => .*skill rerolls -1/);
    await noteText(/Jump => .*\n {2}reroll => /);
  });

  it('takes damage, heals and rests whatever the target, and Undo takes it back', async () => {
    await openSheet('health.md', DIMWIT + GOBLIN);
    await field('Target').fill('Goblin');
    await enter('Damage: HP', '20');
    await hpIs(30);
    await enter('Heal: HP', '4');
    await hpIs(34);
    // A night's rest heals his level and his Constitution modifier.
    await button('Rest: HP').click();
    await hpIs(34 + 5 + 2);

    await button('Show in note').click();
    await vscode.textMatching(/rest 8 hours =>/);
    await vscode.page.keyboard.press('ControlOrMeta+Z');
    await hpIs(34);
    await says(/^$/);
    assert.equal(stampsIn(await vscode.textMatching(/regain 4 => .*\n```/)).length, 2);
  });

  it('gives the reason for a refusal, and allows it anyway with one click', async () => {
    const cleric = ['name: Tobb', 'classes: { cleric: 1 }', 'spells: { Flame Strike: 5 }'];
    await openSheet('refused.md', character(...cleric));
    await button('Cast Flame Strike').click();
    await says(/no level 5 slots/);
    await button('Allow it anyway').click();
    await says(/Tobb: cast Flame Strike anyway/);
    assert.equal(stampsIn(await noteText(/anyway =>/)).length, 1);
  });

  it('changes one YAML value and nothing else', async () => {
    await openSheet('edit.md', DIMWIT);
    const str = vscode.sheetRow('Abilities', 'Str');
    await str.getByRole('button', { name: 'Explain Str' }).click();
    await str.getByLabel('abilities › str').fill('20');
    await vscode.page.keyboard.press('Enter');
    await button('Roll Greataxe +10').waitFor();
    await vscode.page.keyboard.press('Escape');
    await focusIsOn('Explain Str');
    assert.equal(await noteText(/str: 20/), DIMWIT.replace('str: 18', 'str: 20'));
    await vscode.page.keyboard.press('ControlOrMeta+Z');
    await button('Roll Greataxe +9').waitFor();

    await vscode.webview.getByRole('heading', { name: 'Build' }).click();
    await enter('classes › barbarian', '6');
    await button('Roll Jump +6').waitFor();
    assert.equal(await noteText(/barbarian: 6/), DIMWIT.replace('barbarian: 5', 'barbarian: 6'));
  });

  it('refuses a bad value in its field, and mends a block that has one', async () => {
    await openSheet('bad.md', DIMWIT);
    await vscode.webview.getByRole('heading', { name: 'Build' }).click();
    await enter('abilities › dex', '1y');
    await says(/"dex" takes a whole number/);
    await field('abilities › dex')
      .and(vscode.webview.locator(':focus[aria-invalid=true]'))
      .waitFor();
    assert.equal(await field('abilities › dex').inputValue(), '1y');
    await enter('abilities › dex', '14');
    await button('Roll Dex 14').waitFor();
    assert.equal(await noteText(/dex: 14/), DIMWIT.replace('dex: 12', 'dex: 14'));

    await vscode.click('hp: 50');
    await vscode.page.keyboard.press('End');
    await vscode.page.keyboard.type('z');
    await vscode.webview.getByRole('alert').getByText('has an error').waitFor();
    await assertAccessible(vscode.webview);
    await enter('hp', '40');
    await vscode.sheetRow('Health', 'HP').getByText('40 of 40').waitFor();
  });

  it('asks before a copy changes all of its kind', async () => {
    await vscode.open('copy.md', GOBLIN + roll('Goblin 2: take 1 damage => 1 {hp -1} @1.1-abc'));
    await vscode.command('Rollbook: Open a Sheet…');
    await vscode.answer(/Whose sheet/, 'Goblin 2');
    await vscode.webview.getByRole('heading', { name: 'Build' }).click();
    await enter('hp', '9');
    await says(/this changes every Goblin/);
    await vscode.sheetRow('Health', 'HP').getByText('4 of 5').waitFor();
    await button('Change every Goblin').click();
    await vscode.sheetRow('Health', 'HP').getByText('8 of 9').waitFor();

    await enter('Damage: HP', '3');
    await vscode.sheetRow('Health', 'HP').getByText('5 of 9').waitFor();
    await button('Take back').click();
    await vscode.sheetRow('Health', 'HP').getByText('8 of 9').waitFor();
  });

  it('is played by keyboard alone, and keeps the focus', async () => {
    const { keyboard } = vscode.page;
    await vscode.open('keys.md', DIMWIT + GOBLIN);
    await vscode.command('Rollbook: Open a Sheet…');
    await vscode.answer(/Whose sheet/, 'DimWit');
    await hpIs(50);
    await eventually(async () => {
      await keyboard.press('d');
      await vscode.webview.locator('[aria-label="Damage: HP"]:focus').waitFor({ timeout: 1000 });
    });
    await keyboard.type('7\n');
    await hpIs(43);
    await vscode.webview.locator('main:focus').waitFor();
    await keyboard.type('h2\n');
    await hpIs(45);
    await vscode.webview.locator('main:focus').waitFor();
    await keyboard.type('t12\n');
    await vscode.webview.locator('main:focus').waitFor();
    // Past the headings of Health, Uses, Re-rolls and Abilities, and the hit points.
    for (let stop = 0; stop < 6; stop++) await keyboard.press('ArrowDown');
    await focusIsOn('Roll Str');
    await keyboard.press('Enter');
    await vscode.webview.getByRole('link', { name: /^str vs 12/ }).waitFor();
    await focusIsOn('Roll Str');
    await keyboard.press('Tab');
    await keyboard.press('Enter');
    await vscode.webview.getByRole('group', { name: 'Str in detail' }).getByText('score').waitFor();
  });

  it('keeps its scroll, folds and target through a reload', async () => {
    await openSheet('reload.md', DIMWIT);
    await field('Target').fill('17');
    await vscode.webview.getByRole('heading', { name: 'Defences' }).click();
    await vscode.webview.getByRole('heading', { name: 'Other skills' }).click();
    const page = vscode.webview.locator('html');
    await page.evaluate(
      () =>
        new Promise((scrolled) => {
          window.addEventListener('scroll', scrolled);
          window.scrollTo(0, 333);
        }),
    );
    await Promise.all([
      vscode.page.waitForEvent('load'),
      vscode.command('Developer: Reload Window'),
    ]);
    await button('Roll Swim').waitFor();
    assert.equal(await button('Roll Fort').count(), 0);
    assert.equal(await field('Target').inputValue(), '17');
    assert.equal(await page.evaluate(() => window.scrollY), 333);
  });

  it('keeps markup in a name and a label as text', async () => {
    const [name, label] = ['<b>Bo</b>', '<img src=x onerror=alert(1)>'];
    const lines = [`name: ${name}`, 'classes: { fighter: 1 }', `items: ["${label}"]`];
    await openSheet('markup.md', character(...lines));
    assert.equal(await vscode.webview.getByRole('heading', { level: 1 }).innerText(), name);
    await vscode.sheetRow('Items', label).getByText(label).waitFor();
    await button('Roll Str').click();
    await says(/<b>Bo<\/b>: str =>/);
    assert.equal(await vscode.webview.locator('img, h1 *, .lines *').count(), 0);
  });

  it('is one panel for a campaign, and carries on when its note is deleted', async () => {
    vscode.write('keep/campaign.md', campaign('system: use'));
    vscode.write('keep/scene.md', roll('2d6'));
    await openSheet('keep/party.md', DIMWIT);
    await vscode.open('keep/scene.md');
    await vscode.command('Rollbook: Open a Sheet…');
    await vscode.answer(/Whose sheet/, 'DimWit');
    await enter('Damage: HP', '3');
    await hpIs(47);
    assert.equal(await sheetTabs().count(), 1);

    await noteText(/take 3 damage =>/);
    await vscode.command('View: Close Editor');
    rmSync(path.join(vscode.folder, 'keep/scene.md'));
    await hpIs(50);
    await enter('Damage: HP', '5');
    await hpIs(45);
    await vscode.open('keep/party.md');
    await vscode.textMatching(/take 5 damage =>/);
  });

  it('says so when the only note of its character is deleted', async () => {
    await openSheet('alone.md', DIMWIT);
    await vscode.command('View: Close Editor');
    rmSync(path.join(vscode.folder, 'alone.md'));
    await vscode.webview.getByRole('alert').getByText('alone.md has been deleted').waitFor();
  });
});
