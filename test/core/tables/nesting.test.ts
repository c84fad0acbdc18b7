import assert from 'node:assert/strict';
import { Notes } from '../fixture';
import { drawn, GEMS, html, pipes } from './tables';

const loot = (result) =>
  new Notes(`${GEMS}## Loot\n\n${pipes('d2 | Find', `1 | ${result}`, '2 | Dust')}^loot\n`);

describe('Dice and tables in a result', () => {
  it('follow as steps, in the order of the sentence', async () => {
    const notes = loot('`dice: [[#^gems]]\\|Gem` and `dice: 2d6!` gp');
    assert.equal(
      await notes.say('draw Loot', 1, 4, 2, 3),
      [
        'draw Loot => [1] = 1 "[Gems] and 2d6! gp"',
        '  draw Gems|Gem => [4] = 4 "Ruby"',
        '  2d6!{1} gp => [2, 3] gp = 5',
      ].join('\n'),
    );
    assert.deepEqual(await notes.problems(), []);
  });

  it('take the arithmetic that stands just outside a span', async () => {
    const notes = loot('`dice: 1d4+1`x100 yards, `dice: 1d6`-1 eggs, `dice: 1d4` - 2 at most');
    assert.match(
      await notes.say('draw Loot', 1, 2, 4, 3),
      /"1d4\+1x100 yards, 1d6-1 eggs, 1d4 - 2 at most"\n.* = 300\n.* = 3\n.* = 3$/,
    );
  });

  it('make a line for each of several draws', async () => {
    const text = await loot('`dice: 2[[#^gems]]\\|Gem`').say('draw Loot', 1, 1, 4);
    assert.match(text, /"\[2 from Gems\]"\n.*"Agate"\n.*"Ruby"$/);
  });

  it('are rolled once where a book prints them twice', async () => {
    const text = await loot('`dice:1d4\\|avg` (`1d4`) rats').say('draw Loot', 1, 3);
    assert.match(text, /"1d4 rats"\n.* = 3$/);
  });

  it('say which link leads nowhere', async () => {
    assert.match(
      (await drawn(loot('`dice: [[Gone^x]]`'), 'draw Loot', 1))[0],
      /No note is named "Gone"/,
    );
  });

  it('are refused and marked when they go round in a circle with no way out', async () => {
    const notes = loot('`dice: [[#^gems]]`');
    notes.write(
      notes
        .text()
        .replace(/Ruby|Agate|Dust/g, (word) =>
          word === 'Dust' ? '[[#Gems]]' : '`dice: [[#^loot]]`',
        ),
    );
    assert.match(await notes.say('draw Loot'), /never end: Loot → Gems → Loot/);
    const problems = await notes.problems();
    assert.equal(problems.filter((each) => each.startsWith('warning table-cycle')).length, 2);
  });

  for (const [how, indent] of [
    ['indented', '&nbsp;&nbsp;'],
    ['counted from the start again', ''],
  ]) {
    it(`include the rows under it, ${how}`, async () => {
      const rows = [
        '01–40|Tools, roll d%:',
        `${indent}01–50|Saw`,
        `${indent}51–100|Awl`,
        '41–100|Food',
      ];
      const notes = new Notes(`# Gear\n${html('d%|Item', ...rows)}`);
      assert.deepEqual(await notes.problems(), []);
      assert.deepEqual(await drawn(notes, 'draw Gear', 40, 51), ['Tools, roll d%:', 'Awl']);
      assert.deepEqual(await drawn(notes, 'draw Gear', 51), ['Food']);
    });
  }

  it('go several tables deep, and under the last row', async () => {
    const rows = [
      '1-3|Arms',
      '1-5|Club',
      '6|Bow',
      '1-2|Short',
      '3-6|Long',
      '4-6|Food',
      '1|Figs',
      '2-6|Oats',
    ];
    const notes = new Notes(`# Gear\n${html('d6|Item', ...rows)}`);
    assert.deepEqual(await notes.problems(), []);
    assert.deepEqual(await drawn(notes, 'draw Gear', 1, 6, 3), ['Arms', 'Bow', 'Long']);
    assert.deepEqual(await drawn(notes, 'draw Gear', 4, 1), ['Food', 'Figs']);
  });

  it('name the choice that a roll in brackets decides', async () => {
    const notes = loot('Helm (roll d%: 01–10 = Small, 11–100 = Medium)');
    assert.match(await notes.say('draw Loot', 1, 7), /\n {2}1d100.*Small or Medium.* = 7$/);
    assert.deepEqual(await notes.problems(), []);
  });
});
