import assert from 'node:assert/strict';
import { campaign, DIMWIT, roll } from '../core/fixture';
import { eventually } from '../eventually';
import { folderWith } from '../folder';
import { Client } from './client';

const JUMP = 'DimWit: Jump vs 15 => [8] + 5 level = 13 failure @1.1-abc';
const NEWEST = '1d6 => [2] = 2 @1.2-abc';
const REROLL = 'Re-roll (skill re-rolls: 1 left)';
const position = { line: 1, character: 9 };

describe('the language server, on a calm page', () => {
  let client: Client;
  afterEach(() => client.stop());

  async function opening(text, options = {}, abilities = {}) {
    client = new Client(
      folderWith({ 'campaign.md': campaign(), 'party.md': DIMWIT, 'a.md': text }),
    );
    await client.start(options, abilities);
    await client.open('a.md');
  }
  const actions = (context = {}) =>
    client.ask('codeAction', 'a.md', {
      range: { start: position, end: position },
      context: { diagnostics: [], ...context },
    });
  const hover = async () => (await client.ask('hover', 'a.md', { position })).contents.value;

  it('re-rolls an older record from a code action, and puts no link in a plain hover', async () => {
    await opening(roll(JUMP, NEWEST));
    assert.deepEqual(await client.lenses('a.md', 'Re-roll'), []);
    assert.doesNotMatch(await hover(), /command:/);
    assert.deepEqual(await actions({ only: ['quickfix'] }), []);
    const offered = await actions();
    assert.deepEqual(
      offered.map(({ title }) => title),
      [REROLL, 'Roll again', 'Take back'],
    );
    await client.click(offered[0]);
    assert.match(client.text('a.md'), /abc\n {2}reroll => .*\n1d6/);
  });

  it('takes a record back from a link in its hover, and lights no bulb unbidden', async () => {
    await opening(roll(JUMP, NEWEST), { rollbookClient: true });
    assert.deepEqual(await actions({ triggerKind: 2 }), []);
    const [, command, query] = /\[Take back\]\(command:(.+?)\?(.+?)\)/.exec(await hover());
    await client.execute(command, JSON.parse(decodeURIComponent(query))[0]);
    assert.equal(client.text('a.md'), roll(NEWEST));
  });

  it('has nothing to click where Roll stood', async () => {
    await opening(roll('DimWit: Jump vs 30'));
    await client.click((await client.ask('codeLens', 'a.md'))[0]);
    const [first, second] = await client.ask('codeLens', 'a.md');
    assert.deepEqual([first.command.command, second.command.title], ['', REROLL]);
  });

  it('brings every lens back when the setting changes', async () => {
    await opening(roll(JUMP, NEWEST), {}, { configuration: true });
    assert.equal((await client.lenses('a.md', 'Roll again')).length, 1);
    client.connection.onRequest('workspace/configuration', ({ items }) =>
      items.map(() => ({ lenses: 'all' })),
    );
    await client.connection.sendNotification('workspace/didChangeConfiguration', {
      settings: null,
    });
    await eventually(async () =>
      assert.equal((await client.lenses('a.md', 'Roll again')).length, 2),
    );
  });

  it('folds the steps of an action', async () => {
    await opening(roll('party: Jump', '  DimWit: Jump', '1d6'));
    assert.deepEqual(await client.ask('foldingRange', 'a.md'), [{ startLine: 1, endLine: 2 }]);
  });

  describe('with a result that is written out of view', () => {
    const table = (name, row) =>
      `## ${name}\n\n| d2 | Result |\n|---|---|\n| 1 | ${row} |\n| 2 | ${row} |\n\n`;
    const shown = [];

    async function drawing(answer, options = {}) {
      const tables =
        table('Road', 'Wolves, `dice: [[#^mood]]`') + table('Mood', answer) + '^mood\n';
      client = new Client(folderWith({ 'a.md': tables }));
      shown.length = 0;
      for (const method of [
        'window/showMessageRequest',
        'rollbook/longResult',
        'window/showDocument',
      ])
        client.connection.onRequest(method, (params) => {
          shown.push(params);
          return params.actions?.[0] ?? true;
        });
      await client.start(options, {}, { showDocument: { support: true } });
      await client.open('a.md');
      await client.execute('rollbook.request', { uri: client.uri('a.md'), request: 'draw Road' });
      await eventually(() => assert.equal(shown.length, 2));
    }

    it('shows all of it with no stamp, and a button to its line', async () => {
      await drawing('starving');
      assert.match(shown[0].message, /^draw Road => [^@]*\n↳ draw [^@]*"starving"$/);
      const lines = client.text('a.md').split('\n');
      assert.match(lines[shown[1].selection.start.line], /^draw Road => /);
    });

    it('asks VS Code for a dialog when a notice would cut it short', async () => {
      await drawing(`${'far '.repeat(300)}away`, { rollbookClient: true });
      assert.match(shown[0].text, /far away"$/);
    });
  });
});
