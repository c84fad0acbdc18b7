import assert from 'node:assert/strict';
import { hero, itGives, table } from './party';

/** +6 and Strength 18, so +10 to hit. */
const fighter = (weapons, feats = '', ...keys) =>
  hero('fighter: 6', 'str: 18, dex: 10', `weapons: [${weapons}]`, `feats: [${feats}]`, ...keys);

describe('options on an attack', () => {
  const power = (weapon) => fighter(weapon, 'Power Attack');
  const [light, heavy] = ['longsword, short sword', 'longsword, battleaxe'];
  itGives([
    [
      'Power Attack doubles in two hands',
      power('greatsword'),
      'Ann: attack power attack 5 vs Orc # 10,3,3',
      [15, 6 + 6 + 10],
    ],
    [
      'adds once in one',
      power('longsword'),
      'Ann: attack vs Orc power attack 5 # 10,3',
      [15, 3 + 4 + 5],
    ],
    [
      'and nothing with a light weapon',
      power('dagger'),
      'Ann: power attack 5 vs Orc # 10,3',
      [15, 7],
    ],
    [
      'is multiplied by a critical hit',
      power('longsword'),
      'Ann: attack power attack 2 vs Orc # 19,10,3,3',
      [27, 18, 6 + 8 + 4],
    ],
    [
      'doubles for a longsword in two hands',
      power('longsword'),
      'Ann: attack in two hands power attack 2 vs Orc # 10,3',
      [18, 3 + 6 + 4],
    ],
    [
      'is kept up as a stance',
      power('longsword'),
      ['Ann: power attack 3', 'Ann: attack vs Orc # 10,3'],
      [17, 10],
    ],
    [
      'which the next amount replaces',
      power('longsword'),
      ['Ann: power attack 3', 'Ann: power attack 1', 'Ann: attack vs Orc # 10,3'],
      [19, 8],
    ],
    [
      'and a line overrules',
      power('longsword'),
      ['Ann: power attack 3', 'Ann: attack power attack 1 vs Orc # 10,3'],
      [19, 8],
    ],
    [
      'until it is lost',
      power('longsword'),
      ['Ann: power attack 3', 'Ann: lose Power Attack', 'Ann: attack vs Orc # 10,3'],
      [20, 7],
    ],
    [
      'holds for a whole full attack',
      power('longsword'),
      'Ann: full attack power attack 2 vs 30 # 10,10',
      [18, 13],
    ],
    [
      'a charge adds 2, with the first melee weapon',
      fighter('longbow, longsword'),
      'Ann: charge Orc # 10,3',
      [22, 7],
    ],
    ['a lance doubles in a charge', fighter('lance'), 'Ann: charge Orc # 10,3,3', [22, 6 + 8]],
    [
      'and trebles with Spirited Charge',
      fighter('lance', 'Spirited Charge'),
      'Ann: attack lance charge vs Orc # 10,3,3,3',
      [22, 9 + 12],
    ],
    [
      'two weapons, untrained',
      fighter(heavy),
      'Ann: attack longsword and battleaxe vs 30 # 10,10,10',
      [14, 9, 10],
    ],
    [
      'with a light off hand',
      fighter(light),
      'Ann: full attack two weapons vs 30 # 10,10,10',
      [16, 11, 12],
    ],
    [
      'with the feat, unasked',
      fighter(light, 'Two-Weapon Fighting'),
      'Ann: full attack vs 30 # 10,10,10',
      [18, 13, 18],
    ],
    [
      'with the feat and a heavy off hand',
      fighter(heavy, 'Two-Weapon Fighting'),
      'Ann: full attack vs 30 # 10,10,10',
      [16, 11, 16],
    ],
    [
      'with a second off-hand blow',
      fighter(light, 'Two-Weapon Fighting, Improved Two-Weapon Fighting'),
      'Ann: full attack vs 30 # 10,10,10,10',
      [18, 13, 18, 13],
    ],
    [
      'a weapon that is named fights alone',
      fighter(light, 'Two-Weapon Fighting'),
      'Ann: full attack longsword vs 30 # 10,10',
      [20, 15],
    ],
    [
      'the off hand adds half of Strength',
      fighter(light, 'Two-Weapon Fighting'),
      'Ann: attack short sword off-hand vs Orc # 10,3',
      [18, 5],
    ],
    [
      'Rapid Shot adds a shot at -2',
      fighter('longbow', 'Rapid Shot'),
      'Ann: full attack rapid shot vs 30 # 10,10,10',
      [14, 14, 9],
    ],
    [
      'as a stance it leaves a single shot alone',
      fighter('longbow', 'Rapid Shot'),
      ['Ann: gain Rapid Shot', 'Ann: attack vs 30 # 10'],
      [16],
    ],
    [
      'Point Blank Shot needs its word',
      fighter('longbow', 'Point Blank Shot'),
      'Ann: attack point blank vs Orc # 10,3',
      [17, 4],
    ],
    [
      'a composite bow adds no more Strength than its rating',
      fighter('composite longbow (+2 Str)'),
      'Ann: attack vs Orc # 10,3',
      [16, 5],
    ],
    [
      'a cleave is one more blow',
      fighter('longsword', 'Cleave'),
      'Ann: cleave Orc # 10,3',
      [20, 7],
    ],
  ]);

  for (const [request, ac] of [
    ['charge vs 30 # 10', 8],
    ['attack fighting defensively vs 30 # 10', 12],
    ['attack combat expertise 3 vs 30 # 10', 13],
    ['total defense', 14],
  ])
    it(`leaves AC ${ac} until the next round after "${request}"`, async () => {
      const game = table(fighter('longsword', 'Combat Expertise'));
      await game.plays('round', `Ann: ${request}`);
      await game.has('Ann', { ac });
      await game.plays('round');
      await game.has('Ann', { ac: 10 });
    });

  it('keeps a defensive stance up across rounds', async () => {
    const game = table(fighter('longsword'));
    assert.deepEqual(
      await game.totals('Ann: fight defensively', 'round', 'round', 'Ann: attack vs 30 # 10'),
      [16],
    );
    await game.has('Ann', { ac: 12 });
  });

  it('dodges only the foe who is named', async () => {
    const game = table(fighter('longsword', 'Dodge'));
    assert.match(await game.plays('Ann: dodge Orc 2', 'Orc 2: attack vs Ann # 5'), /= 10 miss/);
    assert.match(await game.plays('Orc 1: attack vs Ann # 5,1'), /= 10 hit/);
  });

  it('refuses what the character lacks, or has too little of', async () => {
    const game = table(fighter('longsword, longbow', 'Power Attack'));
    await game.refuses('Ann: cleave Giant', /Ann does not have Cleave/);
    await game.refuses('Ann: attack power attack 7 vs Orc', /6 at most/);
    await game.refuses('Ann: attack power attack vs Orc', /By how much/);
    await game.refuses('Ann: attack longbow charge vs Orc', /only for when the attack is melee/);
    await game.plays('Ann: gain fatigued');
    await game.refuses('Ann: charge Orc', /cannot charge/);
  });

  it('smites once in a full attack', async () => {
    const game = table(hero('paladin: 6', 'str: 10, cha: 14', 'weapons: [longsword]'));
    assert.deepEqual(await game.totals('Ann: full attack smite evil vs Orc # 2,2'), [10, 3]);
    await game.has('Ann', { 'smite evil uses': 1 });
  });
});
