import assert from 'node:assert/strict';
import { secureSource, seededSource } from '../../src/dice/source';

const draw = (source, count, sides) => Array.from({ length: count }, () => source(1, sides));

describe('the dice', () => {
  it('fall the same way for one seed, and another way for the next', () => {
    assert.deepEqual(draw(seededSource(7), 20, 20), draw(seededSource(7), 20, 20));
    assert.notDeepEqual(draw(seededSource(7), 20, 20), draw(seededSource(8), 20, 20));
  });

  it('show every face and no other from the secure source', () => {
    assert.deepEqual(new Set(draw(secureSource(), 2000, 6)), new Set([1, 2, 3, 4, 5, 6]));
  });

  it('are not biased where the sides do not divide 2³²', () => {
    // Taking a remainder would put half of all rolls in the lowest third of this die.
    const sides = 3 * 2 ** 30;
    const low = draw(seededSource(1), 9000, sides).filter((face) => face <= 2 ** 30).length;
    assert.ok(Math.abs(low - 3000) < 200, `${low} of 9000`);
  });
});
