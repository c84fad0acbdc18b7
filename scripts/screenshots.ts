// npm run screenshots: pictures the example campaign in a real editor, into docs/images.
import { appendFileSync, cpSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Workbench } from '../test/e2e/workbench';
import { buildBundles } from './bundles';
import { runProgram } from './editor/programs';
import { root, runScript } from './project';

const ODDS = [
  '```roll',
  'Fireball: 8d6 vs 30',
  'Strength: 4d6kh3 vs 13 => [6, 5, 4, ~1] = 15 success @1.1-k7f',
  'Wild die: 3d6! vs 12 => [4, 2, 3] = 9 failure @1.2-m4x',
  '```',
].join('\n');

const ODDS_PICTURES = [
  ['light', '8d6', 'odds-light'],
  ['dark', '4d6kh3', 'luck-dark'],
  ['high contrast', '3d6!', 'luck-high-contrast'],
] as const;

const FIGHT = `# Session 3: the ford again

They came back by night, and the goblins were waiting in the reeds.

\`\`\`roll
new session 3
party: initiative
Goblin 1-2, Worg: initiative
next turn
Mira: attack rapier vs Goblin 1
next turn
Worg: attack bite vs DimWit
DimWit: gain shaken for 2 rounds
next turn
\`\`\`
`;
const FACES = [12, 17, 4, 8, 6, 13, 14, 3, 2, 4, 1, 16, 5];

/** The command line takes given faces and a seed, so the pictures change only when Rollbook does. */
function writeFight(file: string): void {
  writeFileSync(file, FIGHT);
  const options = [`--dice=${FACES.join()}`, '--seed=3', '--write'];
  runProgram(process.execPath, [path.join(root, 'dist/cli.js'), 'play', file, ...options]);
  appendFileSync(file, '\n```roll\nDimWit: attack greataxe vs Worg\n```\n');
}

runScript(async () => {
  await buildBundles();
  const settings = {
    'breadcrumbs.enabled': false,
    'editor.occurrencesHighlight': 'off',
    'editor.scrollBeyondLastLine': false,
    'editor.renderLineHighlight': 'none',
    'editor.wordWrap': 'on',
  };
  const vscode = await Workbench.start({ settings });
  const picture = (name: string): Promise<void> =>
    vscode.screenshot(path.join(root, 'docs/images', `${name}.png`));
  try {
    const { page } = vscode;
    await page.setViewportSize({ width: 1500, height: 800 });
    cpSync(path.join(root, 'examples/use'), vscode.folder, { recursive: true });
    writeFight(path.join(vscode.folder, 'session-3.md'));
    await vscode.open('session-3.md');
    await page.locator('[id="rollbook.rollbook.session"]').click();
    await vscode.sideBar.getByRole('button', { name: 'DimWit', exact: true }).first().click();
    await vscode.sheetRow('Re-rolls', 'Skill').waitFor();
    await vscode.widenNote(210);
    for (const theme of ['light', 'dark'] as const) {
      await vscode.setTheme(theme);
      await vscode.webview.locator(`body.vscode-${theme}`).waitFor();
      await vscode.sideBar.locator(`body.vscode-${theme}`).waitFor();
      await page.mouse.move(0, 0);
      const clip = { x: 0, y: 35, width: 1500, height: 765 };
      await page.screenshot({ path: path.join(root, `docs/images/table-${theme}.png`), clip });
    }

    await vscode.closeEverything();
    await vscode.command('View: Toggle Primary Side Bar Visibility');
    await page.setViewportSize({ width: 860, height: 540 });
    await vscode.open('session-1.md');
    await vscode.setTheme('light');
    await vscode.hover('Jump vs');
    await picture('hover-light');
    await vscode.open('blow.md', '```roll\nDimWit: attack greataxe vs Worg\n```\n');
    await vscode.setTheme('dark');
    await vscode.hover('greataxe');
    await picture('blow-dark');

    await vscode.closeEverything();
    await vscode.page.setViewportSize({ width: 760, height: 480 });
    await vscode.open('odds.md', ODDS);
    for (const [theme, text, name] of ODDS_PICTURES) {
      await vscode.setTheme(theme);
      await vscode.hover(text);
      await picture(name);
    }
  } finally {
    await vscode.stop();
  }
});
