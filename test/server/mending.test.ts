import assert from 'node:assert/strict';
import { campaign, roll } from '../core/fixture';
import { CAST } from '../core/mending/table';
import { eventually } from '../eventually';
import { folderWith } from '../folder';
import { Client } from './client';

const MISS = 'Ann: attack longsword vs Goblin 1 => [6] + 3 bab + 2 str = 11 miss @1.1-abc';
const FALL = 'Bob: take 33 damage => 33 "Bob falls, dying" {hp -33} @1.2-abc';
const CURE = 'Bob: regain 10 => 10 "Bob wakes" {hp +10} @1.3-abc';
const SWING = 'Bob: attack longsword vs 20 => [3] + 3 bab + 2 str = 8 miss @1.4-abc';

describe('the language server, mending a note', () => {
  let client: Client;
  afterEach(() => client.stop());

  beforeEach(async () => {
    const notes = {
      'campaign.md': campaign(),
      'cast.md': CAST,
      'a.md': roll(MISS, FALL, CURE, SWING),
    };
    client = new Client(folderWith(notes));
    await client.start();
    await client.open('a.md');
  });

  const fixes = (line) =>
    client.ask('codeAction', 'a.md', {
      range: { start: { line, character: 0 }, end: { line, character: 0 } },
      context: { diagnostics: [], only: ['quickfix'] },
    });

  it('marks a record that is edited while the note is open, and one fix works it out', async () => {
    assert.deepEqual(await fixes(1), []);
    client.type('a.md', 'Goblin 1', 'Ogre');
    await eventually(async () => assert.equal((await fixes(1)).length, 2));
    const [fix] = await fixes(1);
    assert.deepEqual([fix.title, fix.isPreferred], ['Work it out again', true]);
    await client.click(fix);
    assert.match(
      client.text('a.md'),
      /= 11 hit @1\.1-abc\n {2}damage => .*\{Ogre: hp -\d+\} @1\.1-abc\w\n/,
    );
    assert.deepEqual(await fixes(1), []);
  });

  it('takes a record back for the log, and marks the one that needed it', async () => {
    const request = '@1.3-abc take back';
    const reply = await client.execute('rollbook.request', {
      uri: client.uri('cast.md'),
      request,
      quiet: true,
    });
    assert.equal(reply.text, 'Took back "Bob: regain 10".');
    assert.equal(client.text('a.md'), roll(MISS, FALL, '# to check: @1.4-abc', SWING));
    assert.deepEqual(
      (await fixes(4)).map(({ title }) => title),
      ['Take back', 'Allow it anyway'],
    );
  });
});
