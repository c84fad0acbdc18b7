import assert from 'node:assert/strict';
import { near } from '../fixture';
import { table } from './cast';

describe('A save against damage', () => {
  it('halves it, rounded down', () =>
    table().writes(
      'Ann: Ref vs 13 half 2d6',
      [9, 3, 4],
      '[9] + 2 base + 2 dex = 13 success',
      '  damage => [3, 4] = 7 {hp -3}',
    ));

  it('lets all of it through on a failure', () =>
    table().writes('Ann: Ref vs 13 half 7', [8], '[8] + 2 base + 2 dex = 12 failure {hp -7}'));

  it('stops all of it when it negates', () =>
    table().writes('Ann: Fort vs 13 negates 2d6', [7], '[7] + 5 base + 1 con = 13 success'));

  it('is rolled once for everyone, and Evasion escapes it', () =>
    table().writes(
      'party, Ogre 1-2: Ref vs 13 half 3d6',
      [4, 5, 6, 9, 6, 13, 12],
      '[4, 5, 6] = 15',
      '  Ann: Ref vs 13 half 15 => [9] + 2 base + 2 dex = 13 success {hp -7}',
      '  Bo: Ref vs 13 half 15 => [6] + 4 base + 3 dex = 13 success',
      '  Ogre 1: Ref vs 13 half 15 => [13] + 0 ref = 13 success {hp -7}',
      '  Ogre 2: Ref vs 13 half 15 => [12] + 0 ref = 12 failure {hp -15}',
    ));

  it('needs its DC', () => table().refuses('Ann: Ref half 2d6', /needs its DC/));
});

describe('Healing that has nothing to do', () => {
  it('says so of a score', () =>
    table().writes('Ann: regain 5 con', [], '5 "no Constitution damage to heal"'));

  it('leaves the dead out of a rest', async () => {
    const notes = table();
    await notes.say('Bo: take 40 damage');
    assert.doesNotMatch(await notes.say('rest 8 hours'), /Bo/);
    assert.deepEqual(await notes.problems(), []);
  });
});

describe('Hit points', () => {
  const hurt = async (amount) => {
    const notes = table();
    await notes.say(`Bo: take ${amount} damage`);
    return notes;
  };

  for (const [left, conditions] of [
    [1, []],
    [0, ['disabled']],
    [-1, ['dying']],
    [-9, ['dying']],
    [-10, ['dead']],
  ]) {
    it(`at ${left} leave one ${conditions[0] ?? 'standing'}`, async () => {
      const notes = await hurt(20 - left);
      await notes.has('Bo', { hp: left, 'max hp': 20 });
      assert.deepEqual(await notes.conditions('Bo'), conditions);
    });
  }

  it('never rise above the maximum, nor save up healing', async () => {
    const notes = await hurt(3);
    await notes.say('Bo: regain 1d8+3', 8);
    await notes.say('Bo: take 2d6 fire damage', 1, 1);
    await notes.has('Bo', { hp: 18 });
  });

  it('bleed each round until the die shows 10 or less', async () => {
    const notes = await hurt(22);
    assert.match(await notes.say('round', 11), /Bo: stabilise => \[11\] = 11 failure \{hp -1\}$/);
    assert.match(await notes.say('round', 10), /success \{\+stable\}$/);
    await notes.say('round');
    await notes.has('Bo', { hp: -3 });
  });

  it('may come round for each full hour that they lie stable, and are then disabled', async () => {
    const notes = await hurt(22);
    await notes.say('round', 10);
    assert.doesNotMatch(await notes.say('wait 59 minutes'), /come round/);
    assert.match(await notes.say('wait 1 minute', 11), /Bo: come round => \[11\] = 11 failure$/);
    assert.match(await notes.say('Bo: come round untended', 50), /failure \{hp -1\}$/);
    near(await notes.chance('Bo: come round for 3 hours'), 1 - 0.9 ** 3);
    assert.match(
      await notes.say('wait 3 hours', 70, 10, 40),
      /come round for 3 hours => .* = 10 success/,
    );
    await notes.has('Bo', { hp: -3 });
    assert.deepEqual(await notes.conditions('Bo'), ['disabled', 'stable']);
    assert.doesNotMatch(await notes.say('wait 2 hours'), /come round/);
    await notes.say('Bo: take 1 damage');
    assert.deepEqual(await notes.conditions('Bo'), ['dying']);
    assert.deepEqual(await notes.problems(), []);
  });

  it('may come round in a rest, unless it heals them to 0', async () => {
    const notes = await hurt(29);
    await notes.say('round', 10);
    assert.match(
      await notes.say('rest 2 hours', 50, 60),
      /come round for 2 hours => .* = 50 failure/,
    );
    assert.match(
      await notes.say('Bo: rest 8 hours', 5, ...Array(7).fill(90)),
      /for 8 hours .* = 5 success/,
    );
    assert.deepEqual(await notes.conditions('Bo'), ['disabled', 'stable']);
    assert.deepEqual(await notes.problems(), []);

    const nearly = await hurt(21);
    await nearly.say('round', 10);
    assert.doesNotMatch(await nearly.say('rest 8 hours'), /come round/);
  });

  it('bleed through every round of a wait', async () => {
    const notes = await hurt(22);
    await notes.say('wait 3 rounds', 50, 50, 50);
    await notes.has('Bo', { hp: -5 });
    await notes.say('wait 1 hour', 50, 50, 50, 50, 50);
    assert.deepEqual(await notes.conditions('Bo'), ['dead']);
    assert.deepEqual(await notes.problems(), []);
  });

  it('stop bleeding with any healing, and start again with a wound', async () => {
    const notes = await hurt(25);
    await notes.say('Bo: regain 1');
    assert.deepEqual(await notes.conditions('Bo'), ['unconscious', 'stable']);
    await notes.say('Bo: take 1 damage');
    assert.deepEqual(await notes.conditions('Bo'), ['dying']);
  });

  it('do not come back to the dead', async () =>
    (await hurt(30)).refuses('Bo: regain 5', /Bo is dead/));

  it('are not lost to nonlethal damage', async () => {
    const notes = table();
    await notes.say('Bo: take 5 nonlethal damage');
    await notes.has('Bo', { hp: 20, nonlethal: 5 });
  });
});

describe('Ability damage', () => {
  it('lowers all that follows from the score, and mends a point a night', async () => {
    const notes = table();
    await notes.say('Ann: take 1d4 con damage', 4);
    await notes.has('Ann', { con: 8, fort: 5 - 1, 'max hp': 40 - 2 * 6 });
    await notes.say('Ann: rest 8 hours');
    await notes.has('Ann', { con: 9 });
    await notes.say('Ann: adjust con damage -3');
    await notes.has('Ann', { con: 12, 'max hp': 40 });
  });
});
