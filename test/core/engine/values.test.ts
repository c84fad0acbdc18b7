import assert from 'node:assert/strict';
import { arena, brute } from './arena';

describe('A value on a sheet', () => {
  const hurt = async () => {
    const notes = arena(brute());
    await notes.plays('Ann: take 7 damage', 'Ann: take 3 nonlethal damage', 'Ann: adjust luck -2');
    await notes.plays('Ann: gain 4 temporary hp');
    return notes;
  };

  for (const [name, value] of Object.entries({
    hp: 33,
    'max hp': 40,
    'temporary hp': 4,
    nonlethal: 3,
    luck: 3,
    level: 6,
    will: 2,
    touch: 12,
  })) {
    it(`stands in dice and as a target: ${name}`, async () => {
      const notes = await hurt();
      assert.match(await notes.plays(`Ann: 1d6 + ${name} # 4`), new RegExp(`= ${4 + value}$`));
      assert.match(await notes.plays(`Ann: 1d100 vs ${name} # ${value}`), /success$/);
      assert.match(await notes.plays(`Ann: 1d100 vs ${name} # ${value - 1}`), /failure$/);
    });
  }

  it('may be AC in dice, though a bare "vs AC" is a target that lacks its number', async () => {
    const notes = arena();
    assert.match(await notes.plays('Ann: 1d6 + ac vs AC 20 # 4'), /= 20 success$/);
    await notes.refuses('Ann: 1d20 vs AC', /number/);
  });

  it("may be someone else's, as it is now", async () => {
    const notes = arena(brute());
    await notes.plays('Brute: gain stunned');
    assert.match(await notes.plays("Ann: 1d20 vs Brute's ac # 12"), /success$/);
    assert.match(await notes.plays("Ann: 1d20 vs Brute's ac # 11"), /failure$/);
  });
});
