import assert from 'node:assert/strict';
import { withoutBookkeeping } from '../../../src/players/bookkeeping';
import { count, end } from '../../../src/record/effect';
import { evening, page, screen } from './evening';

type Play = Parameters<typeof evening>[number];

describe('What the players see of a loosely worded line', () => {
  const alike: [string, Play[], Play[]][] = [
    ['takes', [['Bo: take 2d6+1 damage', 3, 4]], [['Bo: takes 2d6+1', 3, 4]]],
    ['suffers', [['Bo: take 2d6+1 damage', 3, 4]], [['Bo: suffers 2d6+1 damage', 3, 4]]],
    ['is hit', [['Bo: take 2d6+1 damage', 3, 4]], [['Bo: is hit for 2d6+1', 3, 4]]],
    ['is', ['Bo: gain shaken'], ['Bo: is shaken']],
    ['gains', ["Bo: gain Ogre's Curse"], ["Bo: gains Ogre's Curse"]],
    ['gains, as loot', ['Bo: gain 25 gold'], ['Bo: gains 25 gold']],
    ['loses', ['Bo: lose 3 gold'], ['Bo: loses 3 gold']],
    [
      'heals',
      ['Bo: take 9 damage', ['Bo: regain 1d8', 5]],
      ['Bo: take 9 damage', ['Bo: heals 1d8', 5]],
    ],
    [
      "a foe's own dice",
      ['reveal Ogre', ['Ogre: 2d6 shown', 3, 4]],
      ['reveal Ogre', ['Ogre: rolls 2d6 shown', 3, 4]],
    ],
    [
      'a linked name that is concealed',
      ['reveal Ogre', 'conceal Ogre', 'Ogre: take 15 damage'],
      ['reveal Ogre', 'conceal [[Ogre]]', 'Ogre: take 15 damage'],
    ],
    [
      'conceals',
      ['reveals Ogre', 'conceal Ogre', 'Ogre: take 15 damage'],
      ['reveal Ogre', 'conceals Ogre', 'Ogre: take 15 damage'],
    ],
    ['gives', ['Bo: lose 3 gold'], ['Bo: gives 3 gold to Assassin']],
    ['a linked target', [['Bo: attack vs Ogre', 15, 8]], [['Bo: attack vs [[Ogre]]', 15, 8]]],
  ];
  for (const [form, usual, loose] of alike)
    it(`is what the usual words show: ${form}`, async () => {
      const [first, second] = [await evening(...usual), await evening(...loose)];
      assert.deepEqual(await page(second), await page(first));
      assert.deepEqual(await screen(second), await screen(first));
    });

  for (const remark of ['hidden', 'GM', "don't show the players", 'not for the players'])
    it(`is nothing under the comment ${remark}`, async () => {
      const notes = await evening(['Mira: Spot 15', 9], [`Bo: Climb 15 # ${remark}`, 9]);
      assert.doesNotMatch((await page(notes, 'comments')).join('\n'), /Climb/);
    });

  it('has the damage of a blow that is put in other words', async () => {
    const lines = await page(await evening(['Bo: hits Ogre', 15, 6]));
    assert.match(lines.join('\n'), /^ {2}damage 6 \+ 2 str = 8$/m);
  });

  it('holds none of the dice that hurt a hero', async () => {
    const lines = await page(await evening(['Bo: takes 2d6+1', 3, 4]));
    assert.match(lines.join('\n'), /^Bo takes damage hp −8$/m);
  });
});

describe('What the players see of things that change hands', () => {
  it('is the charges of no wand, and no loot', async () => {
    const notes = await evening(
      'Bo: gain Wand of Sleep (5 charges)',
      'Bo: give wand to Mira',
      'Bo: gain 5 gold',
    );
    const lines = (await page(notes)).join('\n');
    assert.doesNotMatch(lines, /uses/);
    assert.doesNotMatch(lines.split('## Loot')[1], /Mira/);
  });

  it('is what a stock has lost', () => {
    const effects = [end('20 arrows'), count('arrows', 17)];
    assert.deepEqual(withoutBookkeeping(effects), [count('arrows', -3)]);
  });
});
