import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { campaign, DIMWIT, roll } from '../core/fixture';
import { linesOf } from '../core/recap-page';
import { CLI, folderWith } from '../folder';

const NOTES = {
  'campaign.md': campaign('system: use') + DIMWIT,
  'play/one.md': roll(
    'DimWit: Jump vs 15 => [8] + 5 level = 13 failure @1.1-aaa  # windy',
    '1d6 shown => [4] = 4 @2.1-aaa',
    '1d8 secret => [7] = 7 @2.2-aaa',
  ),
};

function inFolder(files = NOTES) {
  const cwd = folderWith(files);
  return {
    run: (...args) =>
      spawnSync(process.execPath, [CLI, 'export', ...args], { cwd, encoding: 'utf8' }),
    read: (name) => readFileSync(path.join(cwd, name), 'utf8'),
  };
}

describe('rollbook export', () => {
  it('prints the latest session, or writes the same page to a file', () => {
    const { run, read } = inFolder();
    const { status, stdout } = run();
    assert.equal(status, 0);
    assert.deepEqual(linesOf(stdout), ['1d6 4 = 4']);
    assert.equal(run('play/one.md', '--out', 'recap.html').stdout, '');
    assert.equal(read('recap.html'), stdout);
  });

  it('takes a session, and the parts to include', () => {
    const { run } = inFolder();
    assert.deepEqual(linesOf(run('--session', '1', '--include', 'dcs,Comments').stdout), [
      'DimWit Jump vs 15 8 + 5 level = 13 failure windy',
    ]);
    assert.deepEqual(linesOf(run('--include', 'all').stdout), ['1d6 4 = 4', '1d8 secret 7 = 7']);
  });

  it('ends with 1 when there is nothing to tell, or nowhere to write it', () => {
    const { run } = inFolder();
    const { status, stdout, stderr } = run('--session', '9');
    assert.deepEqual([status, stdout], [1, '']);
    assert.match(stderr, /Nothing was played in session 9/);
    assert.equal(run('--out', 'no/such/recap.html').status, 1);
    assert.equal(inFolder({}).run().status, 1);
  });

  it('refuses to guess the party, and gives the line to add', () => {
    const { run } = inFolder({ ...NOTES, 'gm/secrets.md': DIMWIT.replace('DimWit', 'Vorlag') });
    const { status, stdout, stderr } = run();
    assert.deepEqual([status, stdout], [1, '']);
    assert.match(stderr, /campaign block in campaign\.md.*\nparty: \[DimWit\]\n$/);
  });

  it('ends with 2 for wrong usage, and never writes over a note', () => {
    const { run, read } = inFolder();
    for (const args of [
      ['--include', 'dice'],
      ['--session', 'x'],
      ['gone'],
      ['--out', 'campaign.md'],
    ])
      assert.equal(run(...args).status, 2, args.join(' '));
    assert.equal(read('campaign.md'), NOTES['campaign.md']);
  });
});
