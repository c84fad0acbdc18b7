import assert from 'node:assert/strict';
import { near } from '../fixture';
import { table } from './cast';

describe('One rival against several', () => {
  it('rolls once', () =>
    table().writes(
      'party: Hide vs Ogre: Spot',
      [7, 9, 14],
      '',
      '  Ann: Hide vs Ogre: Spot => [7] + 3 half level = 10 vs [9] + 2 spot = 11 failure',
      '  Bo: Hide vs Ogre: Spot => [14] + 4 level = 18 vs 11 success',
    ));

  it('keeps a modifier for ties', async () =>
    assert.match(await table().say('party: Hide vs Ogre', 1, 9, 7), /= 11 vs 11 success$/));

  it('rolls afresh to break a tie', () =>
    table().writes(
      'party: Con vs Ogre',
      [10, 5, 5, 3, 2],
      '',
      '  Ann: Con vs Ogre => [10] + 1 con = 11 vs [5] = 5 success',
      '  Bo: Con vs Ogre => [5] = 5 vs 5 "a tie"',
      '    tiebreak => [3] = 3 vs [2] = 2 success',
    ));

  it('makes their chances rise and fall together', async () => {
    // Ann has +3 and Bo +4 against the Ogre's +2, so both win ties.
    let [anyone, everyone] = [0, 0];
    for (let ogre = 1; ogre <= 20; ogre++)
      for (let ann = 1; ann <= 20; ann++)
        for (let bo = 1; bo <= 20; bo++) {
          const hidden = Number(ann + 3 >= ogre + 2) + Number(bo + 4 >= ogre + 2);
          anyone += Number(hidden > 0);
          everyone += Number(hidden === 2);
        }
    const { party } = await table().forecast('party: Hide vs Ogre');
    near(party.anyone, anyone / 8000);
    near(party.everyone, everyone / 8000);
  });
});
