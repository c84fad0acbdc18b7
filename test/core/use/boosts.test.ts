import assert from 'node:assert/strict';
import { Notes } from '../fixture';
import { ann, OGRE, payers, withAnn } from './heroes';

const BOOTS = 'items: [Boots of Elvenkind]';

describe('Boots of Elvenkind', () => {
  it('raise Move Silently a step while they are worn, so that skill re-rolls pay', async () => {
    const notes = withAnn('rogue: 4', BOOTS);
    await notes.has('Ann', { 'move silently': 'skilled', 'upgrades spent': 0 });
    assert.deepEqual(await payers(notes, 'Ann: Move Silently vs 40'), ['skill', 'general']);
    await notes.say('Ann: lose Boots of Elvenkind');
    await notes.has('Ann', { 'move silently': 'untrained' });
  });

  it('give an Expert a re-roll, which goes with them', async () => {
    const notes = withAnn('rogue: 4', BOOTS, 'skills: { Move Silently: expert }');
    await notes.has('Ann', { 'move silently': 'expert', 'move silently rerolls': 1 });
    await notes.say('Ann: lose Boots of Elvenkind');
    await notes.has('Ann', { 'move silently rerolls': 0 });
    assert.deepEqual(await payers(notes, 'Ann: Move Silently vs 40'), ['skill', 'general']);
  });

  it('are refreshed by a new session, and not by another pair', async () => {
    const notes = withAnn('rogue: 4', BOOTS, 'skills: { Move Silently: expert }');
    await notes.say('Ann: Move Silently vs 40', 1);
    assert.match(await notes.say('  reroll', 1), /\{move silently rerolls -1\}/);
    await notes.say('Ann: lose Boots of Elvenkind');
    await notes.say('Ann: gain Boots of Elvenkind');
    await notes.has('Ann', { 'move silently rerolls': 0 });
    await notes.say('new session');
    await notes.has('Ann', { 'move silently rerolls': 1 });
  });
});

describe('the Jump spell', () => {
  for (const [rank, level, jump, rerolls] of [
    ['untrained', 1, 'skilled', 0],
    ['untrained', 4, 'skilled', 0],
    ['untrained', 5, 'expert', 0],
    ['skilled', 8, 'expert', 1],
    ['untrained', 9, 'expert', 1],
    ['expert', 20, 'expert', 3],
  ]) {
    it(`at caster level ${level} makes the ${rank} ${jump}, with ${rerolls} re-rolls, for ${level} minutes`, async () => {
      const notes = withAnn('fighter: 2', `skills: { Jump: ${rank} }`);
      await notes.say(`Ann: gain Jump spell caster level ${level}`);
      await notes.say(`wait ${level * 10 - 1} rounds`);
      await notes.has('Ann', { jump, 'jump rerolls': rerolls });
      await notes.say('wait 1 round');
      await notes.has('Ann', { jump: rank, 'jump rerolls': 0 });
    });
  }

  it('brings fresh re-rolls when it is cast again', async () => {
    const notes = withAnn('fighter: 2', 'skills: { Jump: expert }');
    await notes.say('Ann: gain Jump spell caster level 1');
    assert.deepEqual(await payers(notes, 'Ann: Jump vs 40'), ['jump spell', 'skill', 'general']);
    await notes.say('Ann: gain Jump spell caster level 1');
    await notes.has('Ann', { 'jump rerolls': 1 });
    assert.deepEqual(await notes.problems(), []);
  });

  it('takes the least caster level when none is given, and no time from it', async () => {
    assert.equal(
      await withAnn('fighter: 2').say('Ann: gain Jump spell'),
      'Ann: gain Jump spell => {+Jump spell [caster level 1]}',
    );
  });
});

describe('Invisibility', () => {
  it('makes the Hide die 20 against sight alone, and a re-roll still adds 3', async () => {
    const notes = new Notes(ann('rogue: 4') + OGRE);
    await notes.say('Ann: gain Invisibility');
    assert.match(await notes.say('Ann: Hide vs 25', 3), /\[3 as 20\] \+ 2 half level = 22 failure/);
    assert.match(await notes.say('  reroll', 1), /keep 22 \+ 3 reroll = 25 success/);
    assert.match(await notes.say('Ann: Hide vs Ogre: Spot', 3, 10), /\[3 as 20\].* success/);
    assert.match(await notes.say('Ogre: Spot vs Ann: Hide', 10, 3), /\[3 as 20\].* failure/);
    assert.match(await notes.say('Ann: Hide vs Ogre: Listen', 3, 10), /\[3\].* failure/);
    for (const sense of ['by scent', 'by tremorsense', 'normally'])
      assert.match(await notes.say(`Ann: Hide ${sense}`, 3), /\[3\] \+ 2 half level = 5/);
  });
});

describe('Glibness', () => {
  it('makes the Bluff die 20 for lies alone', async () => {
    const notes = withAnn('bard: 7', 'skills: { Bluff: skilled }');
    await notes.say('Ann: gain Glibness caster level 7');
    assert.match(await notes.say('Ann: Bluff', 2), /\[2 as 20\] \+ 7 level = 27/);
    for (const use of ['feint', 'diversion', 'innuendo'])
      assert.match(await notes.say(`Ann: Bluff ${use}`, 2), /\[2\] \+ 7 level = 9/);
  });

  it('fools truth magic that misses 15 and its caster level', async () => {
    const notes = withAnn('bard: 7');
    assert.match(await notes.say('Ann: truth magic caster level 5'), /only against Glibness/);
    await notes.say('Ann: gain Glibness caster level 7');
    assert.match(
      await notes.say('Ann: truth magic caster level 5', 16),
      /= 21 failure "the magic is fooled"/,
    );
    assert.match(
      await notes.say('Ann: truth magic caster level 5', 17),
      /= 22 success "the magic works"/,
    );
  });
});
