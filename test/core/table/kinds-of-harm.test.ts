import assert from 'node:assert/strict';
import { character } from '../fixture';
import { table } from './cast';

describe('Nonlethal damage', () => {
  it('staggers at the hit points left, and knocks out above them', async () => {
    const notes = table();
    await notes.say('Bo: take 8 damage');
    await notes.say('Bo: take 12 nonlethal damage');
    assert.deepEqual(await notes.conditions('Bo'), ['staggered']);
    await notes.say('Bo: take 1 damage');
    assert.deepEqual(await notes.conditions('Bo'), ['unconscious']);
    await notes.refuses('Bo: attack vs Ogre', /Bo is unconscious.*anyway/);
  });

  it('mends by a point a level each hour, and by as much as any cure', async () => {
    const notes = table();
    await notes.say('Bo: take 15 nonlethal damage');
    await notes.say('wait 30 minutes');
    await notes.has('Bo', { nonlethal: 15 });
    await notes.say('wait 30 minutes');
    await notes.has('Bo', { nonlethal: 15 - 4 });
    await notes.say('Bo: regain 5');
    await notes.has('Bo', { nonlethal: 6, hp: 20 });
    await notes.say('Bo: take 2 damage');
    await notes.say('Bo: rest 8 hours');
    await notes.has('Bo', { nonlethal: 0, hp: 20 });
  });

  it('costs a sword 4 to hit', () =>
    table().writes(
      'Ann: attack longsword nonlethal vs Ogre',
      [11, 5],
      '[11] + 6 bab + 3 str - 4 nonlethal = 16 hit',
      '  damage => [5] + 3 str = 8 {Ogre: nonlethal +8}',
    ));

  for (const weapon of ['sap', 'unarmed nonlethal']) {
    it(`costs ${weapon} nothing`, async () => {
      const notes = table();
      await notes.say('Ann: gain sap');
      await notes.writes(
        `Ann: attack ${weapon} vs Ogre`,
        [7, 2],
        '[7] + 6 bab + 3 str = 16 hit',
        '  damage => [2] + 3 str = 5 {Ogre: nonlethal +5}',
      );
    });
  }
});

describe('A save against damage', () => {
  it('harms the ability that it names, for each of several', async () => {
    const notes = table();
    await notes.say('party: Fort vs 15 negates 1d6 con damage', 4, 20, 1);
    await notes.has('Ann', { con: 12 });
    await notes.has('Bo', { con: 10 - 4, 'con damage': 4 });
  });

  it('takes an added ability for a bonus', async () => {
    const notes = table();
    await notes.say('Ann: Fort vs 15 half 1d6 + str', 1, 4);
    await notes.has('Ann', { hp: 40 - 4 - 3, str: 16 });
  });

  it('may be against nonlethal damage', async () => {
    const notes = table();
    await notes.say('party: Fort vs 15 half 1d6 nonlethal', 5, 20, 1);
    await notes.has('Ann', { hp: 40, nonlethal: 2 });
    await notes.has('Bo', { hp: 20, nonlethal: 5 });
  });

  it('is halved even on a failure by Improved Evasion', async () => {
    const notes = table(
      [],
      character('name: Cy', 'classes: monk 9', 'hp: 50', 'features: [Improved Evasion]'),
    );
    await notes.say('Cy: Ref vs 15 half 11', 20);
    await notes.say('Cy: Ref vs 15 half 11', 1);
    await notes.has('Cy', { hp: 50 - 5 });
  });
});
