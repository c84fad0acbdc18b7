import assert from 'node:assert/strict';
import * as party from '../library/party';
import { character } from '../fixture';
import { monster, ring } from './cast';

const undead = (name, dice, ...lines) =>
  monster(name, 'type: undead', `hp: ${dice}d12 (${6 * dice} hp)`, 'ac: 13', ...lines);

const crypt = (classes = 'cleric: 4', ...lines) =>
  ring(
    character('name: Di', `classes: { ${classes} }`, 'abilities: { cha: 12 }', ...lines),
    undead('Skeleton', 1),
    undead('Wight', 4),
    undead('Ghoul', 2, 'qualities: +2 turn resistance'),
    undead('Mummy', 8),
  );

describe('Turning', () => {
  for (const [face, reach] of [
    [1, 2],
    [2, 2],
    [3, 3],
    [5, 3],
    [6, 4],
    [9, 5],
    [11, 5],
    [12, 6],
    [15, 7],
    [18, 8],
    [20, 8],
  ])
    it(`reaches ${reach} Hit Dice at level 5 with a check of ${face + 1}`, async () => {
      assert.match(
        await crypt('cleric: 5').say('Di: turning', face),
        new RegExp(`up to ${reach} Hit Dice`),
      );
    });

  it('destroys the weak, turns the nearest, and runs out', async () => {
    const notes = crypt();
    // 2 + 3 + 4 + 1 is ten Hit Dice: two skeletons, the ghoul's four and one wight.
    const played = await notes.say(
      'Di: turn undead vs Skeleton 1-2, Mummy, Troll, Ghoul, Wight 1-2',
      10,
      2,
      3,
    );
    assert.match(
      played,
      /too strong: Mummy; not undead: Troll; turned: Ghoul and Wight 1; too many: Wight 2/,
    );
    assert.match(played, /Wight 1: \+turned for 10 rounds/);
    assert.ok((await notes.conditions('Skeleton 2')).includes('destroyed'));
    await notes.has('Di', { 'turn undead uses': 3 });
    await notes.say('Di: turn undead Wight 1-2', 10, 1, 1);
    assert.deepEqual(await notes.conditions('Wight 2'), ['turned']);
  });

  it('rolls no damage when it reaches nobody, until a re-roll does', async () => {
    const notes = crypt();
    assert.match(await notes.say('Di: turn undead vs Wight', 8), /= 9 failure .*too strong/);
    assert.match(await notes.say('  reroll', 9, 1, 1), /Wight: \+turned/);
    await notes.has('Di', { 'turn undead uses': 3 });
  });

  it('counts a re-rolled damage once', async () => {
    const notes = crypt();
    await notes.say('Di: turn undead vs Wight 1-4', 10, 1, 1);
    await notes.say('  reroll', 2, 2);
    assert.deepEqual(await notes.conditions('Wight 2'), ['turned']);
    assert.deepEqual(await notes.conditions('Wight 3'), []);
  });

  it('is three levels lower for a paladin, and one higher with Improved Turning', async () => {
    assert.match(
      await crypt('paladin: 7').say('Di: turning damage', 1, 1),
      /\+ 4 level \+ 1 cha = 7/,
    );
    assert.match(
      await crypt('cleric: 4', 'feats: [Improved Turning]').say('Di: turning damage', 1, 1),
      /5 level/,
    );
    await crypt('paladin: 3').refuses('Di: turn undead', /cannot turn/);
  });

  it('is used up', async () => {
    const notes = crypt();
    for (let use = 0; use < 4; use++) await notes.say('Di: turning', 10);
    await notes.refuses('Di: turn undead vs Wight', /no use/);
  });

  it('keeps greater turning for the Sun domain', async () => {
    const cleric = (domains) =>
      party.table(party.hero('cleric: 7', 'cha: 10', `domains: [${domains}]`));
    await cleric('War, Law').refuses('Ann: greater turning vs Ghoul', /needs the Sun domain/);
    await cleric('Sun, Law').has('Ann', { 'greater turning uses': 1 });
  });

  it('destroys with a greater turning, once a day', async () => {
    const notes = crypt();
    assert.match(await notes.say('Di: greater turning vs Wight', 10, 1, 1), /Wight is destroyed/);
    await notes.refuses('Di: greater turning vs Ghoul', /no use of Greater Turning/);
  });

  it('rebukes and commands for an evil cleric', async () => {
    const notes = crypt('cleric: 4', 'alignment: LE');
    assert.match(
      await notes.say('Di: turn undead vs Skeleton, Wight', 10, 1, 1),
      /commanded: Skeleton; rebuked: Wight/,
    );
    await notes.refuses('Wight: str vs 10', /rebuked/);
  });

  it('has a synergy where there are ranks', async () => {
    const notes = ring(
      character(
        'name: Ulf',
        'system: pointbuy',
        'features: [Turn Undead]',
        'skills: { Knowledge (religion): 5 }',
      ),
    );
    assert.match(await notes.say('Ulf: turning', 10), /\+ 2 synergy = 12/);
  });
});
