import assert from 'node:assert/strict';
import { character, near, Notes } from '../fixture';

const rivals = (level) =>
  new Notes(
    character('name: Novice', `classes: { fighter: ${level} }`) +
      character('name: Master', `classes: { fighter: ${level} }`, 'skills: { Climb: expert }'),
  );

describe('the spread of USE skills', () => {
  it('starts at +5 at level 10', async () => {
    assert.match(await rivals(10).say('Novice: Climb', 1), /\+ 5 half level = 6$/);
  });

  it('runs from +10 to +26 at level 20, and a novice may have the +3 too', async () => {
    const notes = rivals(20);
    assert.match(await notes.say('Master: Climb', 1), /= 33$/);
    assert.match(await notes.say('  reroll', 20), /keep 43 \+ 3 reroll = 46/);
    assert.match(await notes.say('Novice: Climb', 20), /= 30$/);
    assert.match(await notes.say('  reroll', 1), /keep 30 \+ 3 reroll = 33/);
  });

  it("leaves a novice 1 or 2 below the SRD's most cross-class ranks", async () => {
    for (let level = 1; level <= 20; level++) {
      const [, bonus] = /(\d+) half level/.exec(await rivals(level).say('Novice: Climb', 1));
      assert.equal(Math.floor((level + 3) / 2) - Number(bonus), level % 2 ? 2 : 1);
    }
  });

  for (const [levels, chance] of [
    [[1, 2], 0.1875],
    [[5, 6], 0.115],
    [[9, 10], 0.0525],
    [[11, 12], 0.025],
    [[13, 20], 0],
  ]) {
    it(`lets a novice beat an Expert with a chance of ${chance} at levels ${levels.join(' and ')}`, async () => {
      for (const level of levels)
        near(await rivals(level).chance('Novice: Climb vs Master: Climb'), chance);
    });
  }

  it("gives the Expert the tie with a novice's best re-roll at level 20", async () => {
    const notes = rivals(20);
    await notes.say('Novice: Climb vs Master: Climb', 20, 1);
    assert.match(await notes.say('  reroll', 20), /= 33 .*failure/);
  });
});
