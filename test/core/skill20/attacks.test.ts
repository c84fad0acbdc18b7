import assert from 'node:assert/strict';
import { roll } from '../fixture';
import { ann, annUnder, earned, hoverOn, priceOf } from './heroes';

const SWORD = 'weapons: { sword: 1d8/19-20 }';

describe('Skill20 base attack', () => {
  it('earns a hash for a hit that is not trivial', async () => {
    const hashes = (terms, ...faces) =>
      earned(ann(SWORD), 'bab hashes', `Ann: attack ${terms}`, ...faces);
    assert.equal(await hashes('vs 6', 6, 1), 1);
    assert.equal(await hashes('vs 6', 5), 0);
    assert.equal(await hashes('vs 5', 18, 1), 0);
    assert.equal(await hashes('+2 flanking vs 7', 18, 1), 0);
    assert.equal(await hashes('vs Ogre', 20, 20, 1, 1), 1);
    assert.equal(await hashes('', 18, 1), 0);
  });

  it('rises with the tenth hit up to +10, and the twentieth after', async () => {
    const notes = ann(SWORD, 'bab: 9', 'hashes: { bab: 9 }');
    assert.match(await notes.say('Ann: attack vs Ogre', 7, 1), /"BAB rises to \+10"/);
    await notes.has('Ann', { bab: 10, 'bab hashes': 0 });
    assert.equal(await priceOf(notes, 'BAB'), 20);
  });

  it('judges each blow of a full attack by itself', async () => {
    const notes = ann(SWORD, 'bab: 6');
    await notes.say('Ann: attack full vs 10', 10, 3, 10, 4);
    await notes.has('Ann', { 'bab hashes': 1, 'damage dealt': 4 });
  });
});

describe('Skill20 Strength from damage', () => {
  it('earns a hash for every 10 points, over any number of blows', async () => {
    const notes = ann(SWORD);
    await notes.say('Ann: attack vs Ogre', 16, 7);
    await notes.has('Ann', { 'str hashes': 0 });
    assert.match(
      await notes.say('Ann: attack vs Ogre', 16, 7),
      /\{Ogre: hp -7; damage dealt \+7, str hashes \+1\}$/,
    );
    await notes.say('Ann: attack vs Ogre', 19, 16, 8, 8);
    await notes.has('Ann', { 'damage dealt': 30, 'str hashes': 3 });
  });

  it('leaves out energy, and trivial attacks', async () => {
    const dealt = (terms, ...faces) =>
      earned(ann(SWORD), 'damage dealt', `Ann: attack ${terms}`, ...faces);
    assert.equal(await dealt('damage +1d6 fire +1d6 sneak vs 10', 10, 1, 6, 3), 4);
    assert.equal(await dealt('vs 5', 10, 8), 0);
  });

  it('counts the blow whose hash made the next attack trivial', async () => {
    const notes = ann(SWORD, 'hashes: { bab: 9 }');
    await notes.say('Ann: attack vs 6 => 12');
    await notes.play('damage', 5);
    await notes.has('Ann', { bab: 1, 'damage dealt': 5 });
  });

  it('warns that it has no end, and stops at a cap', async () => {
    const swing = async (options) => {
      const notes = annUnder(`options: { ${options} }`, SWORD, 'hashes: { damage dealt: 9 }');
      await notes.say('Ann: attack vs 10 => [12]');
      const hover = await notes.hover('damage');
      await notes.play('damage', 5);
      return [hover, (await notes.character('Ann')).values['str hashes']];
    };
    const [free, below, capped] = [
      await swing(''),
      await swing('str cap from damage: 11'),
      await swing('str cap from damage: 10'),
    ];
    assert.deepEqual([free[1], below[1], capped[1]], [1, 1, 0]);
    assert.match(free[0], /"str cap from damage" sets a limit/);
    assert.match(capped[0], /no hash once Strength is 10/);
  });

  it('shows the chance of a hash before the attack', async () => {
    assert.match(await hoverOn(ann(SWORD), 'attack vs Ogre'), /Not trivial: 25% to earn a hash/);
  });
});

describe('Skill20 Constitution from hits', () => {
  it('earns a hash for every 20, with a critical as two', async () => {
    const notes = ann('hp: 50', 'hashes: { hits taken: 16, con: 9 }');
    await notes.say('Ogre: attack vs Ann', 10, 1, 1);
    await notes.say('Ann: take 1 damage');
    await notes.has('Ann', { 'hits taken': 18, con: 10 });
    assert.match(
      await notes.say('Ogre: attack vs Ann', 20, 10, 1, 1, 1, 1),
      /Constitution rises to 11/,
    );
    await notes.has('Ann', { 'hits taken': 20, con: 11, 'con hashes': 0 });
  });

  it('counts a critical as two when its rest is rolled after the plain damage', async () => {
    const notes = ann('hp: 50');
    notes.write(
      notes.text() +
        roll(
          'Ogre: attack vs Ann => [20] + 8 attack = 28 hit @1.1-aaa',
          '  damage => [1, 1] = 2 {Ann: hp -2, hits taken +1} @1.2-aaa',
          '  confirm => [10] + 8 attack = 18 hit @1.3-aaa',
          '  critical damage',
        ),
    );
    await notes.click('Roll', 'critical damage', 1, 1);
    await notes.has('Ann', { 'hits taken': 2, hp: 46 });
  });

  it('gives nothing to the dead', async () => {
    const notes = ann('hp: 5');
    await notes.say('Ann: take 15 damage');
    assert.equal(await earned(notes, 'hits taken', 'Ann: take 1 damage'), 0);
  });
});
