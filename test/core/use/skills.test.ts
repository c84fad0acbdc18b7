import assert from 'node:assert/strict';
import { character, DIMWIT, near, Notes } from '../fixture';

describe('USE skill checks', () => {
  for (const [request, die, record] of [
    ['Bluff', 9, '[9] + 2 half level = 11'],
    ['Jump vs 15', 8, '[8] + 5 level = 13 failure'],
    ['Jump vs 15', 10, '[10] + 5 level = 15 success'],
    ['Survival vs 16', 2, '[2 as 10] + 5 level + 3 expert = 18 success'],
    ['Jump vs 6', 1, '[1] + 5 level = 6 success'],
    ['Jump vs 26', 20, '[20] + 5 level = 25 failure'],
  ]) {
    it(`${request} on a ${die}`, async () => {
      assert.equal(
        await new Notes(DIMWIT).say(`DimWit: ${request}`, die),
        `DimWit: ${request} => ${record}`,
      );
    });
  }

  it('have the odds that counting faces gives, with and without a re-roll', async () => {
    const notes = new Notes(DIMWIT);
    const faces = Array.from({ length: 20 }, (_, at) => at + 1);
    for (const [skill, total] of [
      ['Bluff', (d) => d + 2],
      ['Jump', (d) => d + 5],
      ['Survival', (d) => Math.max(d, 10) + 8],
    ]) {
      for (let dc = 0; dc <= 33; dc++) {
        const { odds, secondChance } = await notes.forecast(`DimWit: ${skill} vs ${dc}`);
        const pairs = faces.flatMap((a) => faces.filter((b) => total(Math.max(a, b)) + 3 >= dc));
        near(odds.success, faces.filter((d) => total(d) >= dc).length / 20);
        near(secondChance.success, pairs.length / 400);
      }
    }
  });
});

describe('USE re-rolls', () => {
  it('keep the better die, and add 3 once however many are spent', async () => {
    const notes = new Notes(DIMWIT);
    await notes.say('DimWit: Jump vs 20', 8);
    assert.equal(
      await notes.click('Re-roll (skill re-rolls: 1 left)', 'Jump vs', 4),
      'reroll => [4] + 5 level = 9, keep 13 + 3 reroll = 16 failure {skill rerolls -1}',
    );
    assert.deepEqual(await notes.titles('Jump vs'), ['Roll again']);
    assert.equal(
      await notes.click('Re-roll (general re-rolls: 1 left)', 'reroll', 12),
      'reroll => [12] + 5 level = 17, keep 17 + 3 reroll = 20 success {general rerolls -1}',
    );
    assert.deepEqual(await notes.titles('reroll'), []);
    assert.deepEqual(await notes.problems(), []);
  });

  it('are refused with the reason when no pool can pay, and allowed anyway', async () => {
    const notes = new Notes(DIMWIT);
    await notes.say('DimWit: Bluff', 9);
    assert.match(await notes.say('  reroll skill'), /skill re-rolls cannot pay for Bluff/);
    assert.match(
      await notes.say('  re-roll', 1),
      /keep 11 \+ 3 reroll = 14 \{general rerolls -1\}/,
    );
    assert.match(
      await notes.say('  reroll'),
      /DimWit is untrained in Bluff, so only a general re-roll can pay, and none is left this session/,
    );
    assert.match(await notes.say('  reroll anyway', 20), /keep 22 \+ 3 reroll = 25$/);
    await notes.has('DimWit', { 'general rerolls': 0, 'skill rerolls': 1 });
  });

  it('come from the mind: half a positive modifier, rounded up, spent first on its own skills', async () => {
    const notes = new Notes(
      character(
        'name: Ann',
        'classes: { bard: 1 }',
        'abilities: { int: 12, cha: 14, wis: 8 }',
        'skills: { Bluff: skilled, Hide: skilled }',
      ),
    );
    await notes.has('Ann', { 'int rerolls': 1, 'cha rerolls': 1, 'wis rerolls': 0 });
    await notes.say('Ann: Bluff', 1);
    assert.match(await notes.say('  reroll', 2), /\{cha rerolls -1\}/);
    await notes.say('Ann: Hide', 1);
    assert.match(await notes.say('  reroll general', 2), /\{general rerolls -1\}/);
    assert.match(await notes.say('  reroll', 2), /\{skill rerolls -1\}/);
  });

  it('take one whole result of other dice, with no bonus', async () => {
    const notes = new Notes(DIMWIT);
    await notes.say('DimWit: 4d6 + 1d8 + 3', 2, 2, 2, 2, 5);
    assert.equal(
      await notes.say('  reroll', 4, 4, 4, 4, 2),
      'reroll => [4, 4, 4, 4] + [2] + 3 = 21, keep 21 {general rerolls -1}',
    );
  });

  it('work on a called total, and take one', async () => {
    const notes = new Notes(DIMWIT);
    await notes.say('DimWit: Jump vs 15 => 11');
    assert.equal(
      await notes.say('  reroll => 12'),
      'reroll => 12, keep 12 + 3 reroll = 15 success {skill rerolls -1}',
    );
  });
});
