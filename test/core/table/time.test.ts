import assert from 'node:assert/strict';
import { table } from './cast';

describe('The clock', () => {
  it('ends a thing when its time is up, and says so', async () => {
    const notes = table();
    await notes.say('Ann: gain shaken for 1 minute');
    await notes.say('wait 9 rounds');
    assert.deepEqual(await notes.conditions('Ann'), ['shaken']);
    assert.match(await notes.say('round'), /"Ann: shaken ends"/);
    assert.deepEqual(await notes.conditions('Ann'), []);
  });

  it('counts from when the thing was gained, and stands still between sessions', async () => {
    const notes = table();
    for (const line of [
      'wait 2 hours',
      'Ann: gain shaken for 1 hour',
      'new session',
      'wait 59 minutes',
    ])
      await notes.say(line);
    assert.deepEqual(await notes.conditions('Ann'), ['shaken']);
  });

  it('moves once for a rest that the party takes together', async () => {
    const notes = table();
    await notes.say('Ann: take 20 damage');
    await notes.say('Bo: take 3 damage');
    await notes.say('Ann: gain shaken for 9 hours');
    await notes.writes(
      'rest 8 hours',
      [],
      '{table: hours +8}',
      '  Ann: rest 8 hours => {hp +7}',
      '  Bo: rest 8 hours => {hp +3}',
    );
    assert.deepEqual(await notes.conditions('Ann'), ['shaken']);
  });

  it('heals only whoever is named, and nobody by waiting', async () => {
    const notes = table();
    await notes.say('party: take 15 damage');
    await notes.say('wait 2 days');
    await notes.say('Bo: rest 8 hours with care');
    await notes.has('Ann', { hp: 25 });
    await notes.has('Bo', { hp: 5 + 2 * 4 });
  });
});

describe('A battle', () => {
  it('is opened by "battle", or by its first round', async () => {
    await table().writes('battle', [], '{table: +battle}');
    const notes = table();
    await notes.writes('round', [], '{table: +battle, rounds +1}');
    await notes.writes('round', [], '{table: rounds +1}');
    assert.equal((await notes.forecast('round')).title, 'Round 3');
    await notes.writes('end battle', [], '{table: -battle}');
    assert.equal((await notes.forecast('round')).title, 'Round 1');
  });

  it('has initiative for the party, unless someone is named', async () => {
    const notes = table();
    await notes.writes(
      'initiative',
      [5, 9],
      '',
      '  Ann: initiative => [5] + 2 dex = 7 {+initiative [7]}',
      '  Bo: initiative => [9] + 3 dex = 12 {+initiative [12]}',
    );
    await notes.writes('Ogre: initiative', [5], '[5] - 1 initiative = 4 {+initiative [4]}');
    assert.deepEqual(await notes.conditions('Ann'), []);
  });

  it("leaves the party's wounds when it ends", async () => {
    const notes = table();
    for (const line of ['battle', 'Ann: take 5 damage', 'end battle', 'new session'])
      await notes.say(line);
    await notes.has('Ann', { hp: 35 });
  });
});
