import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { eventually } from '../eventually';
import { campaign, character, roll, stampsIn } from '../notes';
import { IS_POSIX } from '../platform';
import { withWorkbench } from './with-workbench';
import type { Workbench } from './workbench';

const ann = (hp = 30) => character('name: Ann', 'classes: { fighter: 4 }', `hp: ${hp}`);
const START = 'new session 1 => @1.1-abc';
const hurt = (hp: number) => `Ann: take ${hp} damage => ${hp} {hp -${hp}} @1.2-abc`;

describe('when things go wrong', function () {
  let vscode: Workbench;
  withWorkbench(this, (workbench) => (vscode = workbench), { ownWindow: true });

  const file = (name) => path.join(vscode.folder, name);
  const status = () => vscode.page.locator('[id="rollbook.rollbook.session"]');
  const toast = (text) => vscode.page.locator('.notification-toast').getByText(text).waitFor();
  const annInBar = () =>
    vscode.sideBar.getByRole('region', { name: 'Party' }).getByRole('listitem', { name: 'Ann' });
  const barShows = (hp) => annInBar().getByText(hp).waitFor();
  const sheetShows = (hp) => vscode.sheetRow('Health', 'HP').getByText(hp).waitFor();
  const logHas = (count) =>
    eventually(async () => assert.equal(await vscode.sideBar.locator('.entry').count(), count));

  async function damageOnSheet(amount) {
    const field = vscode.webview.getByLabel('Damage: HP', { exact: true });
    await field.fill(String(amount));
    await field.press('Enter');
  }

  async function sitDown(folder, ...lines) {
    vscode.write(`${folder}/campaign.md`, campaign('system: use'));
    vscode.write(`${folder}/party.md`, ann());
    await vscode.open(`${folder}/log.md`, roll(START, ...lines));
    await status().click();
    await vscode.sideBar.getByRole('heading').getByText(folder).waitFor();
  }

  async function openSheet() {
    await annInBar().getByRole('button', { name: 'Ann', exact: true }).click();
    await vscode.webview.getByRole('heading', { name: 'Ann', level: 1 }).waitFor();
  }

  const theServer = (other?: number) =>
    eventually(() => {
      const [pid, ...more] = vscode.servers();
      assert.ok(pid !== undefined && pid !== other && more.length === 0);
      return pid;
    });

  // First, while nothing in this window has had a reason to start one.
  it('starts no server with nothing to roll, even for the preview and the side bar', async () => {
    await eventually(() => assert.deepEqual(vscode.servers(), []));
    await vscode.open('shopping.md', '# Shopping\n\n```js\nroll(1)\n```\n');
    await vscode.command('Markdown: Open Preview to the Side');
    await vscode.webview.getByRole('heading', { name: 'Shopping' }).waitFor();
    await vscode.page.locator('.activitybar').getByRole('tab', { name: 'Rollbook' }).click();
    await vscode.sideBar.getByText('Open a note of your campaign').waitFor();
    await vscode.click('Shopping');
    await vscode.page.keyboard.press('End');
    await vscode.page.keyboard.type(' list');
    await vscode.webview.getByRole('heading', { name: 'Shopping list' }).waitFor();
    assert.deepEqual(vscode.servers(), []);
    assert.equal(await status().count(), 0);

    await vscode.sideBar.getByRole('link', { name: 'New campaign' }).click();
    await vscode.page.getByPlaceholder(/Which rules/).press('Escape');
    await theServer();
  });

  it('comes back each time the server is killed, with every unsaved roll once', async () => {
    await sitDown('killed', '1d4', '1d6', '1d8');
    await openSheet();
    // The play key is bound once the extension has heard that the cursor is in a roll block.
    // It hears that before the first play, and so long before the key is pressed.
    await vscode.click('1d6');
    const plays = [
      () => vscode.clickLens('Roll', '1d4'),
      async () => {
        await vscode.click('1d6');
        await vscode.page.keyboard.press('ControlOrMeta+Enter');
      },
      () => damageOnSheet(7),
      () =>
        annInBar()
          .getByRole('button', { name: /^Roll Fort/ })
          .click(),
    ];
    for (const [at, play] of plays.entries()) {
      const pid = await theServer();
      const oldLens = await vscode.lens('Roll', '1d8');
      process.kill(pid, 'SIGKILL');
      await theServer(pid);
      await oldLens.waitForElementState('hidden');
      await play();
      await logHas(at + 2);
    }
    await sheetShows('23 of 30');
    await barShows('23/30');
    await vscode.click('new session');
    const text = await vscode.textMatching(/1d4 => .*\n1d6 => .*\n\n1d8\n[^]*take 7[^]*Fort =>/);
    assert.deepEqual(
      stampsIn(text).map((stamp) => stamp.split('-')[0]),
      ['@1.1', '@1.2', '@1.3', '@1.4', '@1.5'],
    );
  });

  if (IS_POSIX) {
    it('says so when the server dies with a roll in hand, and rolls it once when asked again', async () => {
      await sitDown('cut');
      await openSheet();
      const pid = await theServer();
      process.kill(pid, 'SIGSTOP');
      try {
        await damageOnSheet(7);
        // The page's messages arrive in order, so once this one has, the roll is on its way.
        await vscode.webview.getByRole('button', { name: 'Go to block' }).dispatchEvent('click');
        await vscode.page.locator('.tab.active').getByText('party.md').waitFor();
      } finally {
        process.kill(pid, 'SIGKILL');
      }
      await vscode.webview.getByText(/was interrupted/).waitFor();
      await theServer(pid);
      await damageOnSheet(7);
      await barShows('23/30');
      await logHas(2);
    });
  }

  it('follows a git checkout under open notes', async () => {
    await sitDown('git', hurt(7), '1d4');
    const git = (...args) =>
      execFileSync('git', ['-c', 'user.name=GM', '-c', 'user.email=gm@example.com', ...args], {
        cwd: file('git'),
        stdio: 'pipe',
      });
    const commit = () => [git('add', '.'), git('commit', '--no-gpg-sign', '-m', 'Play')];
    git('init', '-b', 'before');
    commit();
    git('checkout', '-b', 'after');
    vscode.write('git/party.md', ann(40));
    vscode.write('git/log.md', `# Later\n\n${roll(START, hurt(9), '1d4')}`);
    await vscode.open('git/extra.md', roll(hurt(1).replace('1.2', '1.3')));
    commit();
    await openSheet();
    await sheetShows('30 of 40');

    git('checkout', 'before');
    await sheetShows('23 of 30');
    await barShows('23/30');
    git('checkout', 'after');
    await barShows('30/40');
    await vscode.open('git/log.md');
    await vscode.pointAt('# Later');
    await vscode.clickLens('Roll', '1d4');
    await vscode.textMatching(/^# Later\n[^]*\{hp -9\} @1\.2-abc\n1d4 => .* @1\.4-\w+\n```\n$/);
  });

  it('rolls nothing in a read-only file, says why, and rolls once it is writable', async () => {
    await sitDown('locked', '1d4');
    chmodSync(file('locked/log.md'), 0o444);
    await vscode.clickLens('Roll');
    await toast(/Nothing was rolled, because log\.md is read-only/);
    await annInBar()
      .getByRole('button', { name: /^Roll Fort/ })
      .click();
    await annInBar()
      .getByRole('alert')
      .getByText(/log\.md is read-only/)
      .waitFor();
    assert.equal(await vscode.page.locator('.tab.dirty').count(), 0);

    chmodSync(file('locked/log.md'), 0o644);
    await vscode.clickLens('Roll');
    assert.equal(stampsIn(await vscode.textMatching(/1d4 =>/)).length, 2);
  });

  it("rolls nothing in a note that the editor's settings make read-only", async () => {
    await vscode.open('old.locked.md', roll('1d4'));
    await vscode.clickLens('Roll');
    await toast(/Nothing was rolled.*old\.locked\.md.*read-only/);
    await eventually(async () => assert.doesNotMatch(await vscode.editor.innerText(), /=>/));
  });

  it('stops counting a deleted note that is still in its tab, until it is typed in', async () => {
    await sitDown('deleted');
    await vscode.open('deleted/trap.md', `Spikes.\n\n${roll(hurt(7))}`);
    await barShows('23/30');
    rmSync(file('deleted/trap.md'));
    await barShows('30/30');
    await vscode.click('Spikes');
    await vscode.page.keyboard.type('k');
    await barShows('23/30');
  });

  it('keeps the unsaved rolls of a deleted note', async () => {
    await sitDown('unsaved', 'Ann: take 7 damage');
    await vscode.clickLens('Play');
    await barShows('23/30');
    rmSync(file('unsaved/log.md'));
    vscode.write('unsaved/party.md', ann(40));
    await barShows('33/40');
    await vscode.textMatching(/take 7 damage =>/);
  });

  it('ends a campaign whose campaign.md is deleted while it is open', async () => {
    await sitDown('ended', hurt(7));
    await vscode.open('ended/campaign.md');
    await vscode.open('ended/party.md');
    await barShows('23/30');
    rmSync(file('ended/campaign.md'));
    await barShows('30/30');
    vscode.write('ended/campaign.md', campaign('system: use'));
    await barShows('23/30');
  });

  it('says so on the sheet when the open note of its character is deleted', async () => {
    await vscode.open('alone.md', ann());
    await vscode.clickLens('Sheet');
    await sheetShows('30 of 30');
    rmSync(file('alone.md'));
    await vscode.webview.getByRole('alert').getByText('alone.md has been deleted').waitFor();
    vscode.write('alone.md', ann(40));
    await sheetShows('40 of 40');
  });

  it('keeps apart two campaigns of one name in a multi-root workspace', async () => {
    for (const [root, hp] of [
      ['east', 30],
      ['west', 40],
    ] as const) {
      vscode.write(`${root}/keep/campaign.md`, campaign('system: use') + ann(hp));
      vscode.write(`${root}/keep/log.md`, roll(START));
    }
    const folders = [{ path: 'east/keep' }, { path: 'west/keep' }];
    vscode.write('both.code-workspace', JSON.stringify({ folders }));
    await vscode.openWorkspace(file('both.code-workspace'));

    await vscode.open('east/keep/log.md');
    await status().click();
    await barShows('30/30');
    await openSheet();
    await damageOnSheet(7);
    await barShows('23/30');

    await vscode.click('new session');
    await vscode.open('west/keep/log.md');
    await barShows('40/40');
    await openSheet();
    await sheetShows('40 of 40');
    await damageOnSheet(2);
    await barShows('38/40');
    assert.equal(await vscode.page.getByRole('tab', { name: /^Ann/ }).count(), 2);

    await vscode.command('File: Save All');
    const damageIn = (root) => readFileSync(file(`${root}/keep/log.md`), 'utf8').match(/hp -\d+/g);
    await eventually(() =>
      assert.deepEqual(['east', 'west'].map(damageIn), [['hp -7'], ['hp -2']]),
    );
  });
});
