import assert from 'node:assert/strict';
import type { Locator } from 'playwright-core';
import { eventually } from '../eventually';
import { campaign, character, dimWit, FAILED_JUMP, roll } from '../notes';
import { KEYS } from '../platform';
import { assertAccessible } from './accessibility';
import { withWorkbench } from './with-workbench';
import type { Workbench } from './workbench';

const hero = (name: string) =>
  character(`name: ${name}`, 'classes: { fighter: 4 }', 'abilities: { con: 14 }', 'hp: 30');

/** It always rolls below the party, and a copy has 5 hit points. */
const GOBLIN = character('name: Goblin', 'system: srd', 'hp: 5', 'ac: 15', 'initiative: -30');

describe('the side bar', function () {
  let vscode: Workbench;
  withWorkbench(this, (workbench) => (vscode = workbench));

  const bar = () => vscode.sideBar;
  const part = (name: string) => bar().getByRole('region', { name, exact: true });
  const row = (title: string, name: string) =>
    part(title).getByRole('listitem', { name, exact: true });
  const button = (name: string | RegExp) => bar().getByRole('button', { name, exact: true });
  const entries = () => part('Log').getByRole('link');
  const status = () => vscode.page.locator('[id="rollbook.rollbook.session"]');
  const says = (where: Locator, pattern: RegExp) =>
    eventually(async () => assert.match((await where.textContent()) ?? '', pattern));
  const enter = async (label: string, text: string) => {
    await bar().getByLabel(label, { exact: true }).fill(text);
    await vscode.page.keyboard.press('Enter');
  };

  async function sitDown(folder: string, cast: string, ...played: string[]) {
    vscode.write(`${folder}/campaign.md`, `${campaign('system: use')}\n${cast}`);
    await vscode.open(`${folder}/${folder}.md`, roll('new session 3 => @3.1-abc', ...played));
    await status().click();
    await says(part('Party').getByRole('heading'), new RegExp(folder));
  }

  it('shows the party, rolls a save in one click, and opens a sheet', async () => {
    await sitDown('glance', hero('Ann') + dimWit(), 'Ann: take 7 damage => 7 {hp -7} @3.2-abc');
    await says(row('Party', 'Ann'), /23\/30.*AC 10/);
    const pips = row('Party', 'DimWit').getByRole('meter', { name: 'Skill', exact: true });
    assert.equal(await pips.getAttribute('aria-valuenow'), '1');

    // A fighter 4 has a base of 4, and Constitution 14 adds 2.
    await button('Roll Fort +6 for Ann').click();
    await says(entries().last(), /^Ann: Fort/);
    await button(/^Roll Spot .* for DimWit$/).press('Enter');
    await says(bar().getByRole('status'), /^DimWit: Spot → \d+/);
    await entries().last().click();
    await vscode.textMatching(/Ann: Fort => \[\d+\] \+ 4 base \+ 2 con.*\nDimWit: Spot => /);

    await button('Ann').click();
    await vscode.page.locator('.tabs-container .tab').getByText(/Ann/).waitFor();
  });

  it('offers the re-roll of the newest failure', async () => {
    await sitDown('again', dimWit(), 'DimWit: Jump vs 15 => [8] + 5 level = 13 failure @3.2-abc');
    await button('Re-roll (skill re-rolls: 1 left)').click();
    await says(entries().last(), /^reroll/);
  });

  it('runs a fight from the first initiative to the end', async () => {
    await sitDown(
      'ambush',
      hero('Ann') + GOBLIN,
      'Ann: gain shaken for 2 rounds => {+shaken for 2 rounds} @3.2-abc',
    );
    await says(status(), /^\s*Session 3$/);
    await button('Start a fight').click();
    await says(row('Fight', 'Ann'), /Initiative \d+.*shaken · 2 rounds/);

    await enter('Monsters to bring in', 'Gobln 1-3');
    await says(part('Fight').getByRole('alert'), /Gobln/i);
    await enter('Monsters to bring in', 'Goblin 1-3');
    await says(row('Fight', 'Goblin 3'), /AC 15.*5\/5/);
    const counts = (await part('Fight').locator('.count').allTextContents()).map((text) =>
      Number(text.replace('Initiative', '')),
    );
    assert.equal(counts.length, 4);
    assert.deepEqual(
      counts,
      counts.toSorted((a, b) => b - a),
    );

    await button('Next turn').click();
    await says(status(), /Session 3 · Round 1 · Ann's turn/);
    await says(part('Fight').locator('[aria-current=true]'), /Ann.*shaken · ends next round/);

    await enter('Amount for Goblin 2', '4');
    await says(row('Fight', 'Goblin 2'), /1\/5/);
    await enter('Amount for Goblin 2', '+2');
    await says(row('Fight', 'Goblin 2'), /3\/5/);
    await enter('Amount for Goblin 2', '2d');
    await row('Fight', 'Goblin 2').getByRole('alert').waitFor();
    for (const name of ['Goblin 1', 'Goblin 3']) {
      await bar().getByLabel(`Amount for ${name}`).fill('20');
      await button(`Damage ${name}`).click();
      await says(row('Fight', name), /dead/);
    }

    await vscode.command('Rollbook: Next Turn');
    await says(status(), /Round 1 · Goblin 2's turn/);
    await entries().last().click();
    await vscode.editor.and(vscode.page.locator('.focused')).waitFor();
    await vscode.page.keyboard.press(KEYS.nextTurn);
    await says(status(), /Round 2 · Ann's turn/);
    await says(entries().last(), /shaken ends/);

    await vscode.page.keyboard.press('ControlOrMeta+Z');
    await says(status(), /Round 1 · Goblin 2's turn/);
    await says(row('Fight', 'Ann'), /shaken/);

    await button('End battle').press('Enter');
    await button('Start a fight').and(bar().locator(':focus')).waitFor();
    await says(status(), /^\s*Session 3$/);
  });

  it('attacks in one click with the weapon in hand, and takes a condition in the box', async () => {
    const armed = hero('Ann').replace('hp:', 'weapons: { longsword: 1d8, dagger: 1d4 }\nhp:');
    await sitDown('swords', armed + GOBLIN.replace('hp: 5', 'hp: 500'));
    await button('Start a fight').click();
    await enter('Monsters to bring in', 'Goblin 1');
    await says(row('Fight', 'Goblin 1'), /Initiative/);
    await button('Next turn').click();
    await button('Attack Goblin 1').dblclick();
    await says(part('Log'), /Ann: attack longsword vs Goblin 1/);
    await button(/^Dagger/).click();
    await button('flanking').click();
    await button('Attack Goblin 1').click();
    await says(part('Log'), /Ann: attack dagger flanking vs Goblin 1/);
    assert.equal(
      await entries()
        .getByText(/attack longsword/)
        .count(),
      1,
    );

    await enter('Amount for Goblin 1', 'shaken for 2 rounds');
    await says(row('Fight', 'Goblin 1'), /shaken · 2 rounds/);
    await enter('Amount for Goblin 1', '-shaken');
    await row('Fight', 'Goblin 1').getByText('shaken').waitFor({ state: 'detached' });
  });

  it('plays once for a double click, goes back a turn, and brings in only new monsters', async () => {
    await sitDown('slips', hero('Ann') + GOBLIN);
    await button(/^Roll Fort/).dblclick({ delay: 150 });
    await button('Start a fight').click();
    await enter('Monsters to bring in', 'Goblin 1');
    await row('Fight', 'Goblin 1').waitFor();
    await enter('Monsters to bring in', 'Goblin 1');
    await row('Fight', 'Goblin 2').waitFor();
    await button('Next turn').dblclick({ delay: 150 });
    await enter('Amount for Ann', 'shaken 2');
    await says(part('Fight').locator('[aria-current=true]'), /Ann.*shaken · 2 rounds/);
    await button('Next turn').click();
    await says(status(), /Round 1 · Goblin/);
    await button('Back a turn').click();
    await says(status(), /Round 1 · Ann's turn/);
    for (const once of [/^Ann: Fort/, /^Goblin 1: initiative/, /^next turn/])
      assert.equal(await entries().filter({ hasText: once }).count(), 1);
  });

  it('overrules a refusal, drops a stale one, and asks before a rest in battle', async () => {
    const wizard = ['name: Wiz', 'classes: { wizard: 1 }', 'spells: { Fireball: 3 }'];
    await sitDown(
      'refusals',
      character(...wizard) + GOBLIN.replace('hp: 5', 'hp: 500\nsaves: { ref: +0 }'),
      'Wiz: take 1 damage => 1 {hp -1} @3.2-abc',
    );
    await button('Start a fight').click();
    await enter('Monsters to bring in', '2 goblins');
    await row('Fight', 'Goblin 2').waitFor();
    await button('Next turn').click();
    await button(/^Fireball/).click();
    await button('Several').click();
    for (const name of ['Goblin 1', 'Goblin 2']) await button(`Aim at ${name}`).click();
    await button('At these 2').click();
    await says(bar().getByRole('alert'), /no level 3 slots/);
    await assertAccessible(bar());
    await button('Allow it anyway').click();
    await says(part('Log'), /Wiz: cast Fireball vs Goblin 1, Goblin 2 anyway/);

    await enter('Amount for Wiz', '2d');
    await bar().getByRole('alert').waitFor();
    await vscode.command('Rollbook: Next Turn');
    await bar().getByRole('alert').waitFor({ state: 'detached' });

    await enter('Amount for Wiz', 'heal 5');
    await says(entries().last(), /^Wiz: regain 5 hp \+1/);
    await button('Party rest').click();
    await says(bar().getByRole('alert'), /battle is under way/);
    await button('Rest anyway').click();
    await button('Start a fight').waitFor();

    await button('Take back Wiz: take 1 damage').click();
    await button('Take this back').click();
    await entries().filter({ hasText: 'take 1 damage' }).waitFor({ state: 'detached' });
  });

  it('scrolls the note to keep up with play', async () => {
    await sitDown('scroll', hero('Ann') + GOBLIN);
    await enter('Monsters to bring in', 'Goblin 1-20');
    await says(row('Fight', 'Goblin 20'), /Initiative/);
    await enter('Monsters to bring in', 'Goblin 21-40');
    await vscode.pointAt('Goblin 40: initiative');
  });

  it('rolls initiative for all who lack it', async () => {
    await sitDown('late', hero('Ann') + GOBLIN, 'Goblin 2: take 1 damage => 1 {hp -1} @3.2-abc');
    await button('Next turn').click();
    await says(part('Fight').getByRole('alert'), /Nobody has a place in the fight/);
    await button('Initiative for 2').click();
    await says(row('Fight', 'Goblin 2'), /Initiative -\d+/);
    await says(row('Fight', 'Ann'), /Initiative \d+/);
  });

  it('links the log to lines in other notes, and stays through an unrelated note', async () => {
    vscode.write('links/chasm.md', `# Chasm\n\n${roll(FAILED_JUMP.replace('@1.1', '@3.2'))}`);
    await sitDown('links', dimWit(), '1d4 => [3] = 3 @3.3-abc');
    await says(entries().nth(1), /^DimWit: Jump vs 15 813failure$/);
    await entries().last().press('ArrowUp');
    await vscode.page.keyboard.press('Enter');
    await vscode.page.locator('.tab.active').getByText('chasm.md').waitFor();
    await vscode.page.locator('.statusbar').getByText('Ln 4, Col 1').waitFor();

    await vscode.open('unrelated.md', '# Nothing to roll\n');
    await button(/^Roll Will/).click();
    await says(entries().last(), /^DimWit: Will/);
    await vscode.open('links/links.md');
    await vscode.textMatching(/DimWit: Will => /);
  });

  it('draws only the end of a long session, and keeps a part folded', async () => {
    const rolls = Array.from({ length: 999 }, (_, n) => `R${n}: 1d6 => [4] = 4 @3.${n + 2}-abc`);
    await sitDown('long', dimWit(), ...rolls);
    await says(entries().last(), /^R998/);
    assert.equal(await entries().count(), 100);
    const isInView = await entries()
      .last()
      .evaluate((entry) => entry.getBoundingClientRect().bottom <= window.innerHeight + 1);
    assert.ok(isInView);
    await button('Show earlier (900 more)').click();
    await says(entries().first(), /^R799/);

    await button(/^Log/).click();
    await vscode.command('View: Show Explorer');
    await status().click();
    await part('Log').getByRole('button', { expanded: false }).click();
    await entries().first().waitFor();
  });

  it('keeps markup in a name as text', async () => {
    const name = '<b>Al</b> $(bug)';
    await sitDown('markup', hero(`"${name}"`), '1d4 => [1] = 1 "<img src=x>" @3.2-abc');
    await button('Start a fight').click();
    await button('Next turn').click();
    await says(status(), /<b>Al<\/b> \$\(bug\)'s turn/);
    assert.equal(await status().locator('.codicon-bug').count(), 0);
    assert.equal(await row('Party', name).locator('.name').textContent(), name);
    await says(entries().nth(1), /<img src=x>/);
    assert.equal(await bar().locator('img, .name b, .request b').count(), 0);
  });
});
