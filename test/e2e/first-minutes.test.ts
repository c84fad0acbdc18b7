import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { eventually } from '../eventually';
import { roll } from '../notes';
import { withWorkbench } from './with-workbench';
import type { Workbench } from './workbench';

const CAMPAIGN = '```campaign\nsystem: tier\n```\n';

let vscode: Workbench;

const file = (name) => path.join(vscode.folder, name);
const shown = (name) =>
  vscode.page.locator(`.monaco-editor.focused[data-uri$="/${encodeURI(path.basename(name))}"]`);
const box = () => vscode.page.locator('.quick-input-widget');
const saved = (name, pattern) =>
  eventually(async () => {
    await shown(name).waitFor();
    await vscode.page.keyboard.press('ControlOrMeta+S');
    const text = readFileSync(file(name), 'utf8');
    assert.match(text, pattern);
    return text;
  });

describe('in the first five minutes', function () {
  withWorkbench(this, (workbench) => (vscode = workbench), { ownWindow: true });

  it('goes by the walkthrough from an empty folder to a first roll', async () => {
    const { page } = vscode;
    await vscode.command('Welcome: Open Walkthrough...');
    await box().getByText('Get Started with Rollbook').first().click();
    const walkthrough = page.locator('.gettingStartedContainer');

    await walkthrough.getByRole('button', { name: 'New Campaign', exact: true }).click();
    await box().getByText('Legendary Heroes').waitFor();
    await page.keyboard.press('Enter');
    await shown('party.md').waitFor();
    await page.getByText('(4 selected)').waitFor();
    await page.keyboard.type('Ada');
    await saved('party.md', /^name: Ada\nsystem: use$/m);
    assert.match(
      readFileSync(file('campaign.md'), 'utf8'),
      /```campaign\nsystem: use\nparty: \[party\.md\]\n```/,
    );

    await walkthrough.getByText('Begin a session').first().click();
    await walkthrough.getByRole('button', { name: 'New Session', exact: true }).click();
    await page.getByText('Ln 5, Col 1').waitFor();
    await page.keyboard.type('Ada: Climb vs 15');
    // The key is bound once the server has read the block, and by then the line has its lens.
    await page.locator('.codelens-decoration').getByText('Roll', { exact: true }).waitFor();
    await page.keyboard.press('ControlOrMeta+Enter');
    await saved(
      'session-1.md',
      /^# Session 1\n\n```roll\nnew session 1 => @1\.1-\w+\nAda: Climb vs 15 => \[\d+\].* @1\.2-/,
    );
  });

  it('adds a character below the fence that the cursor is in, and refuses a bad name', async () => {
    const { keyboard } = vscode.page;
    vscode.write('cast/campaign.md', CAMPAIGN);
    await vscode.open('cast/people.md', roll('2d6'));
    await vscode.click('2d6');
    await vscode.command('Rollbook: New Character…');
    const name = () => box().getByPlaceholder(/Type a name/);
    await name().fill('Us, Too');
    await keyboard.press('Enter');
    await box()
      .getByText(/would be misread/)
      .waitFor();
    // This name is also the start of another system's.
    await name().fill('Skil');
    await keyboard.press('Enter');
    await vscode.answer(/Is Skil a player's character/, 'Yes');
    await vscode.page.getByText('(1 selected)').waitFor();
    await keyboard.type('2');
    await keyboard.press('Tab');
    await keyboard.type('ranger');
    await saved(
      'cast/people.md',
      /^```roll\n2d6\n```\n\n```character\nname: Skil\nsystem: tier\ntier: 2\nclasses: \{ ranger: 1 \}/,
    );
    await keyboard.press('Escape');
    assert.match(readFileSync(file('cast/campaign.md'), 'utf8'), /^party: \[Skil\]$/m);

    await vscode.command('Rollbook: New Character…');
    await name().fill('skil');
    await box()
      .getByText(/already someone called skil/)
      .waitFor();
    await name().fill('Rat');
    await box().getByText('SRD', { exact: true }).click();
    await saved('cast/people.md', /```\n\n```character\nname: Rat\nsystem: srd\n[^`]*```\n$/);
  });

  it('names a session after the last, does not burn one, and opens a prepared note', async () => {
    vscode.write('on/campaign.md', CAMPAIGN);
    vscode.write('on/log/Session 04 - Caves.md', `# Caves\n\n${roll('new session 4')}\nDark.\n`);
    await vscode.open(
      'on/log/Session 02.md',
      roll('new session 2 => @2.1-abc', 'd6 => [3] = 3 @2.2-abc'),
    );
    await vscode.command('Rollbook: New Session');
    const first = await saved(
      'on/log/Session 03.md',
      /new session 3 => \{table: session 2 -> 3\} @3\.1-\w+\n\n```/,
    );
    await vscode.command('Rollbook: New Session');
    await vscode.page.getByText('Session 3 has no rolls yet').waitFor();
    assert.equal(await saved('on/log/Session 03.md', /@3/), first);

    await vscode.page.keyboard.type('d8');
    await vscode.clickLens('Roll');
    await saved('on/log/Session 03.md', /d8 => /);
    await vscode.command('Rollbook: New Session');
    await saved(
      'on/log/Session 04 - Caves.md',
      /new session 4 => \{table: session 3 -> 4\} @4\.1-\w+\n\n```\n+Dark\.\n$/,
    );
    assert.ok(!existsSync(file('on/log/Session 04.md')));
  });
});

describe('among notes with no campaign', function () {
  withWorkbench(this, (workbench) => (vscode = workbench), { ownWindow: true });

  it('starts a session under a new heading in a note that stands alone', async () => {
    await vscode.open('alone.md', `### Session 1\n\n${roll('d6 => [3] = 3 @1.1-abc')}`);
    await vscode.command('Rollbook: New Session');
    await saved(
      'alone.md',
      /```\n\n### Session 2\n\n```roll\nnew session 2 => \{table: session 1 -> 2\} @2\.1-\w+\n\n```\n$/,
    );
  });

  it('opens a campaign that is there, and adds the block to a campaign.md that has none', async () => {
    vscode.write('party.md', 'To come.\n');
    await vscode.open('Campaign.md', '# Fens\n\nWet.');
    await vscode.command('Rollbook: New Campaign…');
    await vscode.answer(/Which rules/, 'Tier');
    await saved('party.md', /^To come\.\n$/);
    await vscode.command('Rollbook: New Campaign…');
    const block = CAMPAIGN.replace('tier', 'tier\nparty: [party.md]');
    assert.equal(await saved('Campaign.md', /tier/), `# Fens\n\nWet.\n\n${block}`);
    assert.deepEqual(readdirSync(vscode.folder).sort(), ['Campaign.md', 'alone.md', 'party.md']);
  });

  it('asks for a folder in an empty window, and offers to open it', async () => {
    vscode.write('../fresh/map.txt', '');
    await vscode.command('Workspaces: Close Workspace');
    await vscode.page.locator('.explorer-folders-view').waitFor({ state: 'detached' });
    await vscode.page.locator('.part.statusbar').waitFor();
    await vscode.command('Rollbook: New Campaign…');
    await box().getByText('Choose a folder for the campaign').waitFor();
    const [input, fresh] = [box().locator('input[type=text]'), file('../fresh') + path.sep];
    await eventually(async () => {
      // The dialog moves the caret when it lists a folder, and the text may then go in twice.
      if ((await input.inputValue()) !== fresh) await input.fill(fresh);
      assert.deepEqual(await box().locator('.monaco-list-row').allInnerTexts(), ['..']);
      assert.equal(await input.inputValue(), fresh);
    });
    await box().getByRole('button', { name: 'Start Here' }).click();
    await vscode.answer(/Which rules/, 'Skill20');
    await saved('../fresh/party.md', /system: skill20/);
    await vscode.page.locator('.notification-toast').getByText('Open the Folder').click();
    await vscode.page.locator('.explorer-folders-view').getByText('map.txt').waitFor();
  });
});
