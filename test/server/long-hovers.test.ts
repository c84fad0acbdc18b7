import assert from 'node:assert/strict';
import { character, roll } from '../core/fixture';
import { folderWith } from '../folder';
import { Client } from './client';

const NOTE = [
  roll('Hydra: full attack vs Tia', 'Hydra 2: full attack vs Tia', '1d6'),
  character(
    'name: Tia',
    'system: tier',
    'tier: 4',
    'classes: { fighter: 11 }',
    'armour: chainmail',
  ),
  character(
    'name: Hydra',
    'system: srd',
    'hp: 55',
    'ac: 15',
    'weapons: { 5 bites: +6 1d10+3 }',
    'full attack: 5 bites',
  ),
].join('\n');

describe('While the odds of full attacks are worked out', () => {
  let client: Client;
  afterEach(() => client.stop());

  it('a click on Roll is played, and the hovers still come', async () => {
    client = new Client(folderWith({ 'a.md': NOTE }));
    await client.start();
    await client.open('a.md');
    const lens = (await client.lenses('a.md', 'Roll')).at(-1);
    const texts = [1, 2].map(async (line) => {
      const { contents } = await client.ask('hover', 'a.md', { position: { line, character: 1 } });
      assert.match(contents.value, /to hit with the first.*damage on average/);
      return client.text('a.md');
    });
    await client.click(lens);
    for (const text of await Promise.all(texts)) assert.match(text, /^1d6 => /m);
  });
});
