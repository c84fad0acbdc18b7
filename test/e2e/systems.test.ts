import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { root } from '../../scripts/project';
import { roll } from '../notes';
import { withWorkbench } from './with-workbench';
import type { Workbench } from './workbench';

/** For each example: a request, the figures that only its system shows, and a slip in party.md. */
const EXAMPLES = [
  {
    system: 'use',
    who: 'Mira',
    request: 'Spot vs 25',
    // An Expert of level 6 adds 9, and so needs a 16.
    figures: [/a die below 10 counts as 10/, /25% to succeed/, /% with a Re-roll/],
    slip: [
      '  Listen: skilled',
      '  Listen: skilled\n  Swim: expert\n  Ride: expert\n  Jump: expert',
    ],
    marked: 'skills:',
    warning: /upgrades spent, 20 earned/,
  },
  {
    system: 'legendary',
    who: 'Thessa',
    request: 'attack Spear',
    lens: 'Play',
    // The campaign's spear is 2d6 at DV 12, and each further die costs 5.
    figures: [/12\s+2d6/, /17\s+3d6/, /22\s+4d6/],
    slip: ['str: 6', 'str: 10'],
    marked: 'abilities:',
    warning: /25 ability points spent/,
  },
  {
    system: 'tier',
    who: 'Brannoc',
    request: 'take 12 damage',
    // 1d10 + 2d4 + 3 beats 12 in 96 of 160 throws, and falls 5 short in 4.
    figures: [/60%\s+shrugged off/, /37\.5%\s+injured/, /2\.5%\s+disabled/],
    slip: ['Spellcraft: 6', 'Spellcraft: 17'],
    marked: '17,',
    warning: /17 ranks, and the cap is 6/,
  },
  {
    system: 'skill20',
    who: 'Aldric',
    request: 'Climb vs 18',
    figures: [/50% to succeed/, /\d+% to earn a hash/, /0 of 8 hashes/],
    slip: ['armour: studded leather', 'feats: [Cleave]'],
    marked: 'Cleave',
    warning: /Cleave needs Power Attack/,
  },
  {
    system: 'pointbuy',
    who: 'Hedda',
    request: 'Climb vs 15',
    hovered: 'points: 75',
    figures: [/Points 75 of 78 spent/, /\+25\s+Strength 15/, /\+4\s+Power Attack/],
    slip: ['str: 15', 'str: 18'],
    marked: '75',
    warning: /90 points spent, 78 earned/,
  },
];

describe('in the example campaigns', function () {
  let vscode: Workbench;
  withWorkbench(this, (workbench) => (vscode = workbench));

  for (const { system, who, request, lens, hovered, figures, slip, marked, warning } of EXAMPLES) {
    it(`explains, rolls, warns and opens a sheet under ${system}`, async () => {
      const party = path.join(vscode.folder, system, 'party.md');
      cpSync(path.join(root, 'examples', system), path.dirname(party), { recursive: true });

      await vscode.open(`${system}/tonight.md`, roll(`${who}: ${request}`));
      if (hovered) await vscode.open(`${system}/party.md`);
      await vscode.hover(hovered ?? request, ...figures);
      await vscode.page.mouse.move(0, 0);

      writeFileSync(party, readFileSync(party, 'utf8').replace(slip[0], slip[1]));
      await vscode.open(`${system}/tonight.md`);
      await vscode.clickLens(lens ?? 'Roll');
      await vscode.textMatching(new RegExp(`${request} => .* @\\d+\\.\\d+-`));

      await vscode.open(`${system}/party.md`);
      await vscode.editor.locator('.squiggly-warning').first().waitFor();
      await vscode.click(marked);
      await vscode.command('Show or Focus Hover');
      await vscode.hoverOnShow.getByText(warning).waitFor();
      await vscode.page.keyboard.press('Escape');

      await vscode.clickLens('Sheet', `name: ${who}`);
      await vscode.webview.getByRole('heading', { name: who, level: 1 }).waitFor();
    });
  }
});
