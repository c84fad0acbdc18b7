import assert from 'node:assert/strict';
import { Notes } from '../fixture';

/** Three dice that come to the score, and a 1 to drop. */
const faces = (score) => [0, 1, 2].map((at) => Math.floor((score + at) / 3)).concat(1);

describe('a USE stat array', () => {
  for (const [scores, verdict] of [
    [[12, 9, 12, 16, 15, 13], '+7'],
    [[8, 11, 12, 18, 18, 8], '+7'],
    [[14, 10, 10, 10, 10, 10], '+2'],
    [[14, 10, 10, 10, 10, 9], '+1, so it may be rolled again'],
  ]) {
    it(`of ${scores.join(', ')} has modifiers of ${verdict}`, async () => {
      const notes = new Notes('');
      const record = await notes.say('stat array', ...scores.flatMap(faces));
      assert.ok(record.endsWith(`"${scores.join(', ')}; modifiers ${verdict}"`), record);
      assert.deepEqual(await notes.problems(), []);
    });
  }
});
