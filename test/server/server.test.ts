import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { campaign, DIMWIT, roll } from '../core/fixture';
import { eventually } from '../eventually';
import { folderWith } from '../folder';
import { Client } from './client';

describe('the language server', () => {
  let client: Client;
  afterEach(() => client.stop());

  async function opening(text, others = {}) {
    client = new Client(
      folderWith({ 'campaign.md': campaign(), 'party.md': DIMWIT, 'a.md': text, ...others }),
    );
    await client.start();
    await client.open('a.md');
  }
  const played = () =>
    client
      .text('a.md')
      .split('\n')
      .map((line) => line.includes('=>'));
  const hint = async () =>
    (
      await client.ask('inlayHint', 'a.md', {
        range: { start: { line: 0, character: 0 }, end: { line: 9, character: 0 } },
      })
    )[0].label;

  it('hints, hovers and plays', async () => {
    await opening(roll('DimWit: Jump vs 15'));
    assert.equal(await hint(), '+5 · 55%');
    assert.match(
      (await client.ask('hover', 'a.md', { position: { line: 1, character: 9 } })).contents.value,
      /91%/,
    );
    await client.click((await client.lenses('a.md', 'Roll'))[0]);
    assert.match(
      client.text('a.md'),
      /vs 15 => \[\d+\] \+ 5 level = \d+ (success|failure) @1\.1-\w{3}\n/,
    );
  });

  it('marks a slip and offers the mend', async () => {
    await opening(roll('DimWit: Jmup'));
    const range = { start: { line: 1, character: 8 }, end: { line: 1, character: 12 } };
    await eventually(() =>
      assert.deepEqual(client.diagnostics.get(client.uri('a.md'))[0].range, range),
    );
    const [action] = await client.ask('codeAction', 'a.md', {
      range,
      context: { diagnostics: [] },
    });
    assert.deepEqual(action.edit.changes[client.uri('a.md')], [{ range, newText: 'Jump' }]);
  });

  it('follows a character through unsaved text and a change on disk', async () => {
    await opening(roll('DimWit: Jump'));
    assert.equal(await hint(), '+5');
    writeFileSync(
      path.join(client.folder, 'party.md'),
      DIMWIT.replace('barbarian: 5', 'barbarian: 6'),
    );
    await client.connection.sendNotification('workspace/didChangeWatchedFiles', {
      changes: [{ uri: client.uri('party.md'), type: 2 }],
    });
    assert.equal(await hint(), '+6');
    await client.open('party.md');
    client.type('party.md', 'barbarian: 6', 'barbarian: 7');
    assert.equal(await hint(), '+7');
    await eventually(() => assert.ok(client.requests.includes('workspace/codeLens/refresh')));
  });

  it('gives one record for a double click, even beside an identical line', async () => {
    await opening(roll('1d20', '1d20'));
    const [lens] = await client.lenses('a.md', 'Roll');
    await Promise.all([client.click(lens), client.click(lens)]);
    await client.click(lens);
    const [again] = await client.lenses('a.md', 'Roll again');
    await Promise.all([client.click(again), client.click(again)]);
    assert.deepEqual(played(), [false, true, true, false, false, false]);
    assert.deepEqual(client.messages, []);
  });

  it('follows a stale lens past an identical line typed above it', async () => {
    await opening(roll('1d20'));
    const [lens] = await client.lenses('a.md', 'Roll');
    client.type('a.md', '1d20', '1d20\n', true);
    client.change(client.uri('a.md'), [{ text: `Sent whole.\n${client.text('a.md')}` }]);
    await client.click(lens);
    assert.deepEqual(played(), [false, false, false, true, false, false]);
  });

  it('does nothing for a lens whose line was deleted', async () => {
    await opening(roll('1d20', '1d6'));
    const [lens] = await client.lenses('a.md', 'Roll');
    client.type('a.md', '1d20\n', '');
    await client.click(lens);
    assert.equal(client.text('a.md'), roll('1d6'));
  });

  it('tries again when typing overtakes its edit', async () => {
    await opening(roll('1d20'));
    client.beforeEdit = () => {
      client.beforeEdit = () => undefined;
      client.type('a.md', '```roll', 'Prose.\n', true);
    };
    await client.click((await client.lenses('a.md', 'Roll'))[0]);
    assert.deepEqual(played(), [false, false, true, false, false]);
  });

  it('lets only one of two quick clicks, in two notes, spend the last re-roll', async () => {
    const bluff = (entry) => roll(`DimWit: Bluff => [2] + 2 half level = 4 @1.${entry}-abc`);
    await opening(bluff(1), { 'b.md': bluff(2) });
    await client.open('b.md');
    client.echoDelay = 100;
    const start = { line: 1, character: 0 };
    const at = { range: { start, end: start }, context: { diagnostics: [] } };
    const lenses = [
      (await client.ask('codeAction', 'a.md', at))[0],
      ...(await client.lenses('b.md', 'Re-roll')),
    ];
    await Promise.all(lenses.map((lens) => client.click(lens)));
    assert.deepEqual(
      ['a.md', 'b.md'].map((note) => client.text(note).includes('general rerolls -1')),
      [true, false],
    );
    assert.match(client.messages[0], /none is left this session/);
  });

  it('says so when the editor turns the edit down', async () => {
    await opening(roll('1d20'));
    client.readOnly = true;
    await client.click((await client.lenses('a.md', 'Roll'))[0]);
    assert.match(client.messages[0], /Nothing was rolled/);
  });

  for (const [answer, stamps] of [
    ['Start session 4', ['@4.1', '@4.2']],
    ['Stay in session 3', ['@3.2']],
    [undefined, null],
  ]) {
    it(`asks before rolling under a later session: ${answer ?? 'dismissed'}`, async () => {
      await opening(`# Session 4\n${roll('1d6')}`, { 'old.md': roll('new session 3 => @3.1-abc') });
      client.answer = answer;
      await client.click((await client.lenses('a.md', 'Roll'))[0]);
      assert.deepEqual(client.text('a.md').match(/@\d\.\d/g), stamps);
    });
  }

  it('shows a sheet as text in an editor that is not VS Code', async () => {
    await opening(DIMWIT);
    await client.click((await client.lenses('a.md', 'Sheet'))[0]);
    assert.match(client.messages[0], /^DimWit \(USE\)[^]*Skill +1 of 1/);
  });
});
