import assert from 'node:assert/strict';
import { roll } from '../core/fixture';
import { eventually } from '../eventually';
import { folderWith } from '../folder';
import { Client } from './client';

const NOTE = `A pit deals 2d6 fire.\n\n| d2 | Find |\n| - | - |\n| 1-1 | Rope |\n| 2 | Rope |\n\n${roll('2d8[a_b] + 3 vs 12')}`;

describe('An editor with no lenses, pictures or buttons', () => {
  let client: Client;
  afterEach(() => client.stop());

  async function start(contentFormat, note = NOTE) {
    client = new Client(folderWith({ 'a.md': note }));
    client.hasButtons = false;
    await client.start({}, {}, { showDocument: { support: true } }, { hover: { contentFormat } });
    await client.open('a.md');
  }

  async function rollAt(line, character) {
    const position = { line, character };
    const actions = await client.ask('codeAction', 'a.md', {
      range: { start: position, end: position },
      context: { diagnostics: [] },
    });
    await client.click(actions.find(({ title }) => /^Roll(?! all)/.test(title)));
  }

  it('rolls a line, dice in prose and a table, each by a code action', async () => {
    await start(['markdown']);
    await rollAt(8, 0);
    await rollAt(0, 13);
    await rollAt(4, 9);
    assert.match(client.text('a.md'), /vs 12 => .*\n2d6 fire => .*\ndraw .*"Rope"/);
    await eventually(() => assert.match(client.messages.join(), /2d6 fire => .*Rope/));
  });

  it('rolls under a session that has not been started, and says where', async () => {
    await start(['markdown'], `${roll('1d4 => [1] = 1 @1.1-aaa')}\n# Session 2\n\n${roll('1d6')}`);
    await rollAt(7, 0);
    assert.match(client.text('a.md'), /1d6 => .* @1\.2-/);
    assert.match(client.messages.join(), /It is played in session 1/);
  });

  for (const format of ['markdown', 'plaintext']) {
    it(`gets its odds in ${format}, with no picture`, async () => {
      await start([format]);
      const { contents } = await client.ask('hover', 'a.md', {
        position: { line: 8, character: 1 },
      });
      assert.equal(contents.kind, format);
      // 36 of the 64 pairs come to 9 or more.
      assert.match(contents.value, /56\.3%/);
      assert.doesNotMatch(contents.value, /data:|&emsp;|command:/);
      if (format === 'plaintext') assert.match(contents.value, /^[^*\\]*a_b[^*\\]*$/);
    });
  }
});
