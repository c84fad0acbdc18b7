// npm run screenshots: pictures the example campaign in a real editor, into docs/images.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Workbench } from '../test/e2e/workbench';
import { buildBundles } from './bundles';
import { runProgram } from './editor/programs';
import { root, runScript } from './project';

const NOTE = 'session-1.md';
const JUMP = 'DimWit: Jump vs 15';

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

/** The command line takes given faces and a seed, so the pictures change only when Rollbook does. */
function failTheJumpAndReroll(file: string): void {
  const play = (line: number, face: number): void => {
    const options = [`--line=${line}`, `--dice=${face}`, `--seed=${line}`, '--write'];
    runProgram(process.execPath, [path.join(root, 'dist/cli.js'), 'play', file, ...options]);
  };
  const lines = (): string[] => readFileSync(file, 'utf8').split('\n');
  const jump = lines().findIndex((line) => line.startsWith(JUMP)) + 1;
  play(jump, 8);
  writeFileSync(file, lines().toSpliced(jump, 0, '  reroll').join('\n'));
  play(jump + 1, 14);
}

runScript(async () => {
  await buildBundles();
  const settings = {
    'breadcrumbs.enabled': false,
    'editor.occurrencesHighlight': 'off',
    'editor.scrollBeyondLastLine': false,
    'editor.renderLineHighlight': 'none',
  };
  const vscode = await Workbench.start({ settings });
  const picture = (name: string): Promise<void> =>
    vscode.screenshot(path.join(root, 'docs/images', `${name}.png`));
  try {
    await vscode.page.setViewportSize({ width: 1340, height: 612 });
    await vscode.command('View: Toggle Primary Side Bar Visibility');
    cpSync(path.join(root, 'examples/use'), vscode.folder, { recursive: true });
    failTheJumpAndReroll(path.join(vscode.folder, NOTE));
    await vscode.open(NOTE);
    await vscode.clickLens('Sheet');
    await vscode.sheetRow('Re-rolls', 'Skill').waitFor();
    await vscode.widenNote(220);

    for (const theme of ['light', 'dark'] as const) {
      await vscode.setTheme(theme);
      await vscode.webview.locator(`body.vscode-${theme}`).waitFor();
      await vscode.page.mouse.move(0, 0);
      await picture(`play-${theme}`);
      await vscode.hover('Survival vs');
      await picture(`hover-${theme}`);
    }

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
