import assert from 'node:assert/strict';
import { campaign, Notes } from '../fixture';
import { ann, withAnn } from './heroes';

describe('USE upgrades', () => {
  for (const [names, each] of [
    ['bard ranger rogue expert', 3],
    [
      'barbarian cleric druid fighter monk paladin sorcerer wizard adept aristocrat commoner warrior',
      2,
    ],
  ]) {
    it(`come at ${each} a level, the first included, for ${names}`, async () => {
      for (const name of names.split(' '))
        await withAnn(`${name}: 4`).has('Ann', { 'upgrades earned': 4 * each });
    });
  }

  for (const [why, more, earned] of [
    ["a cleric with Intelligence +1, as the old rules' 3 ranks", ['abilities: { int: 12 }'], 3],
    ['Intelligence +3', ['abilities: { int: 16 }'], 5],
    ['Intelligence -1', ['abilities: { int: 8 }'], 1],
    ['Intelligence -4, never below none', ['abilities: { int: 3 }'], 0],
    ['a human', ['race: human'], 3],
    ['a dull human, whose racial upgrade is safe', ['race: human', 'abilities: { int: 3 }'], 1],
    ['Skillful', ['feats: [Skillful]'], 4],
    ['Skillful twice', ['race: human', 'feats: [Skillful, Skillful]'], 7],
  ]) {
    it(`are ${earned} at level 1 for ${why}`, async () => {
      const notes = withAnn('cleric: 1', ...more);
      await notes.has('Ann', { 'upgrades earned': earned });
      assert.deepEqual(await notes.problems(), []);
    });
  }

  it('are lost to a dull wit at first level only, and not gained from a spell', async () => {
    const notes = new Notes(
      campaign('spells:', '  Cunning: { int: +12 }') + ann('cleric: 3', 'abilities: { int: 3 }'),
    );
    await notes.say('Ann: gain Cunning');
    await notes.has('Ann', { int: 15, 'upgrades earned': 4 });
  });

  it("follow a class's own figure", async () => {
    const notes = new Notes(campaign('classes:', '  monk: { upgrades: 2 }') + ann('monk: 2'));
    await notes.has('Ann', { 'upgrades earned': 6 });
    assert.deepEqual(await notes.problems(), []);
  });

  it('go to a new speciality, by any request that takes skills', async () => {
    const notes = withAnn('rogue: 2', 'advancement: 3');
    await notes.say('Ann: upgrade Profession (cook)');
    await notes.say('Ann: elo skills Perform (drum), Hide');
    await notes.say('Ann: level up skills Profession (sailor) feat Run', 3);
    await notes.has('Ann', {
      'profession (cook)': 'skilled',
      'perform (drum)': 'skilled',
      'profession (sailor)': 'skilled',
      hide: 'skilled',
      level: 3,
    });
    assert.match(await notes.say('Ann: Perform (drum)', 5, 2), /elo rerolls -1/);
    assert.match(await notes.say('Ann: upgrade Spto'), /"Spto" is not a skill.*Spot/);
    assert.deepEqual(await notes.problems(), []);
  });

  it('may be spent later, up to Expert and within the budget', async () => {
    const notes = withAnn('fighter: 1');
    assert.match(
      await notes.say('Ann: upgrade Climb, Climb, Climb'),
      /cannot go past Expert in Climb/,
    );
    assert.match(await notes.say('Ann: upgrade Climb, Climb'), /Climb untrained -> expert/);
    assert.match(await notes.say('Ann: upgrade Swim'), /3 upgrades spent, 2 earned/);
    assert.deepEqual(await notes.problems(), []);
  });
});

describe('USE races', () => {
  for (const [race, values] of [
    ['elf', { listen: 'skilled', search: 'skilled', spot: 'skilled', hide: 'untrained' }],
    [
      'halfling',
      {
        climb: 'skilled',
        jump: 'skilled',
        listen: 'skilled',
        'move silently': 'skilled',
        hide: 'skilled',
      },
    ],
    [
      'gnome',
      {
        listen: 'skilled',
        hide: 'skilled',
        'craft (alchemy)': 'skilled',
        'craft (poison)': 'untrained',
      },
    ],
    [
      'half-elf',
      { diplomacy: 'skilled', spot: 'untrained', 'spot rerolls': 1, 'listen rerolls': 1 },
    ],
    [
      'dwarf',
      { search: 'untrained', 'search rerolls': 1, 'appraise rerolls': 1, 'craft rerolls': 1 },
    ],
    ['half-orc', { 'save rerolls': 0, 'upgrades earned': 2 }],
  ]) {
    it(`turn a ${race}'s bonuses into upgrades and re-rolls, at no cost`, () =>
      withAnn('fighter: 1', `race: ${race}`).has('Ann', { ...values, 'upgrades spent': 0 }));
  }

  it('are included in a listed rank', () =>
    withAnn('rogue: 1', 'race: elf', 'skills: { Spot: expert, Listen: skilled }').has('Ann', {
      spot: 'expert',
      listen: 'skilled',
      'upgrades spent': 1,
    }));
});

describe('an illegal USE build', () => {
  const experts = (...skills) =>
    `skills: { ${skills.map((skill) => `${skill}: expert`).join(', ')} }`;
  for (const [classes, more, warning] of [
    [
      'rogue: 4',
      [experts('Hide', 'Spot', 'Listen', 'Climb', 'Jump', 'Swim', 'Bluff')],
      /14 upgrades spent, 12 earned \(4 for levels \+ 8 for rogue\)/,
    ],
    [
      'fighter: 1',
      [experts('Climb'), 'abilities: { int: 8 }'],
      /2 upgrades spent, 1 earned \(1 for levels \+ 1 for fighter - 1 for Intelligence\)/,
    ],
    [
      'fighter: 1',
      [experts('Hide')],
      /2 upgrades spent outside the class skills \(Hide\), 1 earned for any skill/,
    ],
    [
      'fighter: 1',
      ['skills: { Hide: skilled }', 'abilities: { int: 8 }'],
      /outside the class skills \(Hide\), 0 earned/,
    ],
    [
      'fighter: 1',
      ['feats: [Skill Focus (Hide)]'],
      /USE has no Skill Focus: the Skillful feat takes its place/,
    ],
    ['fighter: 1', ['feats: [Alertness]'], /USE has no Alertness/],
    [
      'fighter: 2',
      ['feats: [Skillful, Skillful]'],
      /Skillful is taken 2 times, and level 2 has 1 feat/,
    ],
    ['fighter: 1', ['feats: [Mounted Combat]'], /Ride/],
    [
      'fighter: 1',
      ['languages: [Orc]'],
      /1 language slot filled, 0 earned \(0 for Intelligence \+ 0 for Speak Language\)/,
    ],
    ['wizard: 1', ['abilities: { int: 12 }', 'languages: [Draconic]'], /a wizard who cannot read/],
    ['fighter: 1', ['level: 3'], /The classes come to level 1/],
  ]) {
    it(`gets a warning, and plays: ${classes}; ${more.join('; ')}`, async () => {
      const notes = withAnn(classes, ...more);
      await notes.onlyProblem(new RegExp(`^warning .*${warning.source}`));
      assert.match(await notes.say('Ann: Swim', 10), /=> \[10\]/);
    });
  }

  it('is not one whose class upgrades fit only one way round', async () => {
    const skills = 'skills: { Climb: skilled, Ride: skilled, Hide: skilled, Heal: expert }';
    assert.deepEqual(await withAnn('fighter: 1, rogue: 1', skills).problems(), []);
  });

  it('is not one whose Skilled rank stands for the ranks that a feat needs', async () => {
    const notes = withAnn('fighter: 1', 'skills: { Ride: skilled }', 'feats: [Mounted Combat]');
    assert.deepEqual(await notes.problems(), []);
  });
});
