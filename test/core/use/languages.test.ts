import assert from 'node:assert/strict';
import { payers, withAnn } from './heroes';

describe('Speak Language', () => {
  for (const [rank, int, slots] of [
    ['untrained', 8, 0],
    ['untrained', 14, 2],
    ['skilled', 8, 4],
    ['skilled', 14, 2 + 4],
    ['expert', 14, 2 + 4 + 3],
  ]) {
    it(`gives ${slots} slots at level 4 to the ${rank} with Intelligence ${int}`, () =>
      withAnn('bard: 4', `abilities: { int: ${int} }`, `skills: { Speak Language: ${rank} }`).has(
        'Ann',
        {
          'language slots': slots,
        },
      ));
  }

  it('is never rolled', async () => {
    assert.match(await withAnn('bard: 1').say('Ann: Speak Language vs 10'), /never rolled/);
  });

  it('charges a slot for literacy, once, and none for a native tongue', async () => {
    const notes = withAnn(
      'bard: 1',
      'race: elf',
      'abilities: { int: 12 }',
      'languages: [Common, Elven]',
    );
    await notes.has('Ann', { literate: 'no', 'language slots': 1 });
    await notes.say('Ann: learn literacy');
    await notes.has('Ann', { literate: 'yes', 'language slots': 0 });
    assert.match(await notes.say('Ann: learn Literacy'), /knows Literacy already/);
    assert.match(await notes.say('Ann: learn Orc'), /has filled 1 of 1 language slot/);
  });

  it('lets the Skilled fill one slot a session, and one at each level', async () => {
    const notes = withAnn('bard: 4', 'skills: { Speak Language: skilled }', 'advancement: 3');
    await notes.say('Ann: learn Orc');
    assert.match(await notes.say('Ann: learn Giant'), /picked up a language this session already/);
    await notes.say('Ann: level up language Giant', 3);
    await notes.say('new session');
    await notes.say('Ann: learn Goblin');
    await notes.has('Ann', { 'language slots': 5 - 3 });
    assert.deepEqual(await notes.problems(), []);
  });

  it('brings a language with the very level that trains it, and none to the untrained', async () => {
    const notes = withAnn('bard: 1', 'advancement: 3');
    assert.match(await notes.say('Ann: level up language Orc'), /untrained in Speak Language/);
    await notes.say('Ann: level up skills Speak Language language Orc', 3);
    await notes.has('Ann', { level: 2, 'language slots': 1 });
    assert.deepEqual(await notes.problems(), []);
  });

  it('lets an Expert fill slots at will', async () => {
    const notes = withAnn('bard: 1', 'skills: { Speak Language: expert }');
    for (const tongue of ['Orc', 'Giant', 'Goblin', 'Sylvan'])
      await notes.say(`Ann: learn ${tongue}`);
    await notes.has('Ann', { 'language slots': 0 });
  });

  for (const skill of ['Bluff', 'Diplomacy', 'Decipher Script', 'Forgery']) {
    it(`gives an Expert a re-roll that pays for ${skill}`, async () => {
      const notes = withAnn('bard: 1', `skills: { Speak Language: expert, ${skill}: skilled }`);
      assert.deepEqual(await payers(notes, `Ann: ${skill} vs 40`), [
        'speak language',
        'skill',
        'general',
      ]);
    });
  }
});
