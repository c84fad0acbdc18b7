import assert from 'node:assert/strict';
import { character } from '../fixture';
import { table } from './cast';

const beast = (...lines) => table([], character('name: Beast', 'system: srd', ...lines));

describe('Monsters', () => {
  it('mend a point of nonlethal damage an hour for each hit die, if unique', async () => {
    const notes = beast('hp: 4d8+11 (29 hp)', 'unique: true');
    for (const line of ['Beast: take 9 nonlethal damage', 'wait 1 hour']) await notes.say(line);
    await notes.has('Beast', { nonlethal: 9 - 4 });
  });

  it('strike with a weapon by the word before its "of"', async () => {
    const notes = beast('weapons: { heavy mace of disruption: +5 1d8, slam: +1 1d4 }');
    assert.match(await notes.say('Beast: attack mace vs 30', 2), /\[2\] \+ 5 attack = 7 miss/);
  });

  it('have the totals that are printed', async () => {
    const notes = table();
    await notes.has('Ogre', { hp: 29, ac: 16, touch: 8, 'flat-footed': 16, fort: 6, climb: 5 });
    await notes.writes(
      'Ogre: attack greatclub vs Ann',
      [10, 1, 2],
      '[10] + 8 attack = 18 hit',
      '  damage => [1, 2] + 7 = 10 {Ann: hp -10}',
    );
  });

  it('add only what play has changed', async () => {
    const notes = beast(
      'str: 20',
      'dex: 14',
      'ac: 15',
      'saves: { ref: +5 }',
      'feats: [Lightning Reflexes]',
      'weapons: { bite: +7 1d6+5 }',
    );
    await notes.has('Beast', { ref: 5, touch: 12, 'flat-footed': 13 });
    await notes.say('Beast: gain fatigued');
    await notes.has('Beast', { ref: 4, ac: 14 });
    await notes.writes(
      'Beast: attack vs 10',
      [4, 3],
      '[4] + 7 attack - 1 str = 10 hit',
      '  damage => [3] + 5 - 1 str = 7',
    );
  });

  it('use the ability and size for a skill that is not printed', () =>
    beast('size: small', 'dex: 14').writes('Beast: Hide', [5], '[5] + 2 dex + 4 size = 11'));

  it('make the full attack that is printed', async () => {
    const notes = beast(
      'weapons: { 2 claws: +9 1d6+6, bite: +4 1d6+3, club: +11/+6 1d8 }',
      'full attack: 2 claws and bite, or club',
    );
    const totals = async (...said) => (await notes.say(...said)).match(/\d+(?= miss)/g).map(Number);
    assert.deepEqual(await totals('Beast: full attack vs Ann', 2, 2, 2), [11, 11, 6]);
    assert.deepEqual(await totals('Beast: attack club full vs Ann', 2, 2), [13, 8]);
  });

  for (const [request, mend] of [
    ['Beast: Fort vs 10', /saves: \{ fort/],
    ['Ann: attack dagger vs Beast', /ac: 15/],
    ['Beast: attack club', /no attack bonus/],
    ['Beast: roll hp', /no hit dice/],
  ]) {
    it(`say what is missing for "${request}"`, () =>
      beast('weapons: { club: 1d6 }').refuses(request, mend));
  }

  it('keep what a stat block prints after the damage as a note', async () => {
    const notes = beast('weapons:', '  slam: +3 melee (1d4+1 plus 1d6 fire plus energy drain)');
    assert.match((await notes.forecast('Beast: attack')).notes.join(), /brings energy drain/);
    await notes.writes(
      'Beast: attack vs 5',
      [2, 3, 4],
      '[2] + 3 attack = 5 hit',
      '  damage => [3] + 1 + [4] fire = 8',
    );
  });

  it('only count damage when they have no hit points', async () => {
    const notes = beast('unique: true');
    for (const line of [
      'Beast: take 5 damage',
      'round',
      'Beast: take 30 damage',
      'Beast: regain 4',
    ])
      await notes.say(line);
    await notes.has('Beast', { hp: -31, 'max hp': undefined });
    assert.deepEqual(await notes.conditions('Beast'), []);
  });

  it('do not stop an award to a party that they have joined', async () => {
    const notes = table(['party: [Ann, Ogre]']);
    await notes.say('award 1');
    await notes.has('Ann', { advancement: 1 });
  });
});

describe("A monster's hit points", () => {
  for (const [lines, hp] of [
    [['hp: 12'], 12],
    [['hp: 3d8+3'], 16],
    [['hp: 3d8+3 (20 hp)'], 20],
    [['hp: 20', 'hit dice: 3d8+3'], 20],
  ]) {
    it(`are ${hp} for "${lines.join(', ')}"`, () => beast(...lines).has('Beast 3', { hp }));
  }

  it('are rolled for each copy', async () => {
    const notes = table();
    await notes.say('Ogre 1-2: roll hp', 1, 1, 1, 1, 8, 8, 8, 8);
    await notes.has('Ogre 1', { hp: 15 });
    await notes.has('Ogre 2', { hp: 43 });
    await notes.has('Ogre 3', { hp: 29 });
  });

  it('heal by the hit die each night', async () => {
    const notes = table();
    await notes.say('Ogre: take 10 damage');
    await notes.say('Ogre: rest');
    await notes.has('Ogre', { hp: 19 + 4 });
  });
});

describe('Numbered copies', () => {
  it('keep their own wounds', async () => {
    const notes = table();
    await notes.say('Ogre: take 1 damage');
    await notes.say('ogre 2: take 5 damage');
    await notes.has('Ogre 1', { hp: 29 });
    await notes.has('Ogre 2', { hp: 24 });
  });

  it('are the same however the number is typed', async () => {
    const notes = table();
    await notes.say('Ogre2: take 1 damage');
    await notes.say('Ogre 02: take 2 damage');
    await notes.has('Ogre 2', { hp: 29 - 1 - 2 });
  });

  it('are only for monsters', () =>
    table().refuses('Ann 2: Fort vs 10', /Nobody is named "Ann 2"/));

  for (const [lines, hp] of [
    [['end battle'], 9],
    [['end battle', 'new session'], 9],
    [['new session'], 5],
    [['round', 'wait 7 hours'], 5],
    [['round', 'wait 1 day'], 9],
  ]) {
    it(`have ${hp} of 9 after "${lines.join(', ')}", and a unique monster keeps its wounds`, async () => {
      for (const unique of [false, true]) {
        const notes = beast('hp: 9', `unique: ${unique}`);
        for (const line of ['battle', 'Beast: take 4 damage', ...lines]) await notes.say(line);
        await notes.has('Beast', { hp: unique ? 5 : hp });
      }
    });
  }

  it('are whole at a new session with no battle open', async () => {
    const notes = table();
    for (const line of ['Ogre 2: take 4 damage', 'Ogre 2: gain shaken', 'new session'])
      await notes.say(line);
    await notes.has('Ogre 2', { hp: 29, will: 1 });
  });

  it('do not bleed, though a unique monster does', async () => {
    const notes = beast('hp: 9', 'unique: true');
    await notes.say('Beast, Ogre: take 10 damage');
    await notes.say('Ogre: take 20 damage');
    await notes.say('round', 50);
    await notes.has('Beast', { hp: -2 });
    await notes.has('Ogre', { hp: -1 });
  });
});
