import assert from 'node:assert/strict';
import { oddsOf } from '../../src/play/odds';
import { play } from '../../src/play/play';
import { Refusal } from '../../src/rules/contract/plan';
import { DIMWIT, Notes } from './fixture';

describe('A rule that refuses only once the dice are down', () => {
  const plan = {
    title: 'Gamble',
    sum: [{ amount: 3 }],
    settle() {
      throw new Refusal('The house is shut.');
    },
  };

  it('refuses its line', async () => {
    const { state } = await new Notes(DIMWIT).view();
    const chance = { dice: (least) => least, stamps: (least) => least };
    const verbs = [{ pattern: 'gamble', plan: () => plan }];
    const played = play([{ phrase: 'gamble', depth: 0 }], 0, state, chance, verbs);
    assert.equal(played.fault.message, 'The house is shut.');
  });

  it('has its totals shown, but no chance', () => {
    const { distribution, success } = oddsOf(plan);
    assert.deepEqual([distribution.min, success], [3, undefined]);
  });
});
