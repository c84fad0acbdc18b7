import assert from 'node:assert/strict';
import { roll, withoutStamps } from '../fixture';
import { evening } from './party';

describe('Roll all', () => {
  it('plays each line against what the last one left, and passes over a bad one', async () => {
    const notes = evening(
      roll(
        'Ann: gain shaken',
        'Nobody: Spot',
        'Ann: attack vs Goblin 1 # first',
        'Ann: Fort vs 10 secret',
      ),
    );
    await notes.click('Roll all 3', '```roll', 15, 3, 10);
    assert.deepEqual(withoutStamps(notes.text()).split('```roll\n')[1].split('\n').slice(0, 5), [
      'Ann: gain shaken => {+shaken}',
      'Nobody: Spot',
      'Ann: attack vs Goblin 1 => [15] + 4 bab - 2 shaken = 17 hit # first',
      '  damage => [3] = 3 {Goblin 1: hp -3}',
      'Ann: Fort vs 10 secret => [10] + 4 base - 2 shaken = 12 success',
    ]);
  });

  it('plays a step that was typed under an unplayed line once', async () => {
    const notes = evening(roll('Ann: attack vs Goblin 1', '  damage'));
    await notes.click('Roll all', '```roll', 15, 3);
    await notes.has('Goblin 1', { hp: 2 });
  });

  it('is not offered for a single line', async () => {
    assert.deepEqual(await evening(roll('1d6')).titles('```roll'), []);
  });
});
