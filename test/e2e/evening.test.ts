import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { root } from '../../scripts/project';
import { eventually } from '../eventually';
import { character, roll } from '../notes';
import { assertAccessible } from './accessibility';
import { withWorkbench } from './with-workbench';
import type { Workbench } from './workbench';

/** They act first, all but never hit, and fall to nearly any blow. */
const ARCHER = character(
  'name: Hobgoblin Archer',
  'system: srd',
  'hp: 1',
  'ac: 2, touch 2, flat-footed 2',
  'initiative: +50',
  'saves: { fort: +0, ref: +0, will: +0 }',
  'weapons: { longbow: -30 1 }',
);
const FOES = ['Hobgoblin Archer 1', 'Hobgoblin Archer 2'];

describe('an evening from the side bar and a sheet', function () {
  let vscode: Workbench;
  withWorkbench(this, (workbench) => (vscode = workbench));

  const part = (name: string) => vscode.sideBar.getByRole('region', { name, exact: true });
  const button = (name: string | RegExp) =>
    vscode.sideBar.getByRole('button', { name, exact: true });
  const fighter = (name: string) => part('Fight').getByRole('listitem', { name, exact: true });
  const acting = () => part('Fight').locator('[aria-current=true]').getAttribute('aria-label');
  const entries = () => part('Log').getByRole('link');
  const logged = (pattern: RegExp) => entries().filter({ hasText: pattern }).first().waitFor();
  const onSheet = (name: string | RegExp) => vscode.webview.getByRole('button', { name });
  const sheetSays = (pattern: RegExp) =>
    vscode.webview.getByRole('status').getByText(pattern).waitFor();

  async function enter(name: string, text: string, result: RegExp) {
    const field = vscode.webview.getByLabel(name, { exact: true });
    await eventually(async () => {
      await field.fill(text);
      assert.equal(await field.inputValue(), text);
    });
    await field.press('Enter');
    await sheetSays(result);
  }

  /** A freak injury may forbid a blow, which the GM then allows. */
  async function play(name: string | RegExp) {
    const before = await part('Log').innerText();
    await button(name).click();
    await eventually(async () => {
      if (await button('Allow it anyway').isVisible()) await button('Allow it anyway').click();
      assert.notEqual(await part('Log').innerText(), before);
    });
  }

  const SYSTEMS = {
    use: {
      caster: 'Tobb',
      spell: ['Cure Light Wounds', 'Mira'],
      async advance() {
        for (const points of [1, 2, 3]) {
          await onSheet('Award: Advancement').click();
          await vscode.sheetRow('Levelling', 'Advancement').getByText(`${points} of 3`).waitFor();
        }
        await onSheet('Level up').click();
        await vscode.answer(/class/i, 'Fighter');
        await vscode.answer(/Tobb: (?!.*bonus).*feat/, 'Toughness');
        await vscode.answer(/bonus feat/, 'Decide later');
        await vscode.answer(/a skill to upgrade/, 'Decide later');
        await vscode.webview.getByText('Human cleric 4 / fighter 2').waitFor();
      },
    },
    legendary: {
      caster: 'Ione',
      spell: ['Cure', 'Doran'],
      amount: ['More dice', '1', /cast Cure dice \+1 on Doran/],
      async advance() {
        await enter('Award: XP pool', '75', /award 75/);
        await enter('Spend: XP pool', '75 on Cure', /Cure rises to 5/);
      },
    },
    tier: {
      caster: 'Wren',
      spell: ['Cure Light Wounds', 'Brannoc'],
      amount: ['At power', '1', /cast Cure Light Wounds power 1 /],
      attacked: /Wren: defend vs Hobgoblin Archer 1: longbow/,
      async advance() {
        await enter('Award: XP', '15000', /earns a feat/);
        await enter('Buy: XP', 'ranger', /ranger 0 -> 1/);
        await vscode.webview.getByRole('heading', { name: 'Build' }).click();
        await enter('Add to feats', 'Iron Will', /Added Iron Will/);
        await vscode.sheetRow('Feats and features', 'Iron Will').waitFor();
      },
    },
    skill20: {
      caster: 'Oru',
      spell: ['Light', undefined],
      async advance() {
        await onSheet(/^Roll Open Lock.*taught by Mira/).click();
        await sheetSays(/Open Lock taught by Mira =>/);
        await enter('Award: Hashes', '10 to Heal', /Heal rises to \d/);
      },
    },
    pointbuy: {
      caster: 'Osric',
      spell: ['Cure Light Wounds', 'Hedda'],
      async advance() {
        await enter('Award: Points', '17', /points \+17/);
        await enter('Buy: Points', 'Wisdom', /wis 14 -> 15/);
      },
    },
  };

  for (const [at, [system, evening]] of Object.entries(SYSTEMS).entries()) {
    const { caster, spell, amount, attacked, advance } = {
      amount: undefined,
      attacked: undefined,
      ...evening,
    };

    it(`runs a whole fight and an advancement under ${system}`, async () => {
      for (const note of ['campaign.md', 'party.md']) {
        const text = readFileSync(path.join(root, 'examples', system, note), 'utf8');
        vscode.write(`${system}/${note}`, text.replace('[DimWit, ', '['));
      }
      vscode.write(`${system}/foes.md`, ARCHER);
      await vscode.setTheme(at % 2 === 0 ? 'light' : 'dark');
      await vscode.open(
        `${system}/tonight.md`,
        roll(
          'new session 1 => @1.1-abc',
          `${caster}: initiative => 40 {+initiative [40]} @1.2-abc`,
        ),
      );
      await vscode.page.locator('[id="rollbook.rollbook.session"]').click();
      await fighter(caster).waitFor();
      await play(/^Initiative for/);
      await vscode.sideBar.getByLabel('Monsters to bring in').fill('2 hobgoblin archers');
      await play('Bring in');

      for (let turns = 0; turns < FOES.length; turns++) {
        await play('Next turn');
        assert.ok(FOES.includes(await acting()));
        await play(`Attack ${caster}`);
      }
      await logged(attacked ?? new RegExp(`Archer 1: attack longbow vs ${caster}`));

      await play('Next turn');
      assert.equal(await acting(), caster);
      const [name, friend] = spell;
      await button(new RegExp(`^${name}\\b`)).click();
      if (amount) await part('Fight').getByLabel(amount[0]).fill(amount[1]);
      await play(friend ? new RegExp(`^(?:Help|Aim at) ${friend}`) : 'No target');
      await logged(amount?.[2] ?? new RegExp(`${caster}: cast ${name}`));
      await assertAccessible(vscode.sideBar);
      assert.deepEqual(await cutOff(), []);
      await picture(`${system}-fight`);

      const standing = () => part('Fight').locator('.foe:not(.out)');
      while (await standing().count()) {
        await play('Next turn');
        const who = await acting();
        if (FOES.includes(who) || who === caster) continue;
        await play(`Attack ${await standing().first().getAttribute('aria-label')}`);
      }
      await play('End battle');
      await play('Party rest');

      await part('Party').getByRole('button', { name: caster, exact: true }).click();
      await advance();
      await assertAccessible(vscode.webview);
      await picture(`${system}-sheet`);
    });
  }

  /** What the side bar's width hides, at its edge or behind an ellipsis. */
  const cutOff = () =>
    vscode.sideBar
      .locator('.rows :is(button, input, select), .controls > *')
      .evaluateAll((all) =>
        all
          .filter(
            (each) =>
              each.getBoundingClientRect().right > window.innerWidth ||
              (each.matches('.name') && each.scrollWidth > each.clientWidth),
          )
          .map((each) => each.outerHTML),
      );

  /** For a person to look at, as no test can say what is ugly. */
  async function picture(name: string) {
    await vscode.page.screenshot({ path: path.join(root, 'out/pictures', `${name}.png`) });
  }
});
