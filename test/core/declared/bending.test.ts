import assert from 'node:assert/strict';
import { campaign, character, fence, near, Notes } from '../fixture';

const BLOCKS = {
  use: ['classes: { fighter: 1 }', 'weapons: [club]'],
  tier: [],
  skill20: [],
  pointbuy: [],
  srd: ['hp: 9', 'saves: { fort: +0, ref: +0, will: +0 }'],
  legendary: ['abilities: { str: 4, dex: 4, rea: 4, pre: 4, con: 4 }'],
  '5e': [],
};
const table = (system, ...rules) =>
  new Notes(
    campaign(`system: ${system}`) +
      fence('rules', ...rules) +
      character('name: Ann', ...BLOCKS[system]),
  );

const SANITY = [
  ...[
    'stats:',
    '  grit: 3',
    'values:',
    '  nerve: 20 * grit',
    'pools:',
    '  sanity: { max: nerve, refills: 2 each rest }',
  ],
  ...['checks:', '  sanity: { roll: d100, under: sanity, failure: lose 1d6 sanity }'],
  ...['actions:', '  calm down: { targets: self, after use: gain 1 sanity }'],
  ...['everyone:', '  Shock: { after taking damage: lose 1 sanity }'],
];
const ADVANTAGE = [
  'situations:',
  '  advantage: { rolls: d20 as 2d20kh1 when not disadvantage }',
  '  disadvantage: { rolls: d20 as 2d20kl1 when not advantage }',
];

describe('A rules block bends a system', () => {
  for (const system of Object.keys(BLOCKS))
    it(`with a stat, a value, a pool, a check, an action and a trigger, in ${system}`, async () => {
      const notes = table(system, ...SANITY);
      near(await notes.chance('Ann: d100 vs sanity'), 0.6);
      await notes.say('Ann: d100 vs sanity', 61, 5);
      near(await notes.chance('Ann: sanity'), 0.55);
      await notes.say('Ann: calm down');
      await notes.say('Ann: rest');
      await notes.has('Ann', { sanity: 58, 'max sanity': 60, nerve: 60 });
      notes.write(`${notes.text()}\n${fence('roll', 'Ann: take 1 damage')}`);
      const { text } = (await notes.view()).play({ kind: 'play' }, notes.lineOf('Ann: take 1'), {
        dice: (_, most) => most,
        stamps: (least) => least,
      });
      assert.match(text, /sanity -1/);
    });

  it('with advantage on a check, a save, an attack and initiative', async () => {
    const notes = table('use', ...ADVANTAGE);
    for (const request of [
      'Climb vs 12',
      'Will vs 12',
      'attack club vs 12',
      'Will +1 luck vs 12',
    ]) {
      const plain = await notes.chance(`Ann: ${request}`);
      near(await notes.chance(`Ann: ${request} with advantage`), 1 - (1 - plain) ** 2);
      near(await notes.chance(`Ann: ${request} with disadvantage`), plain ** 2);
      near(await notes.chance(`Ann: ${request} with advantage and disadvantage`), plain);
    }
    assert.match(await notes.say('Ann: initiative with advantage', 3, 9), /\[~3, 9\]/);
    assert.match(await notes.say('Ann: rest with advantage'), /makes no roll/);
  });

  it('but not with advantage on a roll that has no d20', async () => {
    assert.match(
      await table('5e').say('2d6 with advantage'),
      /changes d20, and this roll has none/,
    );
  });

  for (const [system, block, save] of [
    ['srd', 'saves: { will: +3 }', 'Will'],
    ['5e', 'saves: { wis: +3 }', 'Wis save'],
  ])
    it(`with a rule for everyone, on top of a printed total in ${system}`, async () => {
      const notes = new Notes(
        campaign(`system: ${system}`) +
          fence('rules', 'everyone:', '  Grim: { saves: -2 when monster }') +
          character('name: Orc', 'hp: 5', system === '5e' ? 'cr: 1' : '', block),
      );
      near(await notes.chance(`Orc: ${save} vs 12`), 0.5);
    });

  it('with criticals that explode, and no other damage', async () => {
    const notes = table('use', 'everyone:', '  Gore: { rolls: exploding when critical }');
    assert.match(await notes.say('Ann: attack club vs 5', 15, 6), /damage => \[6\] = 6/);
    assert.match(await notes.say('Ann: attack club vs 5', 20, 15, 6, 2, 1), /\[6!, 2, 1\] = 9/);
  });

  it('with a fumble table', async () => {
    const notes = table(
      'use',
      'everyone:',
      '  Fumbling: { after attack: draw Fumbles when natural = 1 }',
    );
    notes.write(
      `## Fumbles\n\n| d2 | Fumble |\n|---|---|\n| 1 | Slips |\n| 2 | Drops it |\n\n${notes.text()}`,
    );
    assert.doesNotMatch(await notes.say('Ann: attack club vs 15', 2), /draw/);
    assert.match(await notes.say('Ann: attack club vs 15', 1, 2), /draw Fumbles .*Drops it/);
  });

  it('with hero points, whose re-roll takes back what the failure cost', async () => {
    const notes = table(
      '5e',
      ...SANITY.slice(0, 6),
      '  hero points: { max: 2, refills: session, rerolls: better }',
      ...SANITY.slice(6, 8),
    );
    await notes.say('Ann: sanity', 90, 4);
    assert.match(await notes.click('Re-roll (hero points', 'Ann: sanity', 7), /keep 7 success/);
    await notes.has('Ann', { sanity: 60, 'hero points': 1 });
    assert.deepEqual(await notes.problems(), []);
    await notes.say('new session');
    await notes.has('Ann', { 'hero points': 2 });
  });

  it("and refuses to take over a system's own number", async () => {
    await table('use', 'pools:', '  hp: 5').onlyProblem(/has its own "hp"/);
  });
});
