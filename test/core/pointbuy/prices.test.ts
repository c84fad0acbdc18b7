import assert from 'node:assert/strict';
import { Notes } from '../fixture';
import { ann, dice, hoverOn, ULF, under, withAnn } from './heroes';

describe('Point-buy prices', () => {
  for (const [request, price, values] of [
    ['buy str', 5, { str: 11 }],
    ['buy +1 Dexterity', 5, { dex: 11 }],
    ['buy int +3 at creation', 15, { int: 13 }],
    ['sell cha -2', -10, { cha: 8 }],
    ['buy bab', 8, { bab: 1 }],
    ['buy +1 BAB', 8, { bab: 1 }],
    ['buy Fort +2', 10, { fort: 2 }],
    ['buy +1 Will save', 5, { will: 1 }],
    ['buy Climb', 2, { climb: 1 }],
    ['buy skill Hide +3', 6, { hide: 3 }],
    ['buy Open Lock', 3, { 'open lock': 0 }],
    ['unlock Tumble', 3, { tumble: 0 }],
    ['buy Knowledge (arcana) +2', 7, { 'knowledge (arcana)': 2 }],
    ['buy axes', 3, {}],
    ['buy weapon group 1-handed swords', 3, {}],
    ['buy longsword', 1, {}],
    ['buy weapon cleaver', 1, {}],
    ['buy spell level', 10, { 'spell level': 1 }],
    ['buy Iron Will', 5, { will: 2 }],
    ['buy Spell Focus (evocation) for 2', 2, {}],
    ['buy feat Rage for 12 points', 12, {}],
    ['buy innate spell Light for 3', 3, {}],
  ]) {
    it(`${request}: ${price}`, async () => {
      const notes = withAnn('points: 60', dice(1), 'weapons: { cleaver: 1d8 }');
      assert.match(await notes.say(`Ann: ${request}`), RegExp(` ${Math.abs(price)} points?"`));
      await notes.has('Ann', { 'points spent': 2 + price, ...values });
      assert.deepEqual(await notes.problems(), []);
    });
  }

  for (const [sides, price] of Object.entries({ 4: 2, 6: 4, 8: 6, 10: 8, 12: 10 })) {
    it(`a d${sides} costs ${price}, is whole the first time, and is rolled after that`, async () => {
      const notes = withAnn('points: 60', 'con: 12');
      await notes.say(`Ann: buy d${sides}`);
      await notes.say(`Ann: buy hit die d${sides}`, 3);
      await notes.has('Ann', {
        level: 2,
        'points spent': 10 + 2 * price,
        'max vp': +sides + 1 + 3 + 1,
      });
    });
  }

  it('gives at least 1 VP a die, and follows a bought Constitution for every die', async () => {
    const notes = withAnn('con: 5', dice(1, 'd8'));
    await notes.say('Ann: buy d4', 1);
    await notes.has('Ann', { 'max vp': 8 - 3 + 1 });
    await notes.say('Ann: buy con');
    await notes.has('Ann', { 'max vp': 6 + 2, 'max wp': 6 });
  });

  it('come to 54 for a plain first-level fighter', async () => {
    const notes = withAnn(
      dice(1, 'd10'),
      'bab: 1',
      'saves: { fort: 2 }',
      'skills: { Climb: 4, Jump: 4 }',
      'weapon groups: [1-handed swords, axes, bows, spears]',
    );
    await notes.has('Ann', { 'points spent': 54 });
    assert.deepEqual(await notes.problems(), []);
  });

  it('are itemised in the hover of "points", and of a purchase', async () => {
    const notes = new Notes(ULF);
    await notes.has('Ulf', { 'points spent': 30 + 20 + 6 + 4 + 6 + 8 + 5 + 13 + 30 });
    const purchase = await hoverOn(notes, 'Ulf: buy bab');
    for (const hover of [await notes.hover('points'), purchase])
      for (const item of [/Constitution 16.*6 × 5/, /d4 hit dice.*3 × 2/, /5 × 2, and 3 to unlock/])
        assert.match(hover, item);
    assert.match(purchase, /BAB \+2.*1 × 8/);
    assert.match(purchase, /28 of 150 points are unspent/);
  });

  it("of feats are Rollbook's own until the GM gives one", async () => {
    assert.match(await hoverOn(new Notes(ULF), 'Ulf: buy Track'), /Track.*Rollbook's own/);
    const block = ann(dice(1), 'feats: [Track]');
    await under('options: { feat price: 4 }', block).has('Ann', { 'points spent': 2 + 4 });
    await under('prices: { Track: 9 }', block).has('Ann', { 'points spent': 2 + 9 });
    const own = under(
      'prices: { Track: 9 }',
      ann(dice(1), 'feats: [Track]', 'prices: { Track: 1 }'),
    );
    await own.has('Ann', { 'points spent': 2 + 1 });
    assert.doesNotMatch(await hoverOn(under('prices: { Track: 9 }'), 'Ulf: buy Track'), /Rollbook/);
  });

  it('never change for what is already bought', async () => {
    const notes = withAnn(dice(1));
    await notes.say('Ann: buy feat Rage for 12');
    assert.match(await notes.say('Ann: buy feat Rage for 7'), /refused: Ann paid 12 points/);
    await notes.say('Ann: buy feat Rage (greater) for 7');
    await notes.say('Ann: buy feat Rage');
    await notes.has('Ann', { 'points spent': 2 + 12 + 7 + 12 });
  });
});

describe('Point-buy training', () => {
  it('opens a trained-only skill at +0', async () => {
    const notes = withAnn(dice(1), 'dex: 14');
    assert.match(await notes.say('Ann: Open Lock vs 12'), /refused: Open Lock needs training/);
    assert.match(await notes.say('Ann: unlock Open Lock'), /\{Open Lock locked -> 0\}/);
    assert.match(await notes.say('Ann: Open Lock vs 12', 10), /= 12 success/);
    assert.match(await notes.say('Ann: unlock Open Lock'), /refused: Ann can use Open Lock/);
  });

  it('costs 4 with a weapon outside all that was bought', async () => {
    const notes = withAnn(dice(1), 'weapons: [battleaxe, dagger]');
    const attack = (weapon) => notes.say(`Ann: attack ${weapon} vs 30`, 10);
    assert.match(await attack('dagger'), /= 10 miss/);
    await notes.say('Ann: buy axes');
    assert.match(await attack('battleaxe'), /= 10 miss/);
    assert.match(await attack('dagger'), /- 4 unskilled = 6 miss/);
    await notes.say('Ann: buy dagger');
    assert.match(await attack('dagger'), /= 10 miss/);
  });

  it("has Rollbook's own weapon groups, which the campaign can replace", async () => {
    assert.match(await hoverOn(new Notes(ULF), 'Ulf: buy axes'), /greataxe[^]*Rollbook's own/);
    const block = ann(dice(1), 'weapons: [dagger]', 'weapon groups: [axes]');
    const notes = under('weapon groups: { axes: [dagger] }', block);
    assert.match(await notes.say('Ann: attack vs 30', 10), /= 10 miss/);
    assert.doesNotMatch(await hoverOn(notes, 'Ann: buy axes'), /Rollbook's own/);
  });
});
