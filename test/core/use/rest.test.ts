import { withAnn } from './heroes';

describe('USE natural healing', () => {
  for (const [level, con, rest, healed] of [
    [3, 14, '8 hours', 5],
    [3, 14, '1 day', 10],
    [3, 14, '8 hours with care', 10],
    [3, 14, '1 day with care', 20],
    [3, 14, '2 days', 20],
    [3, 14, '7 hours', 0],
    [3, 14, '9 days', 29],
    [2, 6, '8 hours', 1],
    [2, 6, '1 day', 2],
    [2, 6, '1 day with care', 4],
  ]) {
    it(`heals ${healed} of 29 in ${rest} at level ${level} with Constitution ${con}`, async () => {
      const notes = withAnn(`fighter: ${level}`, `abilities: { con: ${con} }`, 'hp: 30');
      await notes.say('Ann: take 29 damage');
      await notes.say(`Ann: rest ${rest}`);
      await notes.has('Ann', { hp: 1 + healed });
    });
  }
});
