import assert from 'node:assert/strict';
import { Notes } from '../fixture';
import { BOB, withAnn } from './heroes';

const ESCAPE = 'Bob: elo rogue skills Open Lock, Escape Artist, Hide';

describe('an ELO', () => {
  it("gives Bob a rogue's three upgrades, and no level", async () => {
    const notes = new Notes(BOB);
    await notes.say(ESCAPE);
    await notes.has('Bob', {
      level: 2,
      'open lock': 'skilled',
      'escape artist': 'skilled',
      hide: 'skilled',
      'next class': 'rogue',
      'elo rerolls': 1,
    });
    assert.deepEqual(await notes.problems(), []);
  });

  it('holds those upgrades to the budget and the class list', async () => {
    const notes = new Notes(BOB);
    assert.match(await notes.say(`${ESCAPE}, Spot`), /4 upgrades spent, 3 earned/);
    assert.match(
      await notes.say('Bob: elo rogue skills Heal, Ride'),
      /2 upgrades spent outside the class skills/,
    );
  });

  it('spends its re-roll on the first related roll, unasked, and on no other', async () => {
    const notes = new Notes(BOB);
    await notes.say(ESCAPE);
    await notes.say('Bob: Climb', 5);
    assert.match(await notes.say('  reroll elo'), /elo re-rolls cannot pay for Climb/);
    assert.match(
      await notes.say('Bob: Open Lock vs 20', 15, 3),
      /17 failure\n +reroll .* = 20 success \{elo rerolls -1\}/,
    );
    assert.doesNotMatch(await notes.say('Bob: Hide', 5), /reroll/);
  });

  it('comes once a session, and its re-roll lapses while its gains stay', async () => {
    const notes = new Notes(BOB);
    await notes.say(ESCAPE);
    assert.match(await notes.say('Bob: elo rerolls'), /has used this session's ELO/);
    await notes.say('new session');
    await notes.has('Bob', { elo: 1, 'elo rerolls': 0, hide: 'skilled' });
    await notes.say('Bob: elo feature sneak attack');
    await notes.has('Bob', { elo: 0, 'elo rerolls': 1 });
    assert.deepEqual(await notes.problems(), []);
  });

  it('fixes the class, and gives no part twice but for different features', async () => {
    const notes = new Notes(BOB);
    await notes.say(ESCAPE);
    await notes.say('new session');
    assert.match(await notes.say('Bob: elo wizard basics'), /fixed Bob's next level as rogue/);
    assert.match(await notes.say('Bob: elo skills Spot'), /taken that part of level 3 already/);
    await notes.say('Bob: elo feature sneak attack');
    await notes.say('new session');
    assert.match(await notes.say('Bob: elo feature Sneak Attack'), /taken that part/);
    assert.match(await notes.say('Bob: elo feature trapfinding'), /elo rerolls \+1 \[Search\]/);
  });

  it('takes exactly one thing, and never the ability increase', async () => {
    const notes = withAnn('fighter: 3');
    for (const choice of ['', ' basics skills Climb', ' feature rage, evasion'])
      assert.match(await notes.say(`Ann: elo fighter${choice}`), /An ELO takes one thing/);
    assert.match(await notes.say('Ann: elo fighter ability str'), /^refused/);
  });

  it('gives the basics, with a re-roll for a number that rose', async () => {
    const notes = new Notes(BOB);
    await notes.say('Bob: elo rogue basics', 4);
    await notes.has('Bob', { level: 2, 'max hp': 20, hp: 20, bab: 2, fort: 3, ref: 2, will: 1 });
    assert.doesNotMatch(await notes.say('Bob: Fort', 5), /reroll/);
    assert.match(await notes.say('Bob: Ref vs 12', 5, 10), /keep 12 success \{elo rerolls -1\}/);
  });

  it('gives the feat of every third level, with a re-roll for what it helps', async () => {
    const notes = new Notes(BOB);
    await notes.say('Bob: elo feat Improved Initiative');
    assert.match(await notes.say('Bob: initiative', 2, 11), /keep 15 .*elo rerolls -1/);
    assert.match(
      await withAnn('fighter: 3').say('Ann: elo feat Iron Will'),
      /Level 4 gives no feat/,
    );
  });

  it('gives Skillful with its two upgrades', async () => {
    const notes = new Notes(BOB);
    await notes.say('Bob: elo feat Skillful skills Hide, Hide');
    await notes.has('Bob', { hide: 'expert', 'upgrades earned': 6 });
  });

  it("gives a fighter's bonus feat as a feature", async () => {
    const notes = withAnn('fighter: 3', 'weapons: { longsword: 1d8 }');
    await notes.say('Ann: elo feature Weapon Focus (longsword)');
    assert.match(
      await notes.say('Ann: attack longsword vs 19', 2, 3),
      /= 6 miss\n +reroll .*keep 7 miss/,
    );
  });

  it('gives a step of spellcasting as a feature, once', async () => {
    const slots = async (notes) =>
      Object.entries((await notes.character('Ann')).values).filter(([name]) =>
        / slots$/.test(name),
      );
    const notes = withAnn('wizard: 2', 'abilities: { int: 15 }', 'advancement: 3');
    const third = await slots(withAnn('wizard: 3', 'abilities: { int: 15 }'));
    assert.notDeepEqual(await slots(notes), third);
    await notes.say('Ann: elo feature spellcasting');
    assert.deepEqual(await slots(notes), third);
    await notes.say('Ann: level up', 2);
    assert.deepEqual(await slots(notes), third);
  });

  it('ties its re-roll to the roll that the GM names, or waits to be asked for', async () => {
    const named = new Notes(BOB);
    await named.say('Bob: elo barbarian feature fast movement for Jump');
    assert.match(await named.say('Bob: Jump', 2, 3), /keep 4 \+ 3 reroll = 7 \{elo rerolls -1\}/);
    const open = new Notes(BOB);
    await open.say('Bob: elo barbarian feature fast movement');
    await open.say('Bob: Jump', 2);
    assert.match(await open.say('  reroll elo', 3), /\{elo rerolls -1\}/);
  });

  it('gives a general and a skill re-roll for the session instead, and still fixes the class', async () => {
    const notes = new Notes(BOB);
    await notes.say('Bob: elo rogue rerolls');
    await notes.has('Bob', {
      'general rerolls': 2,
      'skill rerolls': 2,
      'elo rerolls': 0,
      'next class': 'rogue',
    });
    await notes.say('new session');
    await notes.has('Bob', { 'general rerolls': 1, 'skill rerolls': 1, 'next class': 'rogue' });
    await notes.say('Bob: elo rerolls');
    await notes.has('Bob', { 'general rerolls': 2 });
  });
});
