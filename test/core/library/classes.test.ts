import assert from 'node:assert/strict';
import { campaign, character, fence } from '../fixture';
import { hero, itGives, table, Table } from './party';

const barbarian = (level, ...keys) =>
  hero(`barbarian: ${level}`, 'str: 18, con: 14', 'weapons: [greataxe]', ...keys);
const paladin = (...keys) =>
  hero('paladin: 7', 'str: 16, con: 14, cha: 18', 'weapons: [longsword]', ...keys);
const rogue = (...keys) => hero('rogue: 5', 'dex: 16', 'weapons: [rapier, dagger]', ...keys);
const monk = (level, ...keys) => hero(`monk: ${level}`, 'str: 14, dex: 14, wis: 16', ...keys);

describe('what a class gives by level', () => {
  itGives([
    [
      'rage adds 4 Strength',
      barbarian(7),
      ['Ann: rage', 'Ann: attack vs Orc # 10,6'],
      [10 + 7 + 6, 6 + 9],
    ],
    [
      'greater rage adds 6',
      barbarian(11),
      ['Ann: rage', 'Ann: attack vs Orc # 10,6'],
      [10 + 11 + 7, 6 + 10],
    ],
    ['mighty rage adds 4 to Will', barbarian(20), ['Ann: rage', 'Ann: Will # 10'], [10 + 6 + 4]],
    ['trap sense holds against a trap', barbarian(7), 'Ann: Ref vs trap DC 20 # 10', [10 + 2 + 2]],
    ['and not otherwise', barbarian(7), 'Ann: Ref vs 20 # 10', [10 + 2]],
    ['Divine Grace needs no listing', paladin(), 'Ann: Fort # 10', [10 + 5 + 2 + 4]],
    ['and counts once when listed', paladin('features: [Divine Grace]'), 'Ann: Fort # 10', [21]],
    [
      'a dwarf adds 2 against poison',
      paladin('race: dwarf'),
      'Ann: Fort vs poison DC 19 # 10',
      [23],
    ],
    [
      'a dwarf adds 1 against orcs',
      paladin('race: dwarf'),
      'Ann: attack vs Orc # 2',
      [2 + 7 + 3 + 1],
    ],
    [
      'a smite adds Charisma and the level',
      paladin(),
      'Ann: smite evil vs Orc # 10,4',
      [10 + 10 + 4, 4 + 3 + 7],
    ],
    ['and nothing on someone not evil', paladin(), 'Ann: smite evil vs Giant # 10,4', [20, 7]],
    [
      'sneak attack comes with a flank',
      rogue(),
      'Ann: attack vs Orc flanking # 10,4,1,2,3',
      [10 + 3 + 2, 4 + 6],
    ],
    ['and on the flat-footed', rogue(), 'Ann: attack flat-footed vs Orc # 11,4,1,2,3', [14, 10]],
    ['and not otherwise', rogue(), 'Ann: attack vs Orc # 12,4', [15, 4]],
    [
      'its dice are not multiplied',
      rogue(),
      'Ann: attack flanking vs Orc # 19,19,4,4,1,2,3',
      [24, 24, 8 + 6],
    ],
    [
      'typed sneak dice replace it',
      rogue(),
      'Ann: attack +2 flanking damage +3d6 sneak vs Orc # 10,4,1,2,3',
      [15, 10],
    ],
    [
      'more dice that are listed count',
      rogue('features: [Sneak Attack +4d6]'),
      'Ann: sneak attack Orc # 12,4,1,1,1,1',
      [15, 8],
    ],
    [
      'a halfling throws at +1',
      rogue('race: halfling'),
      'Ann: attack dagger thrown vs 30 # 10',
      [10 + 3 + 3 + 1 + 1],
    ],
    [
      'a halfling resists fear',
      rogue('race: halfling'),
      'Ann: Will vs fear DC 14 # 10',
      [10 + 1 + 2],
    ],
    [
      'a favoured enemy takes 2 more',
      hero('ranger: 2', 'str: 10', 'weapons: [longsword]', 'features: [Favored Enemy (undead)]'),
      'Ann: attack vs Ghoul # 15,4',
      [17, 6],
    ],
    ['a monk of level 8 strikes for 1d10', monk(8), 'Ann: attack vs Orc # 10,10', [18, 12]],
    ['a flurry at level 4 is two blows at -2', monk(4), 'Ann: flurry vs 30 # 10,10', [13, 13]],
    [
      'and at level 12 is +9/+9/+9/+4',
      monk(12),
      'Ann: flurry of blows vs 30 # 10,10,10,10',
      [21, 21, 21, 16],
    ],
    [
      'a wizard swings a longsword at -4',
      hero('wizard: 2', 'str: 10', 'weapons: [longsword]'),
      'Ann: attack vs 30 # 10',
      [7],
    ],
    [
      'unless she is an elf',
      hero('wizard: 2', 'str: 10', 'race: elf', 'weapons: [longsword]'),
      'Ann: attack vs 30 # 10',
      [11],
    ],
    [
      'armour that is not trained for hampers a blow',
      hero('wizard: 2', 'str: 10', 'armour: chainmail', 'weapons: [club]'),
      'Ann: attack vs 30 # 10',
      [6],
    ],
    [
      'a combat style gives its feats',
      hero('ranger: 6', 'dex: 10', 'weapons: [longbow]', 'features: [Combat Style (archery)]'),
      'Ann: rapid shot vs 30 # 10,10,10',
      [14, 14, 9],
    ],
  ]);

  it('counts rages by the day, and tires the barbarian for the battle', async () => {
    const game = table(barbarian(4));
    assert.match(await game.plays('battle', 'Ann: rage'), /for 7 rounds/);
    await game.has('Ann', { str: 22, hp: 68, ac: 8, 'rage uses': 1 });
    await game.refuses('Ann: rage', /has Rage already/);
    await game.plays('Ann: lose rage');
    await game.has('Ann', { str: 16, hp: 60 });
    await game.plays('end battle', 'Ann: rage', 'wait 1 hour');
    await game.has('Ann', { str: 18, 'rage uses': 0 });
    await game.refuses('Ann: rage', /no use of Rage left today/);
    await game.plays('rest');
    await game.has('Ann', { 'rage uses': 2 });
  });

  it('gives a monk Wisdom to AC only out of armour', async () => {
    await table(monk(10)).has('Ann', { ac: 10 + 2 + 3 + 2, touch: 17, 'flat-footed': 15 });
    await table(monk(10, 'armour: leather')).has('Ann', { ac: 14 });
  });

  it('lays on hands from a pool, and burns the undead with them', async () => {
    const game = table(paladin());
    await game.plays(
      'Ann: take 20 damage',
      'Ann: lay on hands Ann 10',
      'Ann: lay on hands 5 on Ghoul # 10',
    );
    await game.has('Ann', { hp: 50, 'lay on hands uses': 28 - 15 });
    await game.has('Ghoul', { hp: 95 });
    await game.refuses('Ann: lay on hands 14', /only 13/);
    await game.refuses('Ann: lay on hands', /How much/);
  });

  it('inspires the party from the one pool of music, until the battle ends', async () => {
    const game = table(hero('bard: 8', 'str: 10', 'weapons: [rapier]'));
    assert.deepEqual(
      await game.totals('battle', 'Ann: inspire courage', 'Ann: attack vs Orc # 10,3'),
      [18, 5],
    );
    await game.has('Ann', { 'bardic music uses': 7 });
    assert.deepEqual(await game.totals('end battle', 'Ann: attack vs 30 # 10'), [16]);
  });

  it('stuns with a fist, after a failed save at 10 + half the level + Wisdom', async () => {
    const game = table(monk(8, 'feats: [Stunning Fist]'));
    assert.match(
      await game.plays('Ann: stunning fist vs Orc # 10,5,14'),
      /Fort vs Ann's Stunning Fist DC 17/,
    );
    assert.deepEqual(await game.conditions('Orc'), ['stunned']);
    await game.has('Ann', { 'stunning fist uses': 7 });
  });

  it("gives a GM's own class its features", async () => {
    const game = table(
      fence(
        'rules',
        'classes:',
        '  warden: { hit die: d8, bab: fast }',
        'class levels:',
        '  warden: { at warden 2: Divine Grace }',
      ),
      hero('warden: 2', 'cha: 14'),
    );
    assert.deepEqual(await game.totals('Ann: Fort # 10'), [12]);
  });

  it('gives Tier features by class level, and Skill20 only those that are listed', async () => {
    const tier = new Table(
      campaign('system: tier') +
        character('name: Ann', 'tier: 3', 'classes: { paladin: 2 }', 'abilities: { cha: 16 }'),
    );
    assert.deepEqual(await tier.totals('Ann: Ref # 10'), [10 + 1 + 3]);
    const skill20 = (...keys) =>
      new Table(
        campaign('system: skill20') + character('name: Ann', 'abilities: { cha: 16 }', ...keys),
      );
    const [plain] = await skill20().totals('Ann: Ref # 10');
    assert.deepEqual(await skill20('features: [Divine Grace]').totals('Ann: Ref # 10'), [
      plain + 3,
    ]);
  });
});
