import assert from 'node:assert/strict';
import { PAIR } from '../core/stat-blocks/creatures';
import { folderWith } from '../folder';
import { Client } from './client';

describe('the language server, on a stat block', () => {
  let client: Client;
  beforeEach(async () => {
    client = new Client(folderWith({ 'fen.md': PAIR }));
    await client.start();
    await client.open('fen.md');
  });
  afterEach(() => client.stop());

  const atLine = (line) =>
    client.execute('rollbook.convert', { uri: client.uri('fen.md'), version: 1, line });
  const names = () => client.text('fen.md').match(/^name: .*/gm);

  it('adds one block below it, however often its lens is clicked', async () => {
    const [first] = await client.lenses('fen.md', 'Make a character block');
    await Promise.all([client.click(first), client.click(first)]);
    assert.ok(client.text('fen.md').startsWith(`${PAIR}\n\`\`\`character\n`));
    assert.deepEqual(names(), ['name: Fenwight']);
  });

  it('asks which creature is meant at the cursor', async () => {
    client.answer = 'Fenwight 2nd-Level Rogue';
    await atLine(6);
    assert.deepEqual(names(), ['name: Fenwight 2nd-Level Rogue']);
  });

  it('says so when the cursor is elsewhere', async () => {
    await atLine(0);
    assert.deepEqual(client.messages, ['Line 1 is not in a stat block.']);
    assert.equal(client.text('fen.md'), PAIR);
  });
});
