import assert from 'node:assert/strict';
import { dice, withAnn } from './heroes';

describe('A round of spending', () => {
  for (const opening of ['Ann: award 3', 'new session 2']) {
    it(`raises each score once, until "${opening}"`, async () => {
      const notes = withAnn('points: 60', dice(1));
      assert.match(await notes.say('Ann: buy str'), /\{str 10 -> 11, str allowance -1\}/);
      assert.match(await notes.say('Ann: buy str'), /refused: Strength rises by only one/);
      assert.match(await notes.say('Ann: buy dex +2'), /refused: Dexterity rises by only one/);
      await notes.say('Ann: buy dex');
      await notes.say(opening);
      await notes.say('Ann: buy str');
      await notes.has('Ann', { str: 12, dex: 11 });
      assert.deepEqual(await notes.problems(), []);
    });
  }

  it('is open again after an award, whatever the GM allowed before', async () => {
    const notes = withAnn(dice(1));
    await notes.say('Ann: buy str +3 anyway');
    assert.deepEqual(await notes.problems(), []);
    await notes.say('Ann: award 2');
    assert.match(await notes.say('Ann: buy str'), /str 13 -> 14/);
  });

  it('buys one spell level, in order, with the hit dice for it', async () => {
    const notes = withAnn(dice(4), 'spell level: 1');
    assert.match(await notes.say('Ann: buy spell level 3'), /refused: .*next is 2/);
    await notes.say('Ann: buy spell level 2');
    assert.match(await notes.say('Ann: buy spell level'), /need 5 hit dice, and Ann has 4/);
    await notes.say('Ann: buy d4', 2);
    assert.match(await notes.say('Ann: buy spell level'), /refused: The spell level rises/);
    await notes.say('Ann: buy spell level at creation');
    await notes.has('Ann', { 'spell level': 3 });
  });

  it('spends no more than there is', async () => {
    const notes = withAnn('points: 9', dice(1));
    assert.match(await notes.say('Ann: buy bab'), /costs 8 points, and Ann has 7 unspent/);
    await notes.say('Ann: award 1');
    await notes.say('Ann: buy bab');
    await notes.has('Ann', { points: 10, 'points spent': 10 });
  });

  it('holds feats to their chain, and to no class', async () => {
    const notes = withAnn(dice(4), 'str: 13', 'bab: 4', 'feats: [Weapon Focus (dagger)]');
    assert.match(await notes.say('Ann: buy Great Cleave'), /needs Cleave and Power Attack/);
    for (const feat of ['Power Attack', 'Cleave', 'Great Cleave', 'Weapon Specialization (dagger)'])
      assert.match(await notes.say(`Ann: buy ${feat}`), /feat 0 -> 1/);
  });

  it('buys nothing twice that counts once', async () => {
    const notes = withAnn(dice(1), 'weapon groups: [1-handed swords]');
    for (const thing of ['Iron Will', 'bows', 'dagger', 'innate Light', 'one-handed swords']) {
      await notes.say(`Ann: buy ${thing}`);
      assert.match(await notes.say(`Ann: buy ${thing}`), /refused: Ann has bought .* already/);
    }
    await notes.say('Ann: buy Toughness');
    assert.match(await notes.say('Ann: buy Toughness'), /1 -> 2/);
  });
});

describe('Point-buy creation', () => {
  it('sells down to 3, and ends with the first award', async () => {
    const notes = withAnn('points: 50', dice(1));
    assert.match(await notes.say('Ann: sell cha -8'), /refused: .*down to 3/);
    await notes.say('Ann: sell cha -7');
    await notes.has('Ann', { cha: 3, 'points spent': 2 - 35 });
    await notes.say('Ann: award 2');
    assert.match(await notes.say('Ann: sell wis'), /refused: .*only at creation/);
    assert.match(await notes.say('Ann: buy str +2 at creation'), /refused: .*creation is over/);
  });

  for (const [lines, warning] of [
    [
      ['points: 9', dice(1), 'bab: 1'],
      /10 points spent, 9 earned\. The spending is 2 for d4 hit dice \+ 8 for BAB/,
    ],
    [['points: 9'], /needs a hit die/],
    [[dice(4), 'spell level: 3'], /need 5 hit dice/],
    [[dice(2), 'bab: 3'], /BAB is \+3.*passes \+2/],
    [[dice(3), 'saves: { will: 4 }'], /Will is \+4.*passes \+3/],
    [[dice(2), 'skills: { Hide: 6 }'], /Hide is \+6.*passes \+5/],
    [[dice(1), 'str: 2'], /down to 3/],
    [[dice(1), 'rolled: { str: 12 }', 'str: 11'], /rolled as 12/],
    [[dice(1), 'feats: [Dodge]'], /Dodge needs Dex 13/],
    [[dice(1), 'weapon groups: [axs]'], /axs.*axes/],
  ]) {
    it(`warns of ${lines.join(', ')}`, async () => {
      const notes = withAnn(...lines);
      await notes.onlyProblem(warning);
      assert.match(await notes.say('Ann: Spot', 10), /= 10/);
    });
  }
});
