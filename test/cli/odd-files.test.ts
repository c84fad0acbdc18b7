import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync, symlinkSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { campaign, character, DIMWIT, roll } from '../core/fixture';
import { CLI, folderWith } from '../folder';
import { canLinkFiles, IS_POSIX } from '../platform';

const NOTE = DIMWIT + roll('DimWit: take 3 damage => 3 {hp -3} @1.1-aaa');
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const runIn = (cwd, ...args) =>
  spawnSync(process.execPath, [CLI, ...args], { cwd, encoding: 'utf8' });

describe('rollbook export --out', () => {
  it('does not overwrite a note through a link, or under another ending', () => {
    const cwd = folderWith({ 'a.md': NOTE, 'b.txt': NOTE });
    const links = canLinkFiles() ? [['a.md', 'a.html']] : [];
    for (const [note, link] of links) symlinkSync(note, path.join(cwd, link));
    for (const [note, out] of [...links, ['b.txt', 'b.txt']]) {
      assert.equal(runIn(cwd, 'export', note, '--out', out).status, 2);
      assert.equal(readFileSync(path.join(cwd, note), 'utf8'), NOTE);
    }
  });

  if (IS_POSIX) {
    it('writes into a named pipe, and leaves it one', async () => {
      const cwd = folderWith({ 'a.md': NOTE });
      const pipe = path.join(cwd, 'pipe');
      spawnSync('mkfifo', [pipe]);
      const run = spawn(process.execPath, [CLI, 'export', '--out', pipe], { cwd });
      const [page] = await Promise.all([readFile(pipe, 'utf8'), once(run, 'exit')]);
      assert.match(page, /<h1>Session 1/);
      assert.ok(statSync(pipe).isFIFO());
    });
  }

  it('says why it could not write', () => {
    const cwd = folderWith({ 'a.md': NOTE });
    for (const [out, why] of [
      ['gone/a.html', 'Its folder does not exist.'],
      ['.', 'It is a folder. Name a file in it.'],
    ]) {
      const { status, stderr } = runIn(cwd, 'export', '--out', out);
      assert.deepEqual([status, stderr], [1, `${out} could not be written. ${why}\n`]);
    }
  });
});

describe('A note in UTF-16', () => {
  it('ends a command that is pointed at it', () => {
    const cwd = folderWith({ 'a.md': utf16(NOTE) });
    for (const args of [['play'], ['sheet', 'DimWit'], ['odds', 'DimWit: Jump'], ['export']]) {
      const { status, stderr } = runIn(cwd, ...args, 'a.md');
      assert.equal(status, 1);
      assert.match(stderr, /^a\.md: This note is not saved as UTF-8[^\n]*\n$/);
    }
  });

  it("is named in the campaign's own note, which a GM will have open", () => {
    const cwd = folderWith({ 'campaign.md': campaign('system: use'), 'a.md': utf16(NOTE) });
    const { stdout } = runIn(cwd, 'check', 'campaign.md');
    assert.match(stdout, /^campaign\.md:1: warning: a\.md: This note is not saved as UTF-8/);
  });

  it('is named once by a command whose answer lacks its records', () => {
    const cwd = folderWith({
      'campaign.md': campaign('system: use') + DIMWIT,
      'a.md': utf16(NOTE),
    });
    const { status, stderr } = runIn(cwd, 'sheet', 'DimWit');
    assert.equal(status, 0);
    assert.match(stderr, /^a\.md: warning: This note is not saved as UTF-8[^\n]*\n$/);
  });
});

describe('rollbook', () => {
  it('gives the odds of a party check', () => {
    const cwd = folderWith({ 'a.md': DIMWIT + character('name: Bo', 'classes: { rogue: 1 }') });
    // DimWit needs a 6 and Bo an 11.
    assert.match(runIn(cwd, 'odds', 'party: Jump vs 11').stdout, /75% DimWit.*\n *50% Bo/);
  });

  it('takes dice that begin with a minus sign and no count', () => {
    assert.equal(JSON.parse(runIn(folderWith({}), 'odds', '-d4', '--json').stdout).mean, -2.5);
  });

  it('takes --dice more than once', () => {
    const cwd = folderWith({ 'a.md': roll('2d100') });
    assert.match(runIn(cwd, 'play', 'a.md', '--dice', '3', '--dice', '4').stdout, /\[3, 4\] = 7/);
  });
});
