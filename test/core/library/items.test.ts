import assert from 'node:assert/strict';
import { campaign, character } from '../fixture';
import { hero, itGives, table, Table } from './party';

const fighter = (...keys) => hero('fighter: 6', 'str: 14, dex: 20', ...keys);
const armed = (weapon) => fighter(`weapons: [${weapon}]`);

describe('items', () => {
  for (const [keys, values] of [
    [['items: [Belt of Giant Strength +4, Gauntlets of Ogre Power]'], { str: 18 }],
    [['items: [Cloak of Resistance +2, +1 Ring of Protection]'], { will: 4, ac: 16, touch: 16 }],
    [['items: [Ring of Protection +1, Ring of Protection +3]'], { ac: 18 }],
    [
      ['items: [Amulet of Natural Armor +2, Bracers of Armor +3]', 'armour: leather'],
      { ac: 20, touch: 15 },
    ],
    [['armour: +1 mithral shirt'], { ac: 20 }],
    [['armour: mithral full plate'], { ac: 21 }],
    [['armour: elven chain'], { ac: 19 }],
    [['armour: +1 leather of spell resistance 15'], { sr: 15 }],
    [['items: [Stone of Good Luck]'], { fort: 6 }],
  ])
    it(`gives ${JSON.stringify(values)} for ${keys.join(' and ')}`, async () => {
      const game = table(fighter(...keys));
      await game.has('Ann', values);
      assert.deepEqual(await game.problems(), []);
    });

  itGives([
    [
      'a burst adds a die for each step of the multiplier',
      armed('+1 flaming burst battleaxe'),
      'Ann: attack vs Orc # 20,10,1,1,1,2,5,5',
      [29, 19, 3 + 9 + 2 + 10],
    ],
    [
      'a bane adds 2 and 2d6 against its kind',
      armed('+1 undead bane longsword'),
      'Ann: attack vs Ghoul # 10,4,1,1',
      [21, 4 + 2 + 1 + 2 + 2],
    ],
    [
      'and nothing against another',
      armed('+1 undead bane longsword'),
      'Ann: attack vs Orc # 10,4',
      [19, 7],
    ],
    [
      'speed adds a blow',
      armed('+1 longsword of speed'),
      'Ann: full attack vs 40 # 10,10,10',
      [19, 19, 14],
    ],
    [
      'a famous sword is what the SRD says',
      armed('Frost Brand'),
      'Ann: attack vs Orc # 10,3,3,2',
      [21, 6 + 3 + 3 + 2],
    ],
  ]);

  it('applies an item from when it is gained until it is lost', async () => {
    const game = table(fighter());
    await game.plays('Ann: gain Ring of Protection +2');
    await game.has('Ann', { ac: 17 });
    await game.plays('Ann: lose Ring of Protection');
    await game.has('Ann', { ac: 15 });
    await game.refuses('Ann: gain Cloak of Resistence +2', /Cloak of Resistance \+2/);
  });

  it('wounds, and hurts whoever swings a vicious blade', async () => {
    const game = table(armed('+1 wounding dagger, +1 vicious longsword'));
    await game.plays(
      'Ann: attack dagger vs Orc # 10,1',
      'Ann: attack longsword vs Giant # 10,1,1,1,4',
    );
    await game.has('Orc', { con: 13 });
    await game.has('Ann', { hp: 56 });
  });

  it('lessens blows in adamantine and in warded armour', async () => {
    const game = table(fighter('armour: +1 adamantine breastplate of improved fire resistance'));
    await game.plays('Ann: take 10 slashing damage', 'Ann: take 25 fire damage');
    await game.has('Ann', { hp: 60 - 8 - 5 });
  });

  it('spends charges, which no rest gives back', async () => {
    const game = table(fighter('items: [Ring of the Ram (10 charges)]'));
    await game.plays('Ann: use Ring of the Ram 3 on Orc # 1,2,3', 'Ann: rest');
    await game.has('Ann', { 'ring of the ram uses': 7 });
    await game.has('Orc', { hp: 94 });
  });

  it("is a rank step in USE, and the SRD's bonus elsewhere", async () => {
    const cloak = 'items: [Cloak of Elvenkind]';
    const skilled = await table(fighter('skills: { Hide: skilled }')).totals('Ann: Hide # 10');
    assert.deepEqual(await table(fighter(cloak)).totals('Ann: Hide # 10'), skilled);
    const game = new Table(
      campaign('system: skill20') + character('name: Ann', 'abilities: { dex: 10 }', cloak),
    );
    assert.deepEqual(await game.totals('Ann: Hide # 10'), [15]);
  });

  it("lets the campaign's own item stand in place of the built-in", async () => {
    const own = campaign('system: use', 'items:', '  Stone of Good Luck: { will: +3 }');
    await new Table(own + fighter('items: [Stone of Good Luck]')).has('Ann', {
      will: 2 + 3,
      fort: 5,
    });
  });

  it('counts gp as the gold that the block has', async () => {
    const game = table(fighter('gold: 100'));
    await game.plays('Ann: gain 400 gp', 'Ann: lose 50 gold pieces');
    await game.has('Ann', { gold: 450, gp: undefined });
  });
});
