import assert from 'node:assert/strict';
import { describeDice } from '../../../src/dice/describe';
import { parseDice } from '../../../src/dice/parse';
import { Notes, roll } from '../fixture';

describe('dice in words', () => {
  const SENTENCES = {
    '1d20>=15': 'Roll 1d20; a total of 15 or more succeeds.',
    '6d10>7': 'Roll 6d10, counting one for each die of 8 or more.',
    '2d6ro<3': 'Roll 2d6, re-rolling any 2 or less once.',
    '4d6r1kh3': 'Roll 4d6, re-rolling any 1 until it is gone, keeping the highest 3.',
    '1d6!': 'Roll 1d6, rolling an extra die on each 6 without end.',
    '2d20kl-1': 'Roll (2d20, keeping the lowest) minus 1.',
    '8d6/2': 'Roll 8d6 divided by 2, rounded down.',
    'ceil(8d6/2)': 'Roll 8d6 divided by 2, rounded up.',
    '(1d4)d6': 'Roll as many d6 as 1d4 comes to.',
    '1d8+3/19-20':
      'Roll 1d8 plus 3; the weapon threatens on 19 to 20 for ×2, which this roll leaves out.',
  };

  for (const [text, sentence] of Object.entries(SENTENCES)) {
    it(`says what ${text} does`, () => assert.equal(describeDice(parseDice(text)), sentence));
  }

  it('stands in the hover', async () => {
    assert.match(await new Notes(roll('6d10>7')).hover('6d10'), /each die of 8 or more/);
  });
});
