import assert from 'node:assert/strict';
import { format } from 'prettier';
import { printDice } from '../../../src/dice/print';
import { inlinesIn } from '../../../src/notes/inline-dice';
import { Notes } from '../fixture';
import { hoverOn, pipes } from './tables';

const diceIn = (text) =>
  inlinesIn(text).flatMap((each) => ('dice' in each ? printDice(each.dice.sum) : []));

describe('Dice in a sentence', () => {
  for (const [text, ...dice] of [
    ['(1d4+1)×10 gp', '(1d4+1)*10'],
    ['(1d4 + 1) x 10 gp', '(1d4+1)*10'],
    ['10 × (2d6 - 1) feet', '10*(2d6-1)'],
    ['((1d4+1)×10)+5', '((1d4+1)*10)+5'],
    ['(10+1d4)*2', '(10+1d4)*2'],
    ['3d6 *10', '3d6*10'],
    ['3d6 \\* 10 sp', '3d6*10'],
    ['3d6\\*10', '3d6*10'],
    ['2d4x10gp', '2d4*10'],
    ['100x1d6 cp', '100*1d6'],
    ['2d6 -1', '2d6-1'],
    ['1d6/2 hours', '1d6/2'],
    ['1d6 / 2', '1d6/2'],
    ['1d4 times 10 feet', '1d4*10'],
    ['1d6 plus 2', '1d6+2'],
    ['for 10 + 1d6 rounds', '10+1d6'],
    ['in 20 - 1d6 days', '20-1d6'],
    ['1d4×10%', '1d4*10'],
    ['**1d4** × 10', '1d4*10'],
    ['`1d4`×10', '1d4*10'],
    ['(`dice: 1d4`+1)×10', '(1d4+1)*10'],
    ['`dice: 1d4+1` x 10', '(1d4+1)*10'],
    ['(1d4)d6 fire', '(1d4)d6'],
    ['max(1, 1d4-2) rats', 'max(1, 1d4-2)'],
    ['4d6k3, 2d6ro<3 or 4dF', '4d6kh3', '2d6ro<3', '4dF'],
    ['6d10>=7', '6d10cs>=7'],
    ['a 1d6! die', '1d6!'],
    ['Take 2d6! Then run.', '2d6'],
    ['axe (1d8+3/19–20/×2)', '1d8+3'],
    ['a –1d4 penalty', '-1d4'],
    ['[[2d6+1]] bats', '2d6+1'],
    ['7 (2d6) plus 3 (1d6) fire', '2d6', '1d6'],
    ['1d6 wolves + 1d4 bats', '1d6', '1d4'],
    ['Room 3 - 2d4 rats', '2d4'],
    ['*1d6* 3 times, _2d6_ once', '1d6', '2d6'],
    ['1d4/day, for a 1d6-hour walk', '1d4', '1d6'],
    ['1d6 - the guards wake', '1d6'],
  ]) {
    it(`reads "${text}" whole`, () => assert.deepEqual(diceIn(text), dice));
  }

  for (const text of [
    '1d6 + level',
    '1d8+Str',
    '2d6 + your Wisdom modifier',
    '1d4 × the party level',
    '1d6 - Con',
    '1d6/level',
    '1d8+1/level',
    '1d8 + 1 per caster level',
    '1d4+1/2 level',
    'level + 1d4',
    'HD × 1d6',
    '(1d4 + level) × 10',
    '1d6 × 1.5',
    '1.5 × 1d6',
    '½ × 2d6',
    '1/2d8',
    '1d6×10k',
    '1d6/0',
    '(level)d6',
    '(level + 1d4) × 10',
  ]) {
    it(`reads no part of "${text}"`, () => assert.deepEqual(diceIn(text), []));
  }

  it("are recorded whole from a table's row", async () => {
    const notes = new Notes(
      `# Purse\n${pipes('d2 | Find', '1 | (1d4+1)×10 gp', '2 | 1d6 + level sp')}`,
    );
    assert.match(await notes.say('draw Purse', 1, 3), /"\(1d4\+1\)×10 gp"\n.* gp = 40$/);
    assert.match(await notes.say('draw Purse', 2), /"1d6 \+ level sp"$/);
  });

  it('are the same wherever Prettier wraps the sentence', async () => {
    for (let printWidth = 14; printWidth < 34; printWidth++) {
      const options = { parser: 'markdown', proseWrap: 'always', printWidth } as const;
      const notes = new Notes(
        await format('> The purse holds (1d4 + 1) * 10 gold coins.\n', options),
      );
      const { min, max } = (await hoverOn(notes, '1d4')).content.odds.distribution;
      assert.deepEqual([min, max], [20, 50], notes.text());
    }
  });

  it('take no time over a long run of signs and brackets', () => {
    for (const piece of ['(', '1d6+', '(1d6', '1+', '`', ')d6', '[['])
      assert.ok(inlinesIn(`${piece.repeat(5_000)}1d6`).length <= 5_001);
  });
});
