import assert from 'node:assert/strict';
import { chmodSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { campaign, DIMWIT, roll } from '../core/fixture';
import { folderWith } from '../folder';
import { Client } from './client';

const LOG = roll('new session 3 => @3.1-abc');

describe('the language server, asked from outside a roll block', () => {
  let client: Client;
  afterEach(() => client.stop());

  async function opening(log = LOG) {
    client = new Client(
      folderWith({ 'campaign.md': campaign(), 'party.md': DIMWIT, 'log.md': log }),
    );
    await client.start();
    await client.open('party.md');
  }
  const request = (request, more = {}) =>
    client.execute('rollbook.request', { uri: client.uri('party.md'), request, ...more });
  const entries = (text) => text.match(/@\d\.\d/g);

  it('writes to the note of the session, and shows the record', async () => {
    await opening();
    await client.open('log.md');
    const { text, ...result } = await request('DimWit: Jump vs 15 => [8]');
    assert.deepEqual(result, { total: 13, verdict: 'failure' });
    assert.match(text, /^DimWit: Jump vs 15 => \[8\] \+ 5 level = 13 failure @3\.2-\w+$/);
    assert.equal(client.text('log.md'), roll('new session 3 => @3.1-abc', text));
    assert.equal(client.text('party.md'), DIMWIT);
    assert.deepEqual(client.messages, [
      'DimWit: Jump vs 15 => [8] + 5 level = 13 failure\n(in log.md)',
    ]);
  });

  it('rolls nothing into a locked file, or into one that is gone', async () => {
    await opening();
    chmodSync(path.join(client.folder, 'log.md'), 0o444);
    assert.match((await request('1d4')).error, /^Nothing was rolled, because log\.md is read-only/);
    const astray = await request('new session', { uri: client.uri('gone.md') });
    assert.match(astray.error, /gone\.md has been deleted or moved/);
    assert.ok(!client.requests.includes('workspace/applyEdit'));
  });

  it('waits for a closed note that the editor opens, and reports the edit of later', async () => {
    await opening();
    client.echoDelay = 150;
    await Promise.all([request('1d4'), request('1d6'), request('1d8')]);
    assert.deepEqual(entries(client.text('log.md')), ['@3.1', '@3.2', '@3.3', '@3.4']);
  });

  it('sees its record in a closed note that the editor saves without a word', async () => {
    await opening();
    client.whenClosed = 'save';
    await Promise.all([request('1d4'), request('1d6')]);
    const saved = readFileSync(path.join(client.folder, 'log.md'), 'utf8');
    assert.deepEqual(entries(saved), ['@3.1', '@3.2', '@3.3']);
  });

  it('shares the queue of the lenses', async () => {
    await opening();
    client.type('party.md', '```character', roll('1d4'), true);
    const [lens] = await client.lenses('party.md', 'Roll');
    client.echoDelay = 150;
    await Promise.all([request('1d6'), client.click(lens)]);
    assert.deepEqual(entries(client.text('log.md') + client.text('party.md')).sort(), [
      '@3.1',
      '@3.2',
      '@3.3',
    ]);
  });

  it('changes nothing for a refused request, and says why unless it is to be quiet', async () => {
    await opening();
    assert.match((await request('DimWat: Jump', { quiet: true })).error, /DimWat/);
    const { error } = await request('1d6\n1d4');
    assert.ok(!client.requests.includes('workspace/applyEdit'));
    await request('1d6', { quiet: true });
    assert.deepEqual(client.messages, [error]);
  });

  it('names a note that the editor will not change', async () => {
    await opening();
    client.readOnly = true;
    assert.match((await request('1d6')).error, /would not change log\.md/);
  });

  it('makes no link of the text that it shows', async () => {
    await opening();
    await request('[a](command:b)');
    await request('1d6 => [a](command:b)');
    assert.equal(client.messages.length, 2);
    assert.doesNotMatch(client.messages.join(), /\]\(/);
  });

  for (const [answer, stamps] of [
    ['Start session 4', ['@3.1', '@4.1', '@4.2']],
    ['Stay in session 3', ['@3.1', '@3.2']],
    [undefined, ['@3.1']],
  ]) {
    it(`asks when the record would stand under a later session: ${answer ?? 'dismissed'}`, async () => {
      await opening(`${LOG}\n# Session 4\n`);
      await client.open('log.md');
      client.answer = answer;
      await request('1d6');
      assert.deepEqual(entries(client.text('log.md')), stamps);
    });
  }
});
