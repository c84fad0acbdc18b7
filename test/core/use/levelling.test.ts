import assert from 'node:assert/strict';
import { Notes } from '../fixture';
import { BOB, withAnn } from './heroes';

describe('USE advancement', () => {
  it('reaches level 2 in three sessions, and level 3 in six', async () => {
    const notes = withAnn('fighter: 1');
    for (let session = 1; session <= 6; session++) {
      await notes.say(`new session ${session}`);
      await notes.say('party: award 1');
      if (session % 3 === 0) await notes.say('Ann: level up', 5);
      else assert.match(await notes.say('Ann: level up'), /and a level takes 3/);
      await notes.has('Ann', { level: 1 + Math.floor(session / 3), advancement: session % 3 });
    }
  });

  it('carries spare points over', async () => {
    const notes = withAnn('fighter: 1', 'advancement: 2');
    await notes.say('Ann: award 2');
    await notes.say('Ann: level up', 5);
    await notes.has('Ann', { advancement: 1 });
  });

  it('runs from level 1 to 20', async () => {
    const notes = withAnn('fighter: 1', 'abilities: { str: 15 }', 'hp: 10');
    await notes.say('Ann: award 57');
    for (let level = 2; level <= 20; level++)
      await notes.say(
        `Ann: level up${level % 3 ? '' : ' feat Skillful'}${level % 4 ? '' : ' ability str'}`,
        6,
      );
    await notes.has('Ann', {
      level: 20,
      bab: 20,
      fort: 12,
      str: 20,
      'max hp': 10 + 19 * 6,
      advancement: 0,
      'upgrades earned': 40 + 12,
    });
    assert.deepEqual(await notes.problems(), []);
  });
});

describe('a USE level', () => {
  it('gives at least 1 hit point', async () => {
    const notes = withAnn('wizard: 1', 'abilities: { con: 6 }', 'hp: 2', 'advancement: 3');
    await notes.say('Ann: level up', 1);
    await notes.has('Ann', { 'max hp': 3 });
  });

  it('adds 3 hit points for Toughness, unless the written ones include it', async () => {
    const notes = withAnn('fighter: 2', 'hp: 19', 'feats: [Toughness]', 'advancement: 3');
    await notes.has('Ann', { 'max hp': 19 });
    await notes.say('Ann: level up feat Toughness', 5);
    await notes.has('Ann', { 'max hp': 19 + 5 + 3 });
    await notes.say('Ann: lose level');
    await notes.has('Ann', { 'max hp': 19 });
    await withAnn('fighter: 1', 'feats: [Toughness]').has('Ann', { 'max hp': 10 + 3 });
  });

  it('counts a better Constitution for every level, and a better Intelligence as an upgrade', async () => {
    const more = ['abilities: { con: 13, int: 11 }', 'hp: 20', 'advancement: 3'];
    const [hardy, clever] = [withAnn('fighter: 3', ...more), withAnn('fighter: 3', ...more)];
    await hardy.say('Ann: level up ability con', 5);
    await hardy.has('Ann', { con: 14, 'max hp': 20 + 3 + 5 + 2 });
    await clever.say('Ann: level up skills Climb, Hide, Spot ability int', 5);
    await clever.has('Ann', { spot: 'skilled', 'upgrades earned': 9 });
  });

  it('refuses what this level does not give', async () => {
    const notes = withAnn('fighter: 1, rogue: 3', 'advancement: 3');
    assert.match(await notes.say('Ann: level up'), /In which class\?/);
    assert.match(await notes.say('Ann: level up rogue feat Run'), /Level 5 gives no feat/);
    assert.match(await notes.say('Ann: level up rogue ability dex'), /Level 5 raises no ability/);
    assert.match(
      await notes.say('Ann: level up fighter skills Hide, Spot'),
      /outside the class skills/,
    );
  });

  it('gives nothing that ELOs gave already', async () => {
    const notes = new Notes(BOB);
    for (const [elo, ...faces] of [
      ['rogue skills Open Lock, Escape Artist, Hide'],
      ['basics', 4],
      ['feat Iron Will'],
      ['feature sneak attack'],
    ]) {
      await notes.say('new session');
      await notes.say(`Bob: elo ${elo}`, ...faces);
    }
    await notes.say('Bob: award 3');
    assert.match(await notes.say('Bob: level up fighter'), /fixed Bob's next level as rogue/);
    assert.match(
      await notes.say('Bob: level up skills Spot'),
      /4 upgrades spent, 3 earned.*An ELO took Open Lock/,
    );
    assert.match(
      await notes.say('Bob: level up feat Run'),
      /took this level's feat early: Iron Will/,
    );
    assert.equal(
      await notes.say('Bob: level up feat Iron Will feature sneak attack'),
      'Bob: level up feat Iron Will feature sneak attack => {advancement -3, rogue 0 -> 1 [level 3]}',
    );
    await notes.has('Bob', {
      level: 3,
      'max hp': 20,
      ref: 2,
      will: 1 + 2,
      'upgrades earned': 7,
      'next class': undefined,
    });
    assert.deepEqual(await notes.problems(), []);
  });

  it("does not give again an ELO's upgrades that were spent later", async () => {
    const notes = withAnn('fighter: 1', 'skills: { Climb: skilled }', 'advancement: 3');
    await notes.say('Ann: elo rogue skills Hide');
    await notes.say('Ann: upgrade Swim, Spot');
    assert.match(
      await notes.say('Ann: level up skills Bluff, Listen'),
      /4 upgrades spent, 3 earned/,
    );
    await notes.say('Ann: level up skills Bluff', 3);
    await notes.has('Ann', { 'upgrades spent': 5, 'upgrades earned': 5 });
  });

  it('counts once when the GM also writes it into the block', async () => {
    const notes = withAnn('fighter: 1', 'hp: 10', 'advancement: 3');
    await notes.say('Ann: level up skills Climb', 5);
    notes.write(
      notes
        .text()
        .replace('fighter: 1', 'fighter: 2')
        .replace('hp: 10', 'hp: 15\nskills: { Climb: skilled }'),
    );
    await notes.has('Ann', { level: 2, 'max hp': 15, climb: 'skilled' });
  });
});

describe('a drained USE level', () => {
  it('takes back what the newest level gave, and what was taken of the next', async () => {
    const notes = new Notes(BOB);
    const { values } = await notes.character('Bob');
    await notes.say('Bob: award 3');
    await notes.say('Bob: level up rogue skills Hide, Hide, Spot feat Iron Will', 4);
    await notes.say('Bob: elo rogue basics', 2);
    await notes.say('Bob: lose level');
    await notes.say('new session');
    assert.deepEqual((await notes.character('Bob')).values, values);
    assert.deepEqual(await notes.problems(), []);
  });

  it('costs average hit points and the named upgrades when no record gave it', async () => {
    const notes = withAnn('fighter: 2', 'hp: 18', 'skills: { Climb: expert }');
    await notes.say('Ann: lose level skills Climb');
    await notes.has('Ann', { level: 1, 'max hp': 12, climb: 'skilled' });
    assert.match(await notes.say('Ann: lose level'), /only one level/);
  });
});
