import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { wayToOpen } from '../../src/extension/way-to-open';
import { pathOf, uriOf } from '../../src/server/paths';
import { campaign, character, roll } from '../core/fixture';
import { eventually } from '../eventually';
import { CLI, folderWith } from '../folder';
import { Client } from './client';

const STAND_IN = ['-r', path.join(__dirname, 'stand-in-disk.cjs')];
const ANN = character('name: Ann', 'classes: { fighter: 5 }', 'hp: 40');
const HOME = { 'campaign.md': campaign('system: use'), 'now.md': roll('Ann: hp') };
const hurt = (amount, entry = 1) =>
  roll(`Ann: take ${amount} damage => ${amount} {hp -${amount}} @1.${entry}-aaa`);
const stored = (name) => name.normalize('NFD');

describe('The server, on the disks of other systems', () => {
  let client: Client;
  const at = (name) => path.join(client.folder, name);
  afterEach(() => client.stop());

  /** Rollbook's own client reports changes itself. Any other leaves the watching to the server. */
  async function start(files, rollbookClient = true, prepare = () => undefined) {
    client = new Client(folderWith({ ...HOME, ...files }), STAND_IN);
    prepare();
    await client.start({ rollbookClient });
    await client.open('now.md');
  }

  const report = (...names) =>
    client.connection.sendNotification('workspace/didChangeWatchedFiles', {
      changes: names.map((name) => ({ uri: client.uri(name), type: 2 })),
    });

  /** A clash of two blocks, or a record that counts twice, leaves another figure or none. */
  async function hp() {
    const [hint] = await client.ask('inlayHint', 'now.md', {
      range: { start: { line: 0, character: 0 }, end: { line: 3, character: 0 } },
    });
    const hover = await client.ask('hover', 'now.md', { position: { line: 1, character: 6 } });
    return Number(/Roll (\d+) hp/.exec(hover?.contents.value ?? '')?.[1] ?? hint?.label);
  }

  const close = (name) =>
    client.connection.sendNotification('textDocument/didClose', {
      textDocument: { uri: client.uri(name) },
    });

  for (const [what, onDisk, opened] of [
    ['accents stored apart', stored('Séance 1.md'), 'Séance 1.md'],
    ['a folder with accents stored apart', stored('Séances/1.md'), 'Séances/1.md'],
    ['another letter case', 'Log.md', 'log.md'],
    ['a folder in another letter case', 'Logs/1.md', 'LOGS/1.md'],
  ]) {
    it(`counts a note once that is opened under ${what}`, async () => {
      const beside = path.posix.join(path.posix.dirname(onDisk), stored('Éowyn.md'));
      await start({ [onDisk]: hurt(7), [beside]: ANN });
      assert.equal(await hp(), 33);
      await client.open(opened, hurt(7));
      client.type(opened, hurt(7), '');
      assert.equal(await hp(), 40);
      await close(opened);
      assert.equal(await hp(), 33);
      writeFileSync(at(onDisk), hurt(9, 2));
      await report(opened);
      assert.equal(await hp(), 31);
    });
  }

  for (const [from, to] of [
    ['a/party.md', 'a/Party.md'],
    ['a', 'A'],
  ]) {
    it(`keeps no ghost when ${from} becomes ${to}`, async () => {
      await start({ 'a/party.md': ANN + hurt(7) });
      assert.equal(await hp(), 33);
      renameSync(at(from), at(to));
      writeFileSync(
        at(to.endsWith('.md') ? to : `${to}/party.md`),
        ANN.replace('40', '50') + hurt(5, 2),
      );
      await report(from, to);
      assert.equal(await hp(), 45);
      const symbols = await client.connection.sendRequest('workspace/symbol', { query: 'Ann' });
      assert.equal(symbols.length, 1);
    });
  }

  it('reads a note that is busy at the first try', async () => {
    await start({ 'party.md': ANN, 'log.md': hurt(7), 'log.md.locked-once': '' });
    assert.equal(await hp(), 33);
  });

  for (const locked of ['log.md', 'campaign.md']) {
    it(`says in the note in view that ${locked} is locked, and reads it when it is not`, async () => {
      await start({ 'party.md': ANN, 'log.md': hurt(7), [`${locked}.locked`]: '' });
      const warnings = () =>
        client.diagnostics.get(client.uri('now.md')).map(({ message }) => message);
      await eventually(() =>
        assert.match(warnings().join(), new RegExp(`${locked}: This cannot be read.*EBUSY`)),
      );
      rmSync(at(`${locked}.locked`));
      await eventually(() => assert.deepEqual(warnings(), []));
      assert.equal(await hp(), 33);
    });
  }

  for (const folder of ['old', '.']) {
    it(`says that the folder "${folder}" cannot be listed, and reads it when it can`, async () => {
      await start({ 'party.md': ANN, 'old/log.md': hurt(7), [`${folder}/listing.locked`]: '' });
      const warnings = () =>
        client.diagnostics.get(client.uri('now.md')).map(({ message }) => message);
      await eventually(() => assert.match(warnings().join(), /: This cannot be read.*EBUSY/));
      rmSync(at(`${folder}/listing.locked`));
      await eventually(() => assert.deepEqual(warnings(), []));
      assert.equal(await hp(), 33);
    });
  }

  it('waits for slow notes side by side, and is blocked by one at most', async () => {
    const slow = Array.from({ length: 20 }, (_, each) => [`slow-${each}.md`, hurt(1, each + 1)]);
    await start({ 'party.md': ANN, 'blocked.txt': '', ...Object.fromEntries(slow) });
    assert.equal(await hp(), 20);
    assert.ok(readFileSync(at('blocked.txt'), 'utf8').length <= 1);
    assert.ok(Math.max(...readFileSync(at('at-once.txt'), 'utf8').split('\n').map(Number)) > 1);
  });

  it('enters each folder once, however they link to one another', async () => {
    const outside = folderWith({ 'x/log.md': hurt(2, 2), 'y/log.md': hurt(1, 3) });
    await start({ 'a/party.md': ANN, 'b/log.md': hurt(7), 'c/empty.md': '' }, true, () => {
      const folders = [at('a'), at('b'), at('c'), path.join(outside, 'x'), path.join(outside, 'y')];
      for (const from of folders)
        for (const to of folders)
          symlinkSync(to, path.join(from, `to-${path.basename(to)}`), 'junction');
    });
    assert.equal(await hp(), 30);
    await report('a', 'a/to-b');
    await client.open('a/to-b/log.md', '');
    assert.equal(await hp(), 37);
    assert.equal(
      (await client.connection.sendRequest('workspace/symbol', { query: 'Ann' })).length,
      1,
    );
  });

  it('sees changes on disk by itself, for an editor that reports none', async () => {
    await start({ 'party.md': ANN }, false);
    const comesTo = (figure) => eventually(async () => assert.equal(await hp(), figure));
    await comesTo(40);
    mkdirSync(at('logs/old'), { recursive: true });
    writeFileSync(at('logs/old/1.md'), hurt(7));
    await comesTo(33);
    writeFileSync(at('logs/old/1.md'), hurt(9));
    await comesTo(31);
    renameSync(at('logs/old'), at('logs/.gone'));
    await comesTo(40);
    mkdirSync(at('logs/old'));
    writeFileSync(at('logs/old/1.md'), hurt(1));
    await comesTo(39);
  });
});

describe('rollbook play --write, beside a sync tool', () => {
  function play(lock) {
    const cwd = folderWith({ 'a.md': roll('1d6'), [`a.md.replacing.${lock}`]: '' });
    const run = spawnSync(
      process.execPath,
      [...STAND_IN, CLI, 'play', 'a.md', '--write', '--dice', '4'],
      { cwd, encoding: 'utf8' },
    );
    return { ...run, text: readFileSync(path.join(cwd, 'a.md'), 'utf8') };
  }

  it('waits for it to let go', () => assert.match(play('locked-once').text, /\[4\] = 4/));

  it('names the cause when it does not', () => {
    const { stderr, text } = play('locked');
    assert.deepEqual([/Another program.*is holding it/.test(stderr), text], [true, roll('1d6')]);
  });
});

describe("A note's address", () => {
  for (const [uri, parent] of [
    ['file:///e%3A/campaign.md', 'file:///e%3A/'],
    ['file:///campaign.md', 'file:///'],
    ['file://nas/games/a%20b.md', 'file://nas/games'],
    ['vscode-vfs://github/me/notes/a%23b.md', 'vscode-vfs://github/me/notes'],
    ['vscode-vfs://github/a.md', 'vscode-vfs://github/'],
    ['memfs:/a.md', 'memfs:/'],
  ]) {
    it(`${uri} comes back as it was, and lies in ${parent}`, () => {
      assert.equal(uriOf(pathOf(uri)), uri);
      assert.equal(uriOf(path.posix.dirname(pathOf(uri)).replace(/^\/$/, '')), parent);
      assert.equal(`${pathOf(parent)}/`, pathOf(uri).replace(/[^/]*$/, ''));
    });
  }

  it('is the same for a drive in either case', () =>
    assert.equal(pathOf('file:///E:/a.md'), pathOf('file:///e%3A/a.md')));

  for (const uri of ['untitled:Untitled-1', 'untitled:/notes/a.md', 'git:/notes/a.md?%7B%7D'])
    it(`${uri} stands alone`, () =>
      assert.deepEqual([pathOf(uri).includes('/'), uriOf(pathOf(uri))], [false, uri]));

  it('of a recap is shown in its folder where Windows would fail to open it', () => {
    const way = (path) => wayToOpen({ scheme: 'file', authority: '', path }, true);
    assert.deepEqual(['/c:/Zoë/a.html', '/c:/Zoe/a.html', '/home/Zoë/a.html'].map(way), [
      'Show in Folder',
      'Open in Browser',
      'Open in Browser',
    ]);
  });
});
