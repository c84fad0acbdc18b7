import assert from 'node:assert/strict';
import { GEMS, pipes } from '../core/tables/tables';
import { eventually } from '../eventually';
import { folderWith } from '../folder';
import { Client } from './client';

const NOTE = `Take 2d6 fire.\n\n${pipes('d6 | Find', '1-2 | Rope', '4-6 | Lamp')}`;

describe('the language server, outside its own blocks', () => {
  let client: Client;
  let readers = {};
  afterEach(() => client.stop());

  async function opening(files) {
    readers = {};
    client = new Client(folderWith(files));
    const { connection } = client;
    connection.onRequest('workspace/configuration', ({ items }) => items.map(() => ({ readers })));
    await client.start({}, { configuration: true });
    for (const note of Object.keys(files)) await client.open(note);
  }

  function set(changed) {
    readers = changed;
    return client.connection.sendNotification('workspace/didChangeConfiguration', {
      settings: null,
    });
  }

  const marks = (note) => client.diagnostics.get(client.uri(note))?.map(({ message }) => message);
  const hover = (note) => client.ask('hover', note, { position: { line: 0, character: 6 } });
  const isRead = (note, expected) =>
    eventually(async () => {
      const found = [marks(note)?.length, (await client.lenses(note, 'Roll')).length];
      assert.deepEqual(
        [...found, Number((await hover(note)) !== null)],
        Array(3).fill(Number(expected)),
      );
    });

  it("rolls a table from its lens, and adds the record below the GM's text", async () => {
    await opening({ 'gems.md': GEMS });
    await client.click((await client.lenses('gems.md', 'Roll 1d4'))[0]);
    assert.ok(client.text('gems.md').startsWith(GEMS.trimEnd()));
    assert.match(client.text('gems.md'), /```roll\ndraw Gems => \[\d\] = \d "Gem: /);
  });

  it('stops and starts reading as readers.enabled changes', async () => {
    await opening({ 'a.md': NOTE });
    await isRead('a.md', true);
    await set({ enabled: false });
    await isRead('a.md', false);
    await set({ enabled: true });
    await isRead('a.md', true);
  });

  it('leaves alone only what readers.exclude names', async () => {
    await opening({ 'a.md': NOTE, 'books/b.md': NOTE });
    await set({ exclude: ['books/'] });
    await isRead('books/b.md', false);
    await isRead('a.md', true);
  });

  it('passes over a note of more than 5 MB, until it is cut down', async () => {
    const padding = `\n${'x'.repeat(5_000_000)}`;
    await opening({ 'big.md': NOTE + padding });
    await eventually(async () => assert.match(marks('big.md').join(), /^This note is over 5 MB/));
    assert.equal(await hover('big.md'), null);
    client.type('big.md', padding, '');
    await isRead('big.md', true);
  });
});
