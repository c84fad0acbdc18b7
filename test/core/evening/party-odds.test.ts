import assert from 'node:assert/strict';
import { near, roll } from '../fixture';
import { evening } from './party';

const BONUSES = [2, 1, 0];
const chances = (dc) => BONUSES.map((bonus) => Math.max(0, Math.min(20, 21 + bonus - dc)) / 20);
const WAYS = {
  anyone: (dc) => 1 - chances(dc).reduce((all, each) => all * (1 - each), 1),
  each: (dc) => chances(dc).reduce((sum, each) => sum + each) / 3,
  everyone: (dc) => chances(dc).reduce((all, each) => all * each),
};

describe('a check for the party', () => {
  it("gives each member's chance, and that of anyone and of everyone", async () => {
    const { party } = await evening().forecast('party: Spot vs 15');
    party.members.forEach(({ chance }, at) => near(chance, chances(15)[at]));
    near(party.anyone, WAYS.anyone(15));
    near(party.everyone, WAYS.everyone(15));
  });

  it('finds the DCs nearest to 75%, 50% and 25%, with or without a target', async () => {
    const dcs = Array.from({ length: 40 }, (_, dc) => dc);
    for (const request of ['party: Spot', 'party: Spot DC 12']) {
      const { party } = await evening().forecast(request);
      for (const [way, chance] of Object.entries(WAYS)) {
        const best = (wanted) =>
          dcs.toSorted((a, b) => Math.abs(chance(a) - wanted) - Math.abs(chance(b) - wanted))[0];
        assert.deepEqual(party.dcs[way], [0.75, 0.5, 0.25].map(best), way);
      }
    }
  });

  it('counts someone who may not try as failing, and says why', async () => {
    const notes = evening(roll('party: Open Lock vs 15'));
    assert.match(
      await notes.hover('party: Open'),
      /\*\*0%\*\* that anyone succeeds.*Ann.*needs training/s,
    );
  });
});
