import assert from 'node:assert/strict';
import { character, fence, near, Notes } from '../fixture';

const table = () =>
  new Notes(
    fence(
      'system',
      'name: Knuckles',
      'checks:',
      '  Dare: { roll: 2d6 + 1, outcomes: { twist: matches >= 2, clean: 8+, messy: otherwise } }',
      '  Hack: { roll: 4d6>=5, outcomes: { glitch: ones >= 2, smooth: otherwise } }',
    ) + character('name: Vex', 'system: Knuckles'),
  );

describe('Bands that look at the faces', () => {
  const chanceOf = async (request, band) =>
    (await table().forecast(request)).odds.outcomes.find(({ text }) => text === band).chance;

  it('see doubles', async () => {
    const notes = table();
    assert.deepEqual(await notes.problems(), []);
    assert.match(await notes.say('Vex: Dare', 4, 4), /= 9.* "twist"/);
    assert.match(await notes.say('Vex: Dare', 3, 5), /= 9.* "clean"/);
    near(await chanceOf('Vex: Dare', 'twist'), 6 / 36);
    // 21 rolls reach 7, and three of those are doubles.
    near(await chanceOf('Vex: Dare', 'clean'), 18 / 36);
  });

  it('count the ones in a pool', async () => {
    const notes = table();
    assert.match(await notes.say('Vex: Hack', 1, 6, 1, 5), /= 2.* "glitch"/);
    assert.match(await notes.say('Vex: Hack', 1, 6, 2, 5), /= 2.* "smooth"/);
    near(await chanceOf('Vex: Hack', 'glitch'), 1 - (5 ** 4 + 4 * 5 ** 3) / 6 ** 4);
  });
});
