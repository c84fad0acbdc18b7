import assert from 'node:assert/strict';
import { campaign, character, fence } from '../fixture';
import { hero, Table, table } from './party';

const BEAR = character(
  'name: Cave Bear',
  'system: srd',
  'type: Large Animal',
  'size: large',
  'hp: 6d8+24 (51 hp)',
  'ac: 15, touch 10, flat-footed 14',
  'abilities: { str: 26, dex: 12, con: 18 }',
  'weapons: { 2 claws: +11 1d8+8, bite: +6 2d6+4 }',
  'full attack: 2 claws and bite',
);

describe('A druid', () => {
  const druid = (level = 12) =>
    table(
      BEAR,
      hero(
        `druid: ${level}`,
        'str: 10, dex: 10, con: 10, cha: 14',
        'armour: hide',
        'items: [Ring of Protection +2]',
        'weapons: [club]',
      ),
    );

  it('rolls wild empathy, and says what a check is for', async () => {
    assert.match(await druid().plays('Ann: wild empathy +2 honey DC 20 # 4'), /= 20 success/);
    assert.match(await druid().plays('Ann: Survival to track DC 18 # 10'), /= 18 success/);
  });

  it("takes a creature's body and weapons, keeps her hit points, and gives them back", async () => {
    const at = druid();
    await at.plays('Ann: take 20 damage', 'Ann: wild shape into a cave bear');
    await at.has('Ann', {
      str: 26,
      hp: 52,
      'max hp': 60,
      ac: 10 - 1 + 1 + 5,
      'wild shape uses': 3,
    });
    // Base attack 9, Strength 8 and size -1. The bite is secondary.
    assert.deepEqual(
      await at.totals('Ann: full attack Orc # 2,1,2,1,10,1,1'),
      [18, 9, 18, 9, 21, 6],
    );
    await at.plays('Ann: stop wild shape');
    await at.has('Ann', { str: 10, ac: 15 });
  });

  it('is refused a form beyond her level, or no animal', async () => {
    await druid(7).refuses('Ann: wild shape into Cave Bear', /cannot become large/);
    await druid().refuses('Ann: wild shape into Giant', /no animal/);
    assert.match(await druid().plays('Ann: wild shape into a dodo'), /yours to apply/);
  });
});

describe('A monk', () => {
  const monk = (...keys) =>
    table(hero('monk: 7', 'str: 14, wis: 14', 'weapons: [shuriken]', ...keys));

  it('counts five levels higher in a belt', async () => {
    const at = monk("items: [Monk's Belt]");
    await at.has('Ann', { ac: 10 + 2 + 2 });
    assert.deepEqual(await at.totals('Ann: attack unarmed vs Orc # 10,6,6'), [17, 14]);
  });

  it('throws, and stops fighting defensively', async () => {
    const at = monk();
    await at.plays('Ann: fight defensively', 'Ann: stop fighting defensively');
    assert.deepEqual(await at.totals('Ann: throw a shuriken at Orc # 10,2'), [15, 4]);
  });

  it('has a situation after a typed label, unless it is part of the label', async () => {
    assert.deepEqual(
      await monk().totals('Ann: attack unarmed +1 prayer flanking vs Orc # 2'),
      [12],
    );
    assert.deepEqual(await monk().totals('Ann: attack unarmed +2 from flanking vs Orc # 2'), [11]);
  });
});

describe('A bonus to many skills in USE', () => {
  const bard = (...keys) =>
    table(hero('bard: 8', 'cha: 10', 'skills: { Bluff: skilled }', ...keys));

  it('is a rank step where it is magic for some of them', async () => {
    const at = bard('items: [Circlet of Persuasion]');
    assert.deepEqual(await at.totals('Ann: Bluff # 12'), [12 + 8 + 3]);
    assert.deepEqual(await at.totals('Ann: Climb # 12'), [12 + 4]);
    assert.deepEqual(await at.totals('Ann: gain Inspire Competence (Climb)', 'Ann: Climb # 12'), [
      12 + 8,
    ]);
  });

  it('is else named in the hover', async () => {
    const at = bard('items: [Stone of Good Luck]');
    assert.match(
      (await at.forecast('Ann: Climb')).notes.join(),
      /\+1 from Stone of Good Luck is left out/,
    );
  });

  it('keeps the aid of a roll that is made again', async () => {
    const at = table(character('name: Bea', 'classes: { rogue: 2 }'), hero('bard: 8', 'cha: 10'));
    await at.plays('Bea: aid Ann Climb # 15', 'Ann: Climb vs 30 # 5');
    assert.match(await at.plays('  reroll # 6'), /= 12, keep 12 \+ 3 reroll/);
  });
});

describe('Harm', () => {
  const fighter = (...keys) => table(hero('fighter: 6', 'con: 10', ...keys));

  it('may stand in the block', async () => {
    const at = fighter('temporary hp: 5', 'negative levels: 1');
    await at.plays('Ann: take 7 damage');
    await at.has('Ann', { hp: 60 - 5 - 2, 'temporary hp': 0, fort: 4 });
    await at.plays('Ann: lose negative level');
    await at.has('Ann', { 'negative levels': 0, fort: 5 });
  });

  it('of 50 in one blow calls for a save against death', async () => {
    await fighter().plays(
      'Ann: take 49 fire damage',
      'Ghoul: take 60 fire damage',
      'Orc: take 60 damage',
    );
    assert.doesNotMatch(await fighter().plays('Ann: take 50 fire damage # 10'), /is dead/);
    assert.match(await fighter().plays('Ann: take 50 fire damage # 9'), /Ann is dead/);
    await table(
      fence('rules', 'features: { massive damage: {} }'),
      hero('fighter: 6', 'con: 10'),
    ).plays('Ann: take 50 fire damage');
  });

  it('from the incorporeal is stopped by force, and not by steel', async () => {
    const shade = character(
      'name: Shade',
      'system: srd',
      'type: undead (incorporeal)',
      'weapons: { touch: +0 touch 1 }',
    );
    const at = table(
      shade,
      hero('fighter: 6', 'dex: 10', 'shield: heavy steel', 'items: [Bracers of Armor +3]'),
    );
    assert.match(await at.plays('Shade: attack vs Ann # 12'), /miss/);
    assert.match(await at.plays('Shade: attack vs Ann # 13'), /hit/);
    assert.match(await at.plays('Orc: touch attack vs Ann # 5,1'), /hit/);
  });

  it('is regenerated when asked', async () => {
    const at = fighter('regeneration: 5/fire');
    await at.plays('Ann: take 8 damage', 'Ann: regenerate 5');
    await at.has('Ann', { nonlethal: 3 });
    await at.refuses('Orc: regenerate 5', /no regeneration/);
  });

  it('meets resistance and temporary points before Point-buy splits it', async () => {
    const at = new Table(
      campaign('system: pointbuy') +
        character('name: Ann', 'abilities: { con: 12 }', 'vp: 20', 'resist: fire 5'),
    );
    await at.plays('Ann: gain 3 temporary hp', 'Ann: take 14 fire damage split 2 to 1');
    await at.has('Ann', { vp: 16, wp: 10 });
    await at.plays('Ann: gain 3 temporary hp', 'Ann: fall 30 ft # 2,2,5');
    await at.has('Ann', { vp: 15, wp: 5 });
  });
});

describe('The table', () => {
  const at = (...blocks) => table(...blocks, hero('fighter: 6', 'con: 10'));

  it("shows a reminder as its bearer's turn begins", async () => {
    const game = at(fence('rules', 'conditions: { itchy: { remind on turn: It must scratch. } }'));
    assert.match(await game.plays('Ann: gain itchy', 'round'), /Ann: It must scratch/);
  });

  it('asks before a second battle joins one that is paused, and offers a trial', async () => {
    const game = at();
    await game.plays('battle', 'battle', 'Orc: take 5 damage');
    game.write(`${game.text()}\n${fence('roll', 'battle')}`);
    await game.onlyProblem(/Orc is hurt in it/);
    await game.fix('Make this block a trial');
    assert.match(game.text(), /```roll trial\nbattle/);
    assert.deepEqual(await game.problems(), []);
  });

  it('puts a shield aside for a round in which a weapon takes both hands', async () => {
    const game = table(
      hero('fighter: 2', 'str: 10', 'shield: heavy steel', 'weapons: [greatsword, lance]'),
    );
    await game.plays('Ann: attack lance vs Orc # 2');
    await game.has('Ann', { ac: 12 });
    await game.plays('Ann: attack greatsword vs Orc # 2');
    await game.has('Ann', { ac: 10 });
    await game.plays('round');
    await game.has('Ann', { ac: 12 });
  });

  it('rolls a miss chance for nobody', async () => {
    assert.match(await at().plays('miss chance 50% # 50'), /miss$/);
    assert.match(await at().plays('miss chance 50% # 51'), /hit$/);
  });

  it('draws the treasure of a level from the tables in the notes', async () => {
    const grid = (name, first) =>
      `## Treasure 2nd ${name}\n\n| d2 | Result |\n|---|---|\n| 1 | ${first} |\n| 2 | nothing |\n\n`;
    const game = at(grid('Coins', 'a purse'), grid('Items', 'a key'), '## Party\n\n');
    assert.match(await game.plays('treasure CR 2 # 1,1'), /a purse[^]*a key/);
    await game.refuses('treasure CR 3', /Treasure 3rd Coins/);
  });

  it('says that USE has no use for XP', async () => {
    const game = at();
    assert.match(await game.plays('party: award 1200 xp'), /no XP/);
    await game.has('Ann', { advancement: 0 });
  });
});
