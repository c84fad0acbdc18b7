import assert from 'node:assert/strict';
import { KARA } from '../tier/heroes';
import { table } from './cast';

describe('First aid', () => {
  it('stops the bleeding with a Heal check of 15, and gives no hit points', async () => {
    const notes = table();
    await notes.say('Bo: take 22 damage');
    await notes.writes('Ann: first aid Bo', [11], '[11] + 3 half level = 14 failure');
    assert.match(
      await notes.say('Ann: first aid on Bo +2 kit', 10),
      /= 15 success\n {2}Bo: gain stable/,
    );
    assert.doesNotMatch(await notes.say('round'), /stabilise/);
    await notes.has('Bo', { hp: -2 });
  });

  it('is only for the dying', async () => {
    await table().refuses('Ann: first aid Bo', /Bo is not dying/);
  });

  it('can take 10, and follows from a re-roll', async () => {
    const notes = table();
    await notes.say('Bo: take 22 damage');
    assert.match(await notes.say('Ann: first aid Bo take 10'), /= 13 failure/);
    await notes.say('Ann: first aid Bo', 2);
    assert.match(await notes.say('  reroll', 9), /15 success.*\n *Bo: gain stable/);
  });

  it('leaves a dying Tier hero awake and disabled', async () => {
    const notes = table([], KARA);
    await notes.say('Kara: take 20 damage', 1, 1, 1, 4);
    await notes.say('round', 2);
    await notes.say('Ann: first aid Kara', 12);
    assert.deepEqual((await notes.conditions('Kara')).toSorted(), ['disabled', 'stable']);
  });
});

describe('Regaining an ability', () => {
  it('mends its damage, and no more than was taken', async () => {
    const notes = table();
    await notes.say('Ann: take 3 str damage');
    await notes.writes('Ann: regain 2 str', [], '2 {str damage -2}');
    await notes.has('Ann', { str: 15, hp: 40 });
    await notes.say('Ann: regain 1d4 Strength', 4);
    await notes.say('Ann: regain 2 dex');
    await notes.has('Ann', { str: 16, dex: 14 });
    assert.deepEqual(await notes.problems(), []);
  });
});
