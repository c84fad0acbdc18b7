import assert from 'node:assert/strict';
import { tokenize } from './tokenize';

const DICE = 'support.function.dice';

describe('grammar: fences', () => {
  const live = {
    backticks: ['```roll', '2d6', '```'],
    tildes: ['~~~roll', '2d6', '~~~'],
    'any letter case': ['``` ROLL', '2d6', '```'],
    'a longer closing fence': ['```roll', '2d6', '`````'],
    'a shorter fence inside': ['````roll', '```', '2d6', '````'],
    'the other kind of fence inside': ['```roll', '~~~', '2d6', '```'],
    'right after a paragraph': ['The bridge sways.', '```roll', '2d6', '```'],
    'a callout': ['> [!note]', '> ```roll', '> 2d6', '> ```'],
    'a list': ['- The bridge', '  ```roll', '  2d6', '  ```'],
    'a numbered list': ['1. The bridge', '', '   ```roll', '   2d6', '   ```'],
    'the line of a bullet': ['- ```roll', '  2d6', '  ```'],
    'a list in a quote': ['> - The bridge', '>   ```roll', '>   2d6', '>   ```'],
    'a quote that ends before its fence does': ['> ```roll', '> 2d6'],
    'a character': ['```Character', 'weapons: { club: 2d6 }', '```'],
    'rules in a callout': ['> ```Rules', '> items:', '>   Torch: { damage: +2d6 }', '> ```'],
    'a system': ['```system', 'checks:', '  Dare: { roll: 2d6 }', '```'],
    'a system in a callout': ['> ~~~System', '> attack: { roll: 2d6 }', '> ~~~'],
    'a campaign': ['~~~campaign', 'options: { fall: 2d6 }', '~~~'],
  };
  for (const [name, lines] of Object.entries(live)) {
    it(`colours the block, and stops at its end: ${name}`, async () => {
      const texts = await tokenize(...lines, '', '# After 1d4');
      assert.deepEqual(texts(DICE), ['2d6']);
      assert.deepEqual(texts('entity.name.section'), ['After 1d4']);
    });
  }

  const inert = {
    prose: ['Roll 2d6.'],
    'another language': ['```rollup', '2d6', '```'],
    'an example in a longer fence': ['````', '```roll', '2d6', '```', '````'],
    'an example in a Markdown fence': ['````markdown', '```roll', '2d6', '```', '````'],
    'an example in indented code': ['    ```roll', '    2d6', '    ```'],
    'inline code': ['```roll 1d4``` and', '2d6'],
  };
  for (const [name, lines] of Object.entries(inert)) {
    it(`leaves alone ${name}`, async () => {
      assert.deepEqual((await tokenize(...lines))(DICE), []);
    });
  }

  for (const margin of ['', '> ']) {
    it(`colours the headings, names, keys and tests of rules after "${margin}"`, async () => {
      const lines = [
        '```rules',
        'system: tier',
        'weapon properties:',
        '  Hit and Run: { damage: +1d6 when flanking or not prone, about: fast and loose }',
        '  Rage: # loud',
        '    ac: -2 when hp < 5 and raging',
        '    remind: Not when asleep.',
        '```',
      ];
      const texts = await tokenize(...lines.map((line) => margin + line));
      assert.deepEqual(texts('keyword.control.heading'), ['weapon properties']);
      assert.deepEqual(texts('entity.name.type'), ['Hit and Run', 'Rage']);
      assert.deepEqual(texts('entity.name.tag'), ['system', 'damage', 'about', 'ac', 'remind']);
      assert.deepEqual(texts('keyword.control.test'), ['when', 'or', 'not', 'when', 'and']);
      assert.deepEqual(texts(DICE), ['1d6']);
      assert.deepEqual(texts('comment'), ['# loud']);
    });
  }

  it('colours the keys, numbers and comments of a character', async () => {
    const texts = await tokenize(
      '```character',
      "name: D'Arcy O'Hara # the bard",
      'skills: { Move Silently: +5, Spot: "keen: very" }',
      '```',
    );
    assert.deepEqual(texts('entity.name.tag'), ['name', 'skills', 'Move Silently', 'Spot']);
    assert.deepEqual(texts('constant.numeric'), ['5']);
    assert.deepEqual(texts('string'), ['"keen: very"']);
    assert.deepEqual(texts('comment'), ['# the bard']);
  });
});
