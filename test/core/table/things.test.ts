import assert from 'node:assert/strict';
import { character } from '../fixture';
import { table } from './cast';

describe('Conditions', () => {
  for (const [condition, values] of [
    ['shaken', { fort: 4, ref: 2, will: 0 }],
    ['sickened', { fort: 4 }],
    ['fatigued', { str: 14, dex: 12, ac: 17 }],
    ['exhausted', { str: 10, dex: 8, ac: 15 }],
    ['entangled', { dex: 10, ref: 2 }],
    ['stunned', { ac: 14, touch: 8 }],
    ['flat-footed', { ac: 16 }],
  ]) {
    it(`change the numbers of someone ${condition}, until it is lost`, async () => {
      const notes = table();
      const { values: before } = await notes.character('Ann');
      await notes.say(`Ann: gain ${condition}`);
      await notes.has('Ann', values);
      assert.deepEqual(await notes.conditions('Ann'), [condition]);
      await notes.say(`Ann: lose ${condition}`);
      await notes.has('Ann', before);
    });
  }

  it('are named in the record, and count once however often they are gained', async () => {
    const notes = table();
    await notes.say('Ann: gain shaken');
    await notes.say('Ann: gain Shaken');
    await notes.writes('Ann: Will', [9], '[9] + 2 base - 2 shaken = 9');
  });

  it('are not lost to a slip of spelling', () =>
    table().refuses('Ann: gain fatiged', /Did you mean "fatigued"/));

  it('cannot be lost by someone who lacks them', () =>
    table().refuses('Ann: lose shaken', /Ann does not have "shaken"/));
});

describe('Weapons and armour in play', () => {
  it('can be taken from the block, and given back', async () => {
    const notes = table();
    await notes.writes('Ann: lose longsword', [], '{-longsword}');
    await notes.refuses('Ann: attack longsword', /Ann has no longsword/);
    await notes.refuses('Ann: lose longsword', /does not have/);
    await notes.say('Ann: gain longsword');
    await notes.writes('Ann: attack longsword vs 20', [2], '[2] + 6 bab + 3 str = 11 miss');
    await notes.say('Ann: lose heavy shield');
    await notes.has('Ann', { ac: 16 });
    await notes.say('Ann: lose chain shirt');
    await notes.has('Ann', { ac: 12 });
  });

  it("keep a named weapon's numbers when it is given back", async () => {
    const notes = table(
      [],
      character('name: Cy', 'classes: { fighter: 1 }', 'weapons: { Biter: +4 1d6 }'),
    );
    await notes.say('Cy: lose Biter');
    await notes.say('Cy: gain Biter');
    await notes.writes('Cy: attack Biter vs 20', [2], '[2] + 4 attack = 6 miss');
    assert.deepEqual(await notes.conditions('Cy'), []);
  });

  it('take the place of the old ones when they are found, with their magic', async () => {
    const notes = table();
    await notes.say('Ann: gain +2 longsword');
    await notes.say('Ann: gain +1 full plate');
    await notes.writes(
      'Ann: attack longsword vs 20',
      [2],
      '[2] + 6 bab + 3 str + 2 magic = 13 miss',
    );
    await notes.has('Ann', { ac: 10 + 9 + 2 + 1 });
    assert.deepEqual(await notes.conditions('Ann'), []);
    await notes.say('Ann: lose +2 longsword');
    await notes.writes('Ann: attack longsword vs 20', [2], '[2] + 6 bab + 3 str = 11 miss');
    assert.deepEqual(await notes.problems(), []);
  });
});

describe('Loot', () => {
  for (const [found, term] of [
    ['+1 flaming halberd', '1 magic'],
    ['masterwork halberd', '1 masterwork'],
    ['halberd +1', '1 magic'],
  ]) {
    it(`such as "${found}" can be wielded`, async () => {
      const notes = table();
      await notes.say(`Ann: gain ${found}`);
      await notes.writes(
        'Ann: attack halberd vs 20',
        [2],
        `[2] + 6 bab + 3 str + ${term} = 12 miss {+shield aside for 1 round}`,
      );
    });
  }

  it('is no weapon just because its name ends in one', async () => {
    const notes = table();
    await notes.say('Ann: gain sketch of a halberd');
    await notes.refuses('Ann: attack halberd', /has no halberd/);
  });

  it('is not mistaken for a counter', () =>
    table().refuses('Ann: gain +5 gold', /"adjust gold \+5"/));
});

describe('Counters', () => {
  for (const [request, faces, values] of [
    ['adjust gold -20', [], { gold: 100 }],
    ['adjust Gold by +1d6', [4], { gold: 124 }],
    ['gain 30 gold', [], { gold: 150 }],
    ['gain 5gp', [], { gold: 125 }],
    ['gain 2d6 gold', [3, 4], { gold: 127 }],
    ['lose 1d4+1 gold', [2], { gold: 117 }],
    ['gain 3 silver arrows', [], { 'silver arrows': 3 }],
    ['adjust str +2', [], { str: 18 }],
    ['adjust ac +1', [], { ac: 19, touch: 13 }],
    ['adjust max hp +3', [], { hp: 43, 'max hp': 43 }],
  ]) {
    it(request, async () => {
      const notes = table();
      assert.doesNotMatch(await notes.say(`Ann: ${request}`, ...faces), /^refused/);
      await notes.has('Ann', values);
    });
  }

  it('are not started by a slip of spelling', async () => {
    const notes = table();
    await notes.say('Ann: adjust arrows +20');
    await notes.refuses('Ann: adjust arows -1', /Did you mean "arrows"/);
  });

  it('need a name', () => table().refuses('Ann: gain 2d6', /Say what is counted/));

  it('leave a derived value alone', () =>
    table().refuses('Ann: adjust touch +1', /follows from other values/));
});
