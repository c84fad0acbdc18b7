import assert from 'node:assert/strict';
import { Range } from './range';

describe('A spell with no target', () => {
  for (const spell of ['Silence', 'Darkness', 'Deeper Darkness', 'Consecrate', 'Desecrate', 'Bane'])
    it(`only keeps its time: ${spell}`, async () => {
      const range = new Range();
      assert.match(await range.plays(`Alden: cast ${spell}`), /\{\+Alden's [\w ]+ for \d+ \w+\}/);
      assert.deepEqual(await range.conditions('Alden'), [`alden's ${spell.toLowerCase()}`]);
      assert.doesNotMatch(await range.plays('Alden: cast Bless'), /^refused/);
    });
});

describe('Opposite spells', () => {
  for (const [caster, one, other] of [
    ['Mira', 'Haste', 'Slow'],
    ['Alden', 'Bless', 'Bane'],
    ['Mira', 'Enlarge Person', 'Mass Reduce Person'],
  ])
    it(`cancel, in either order: ${one} and ${other}`, async () => {
      const range = new Range();
      for (const [held, cast] of [
        [one, other],
        [other, one],
      ]) {
        await range.plays(`Orc: gain ${held}`, `${caster}: cast ${cast} on Orc`);
        assert.deepEqual(await range.conditions('Orc'), []);
      }
    });
});

describe('A save that is typed by hand', () => {
  it("has the DC and the caster level of the caster's sheet", async () => {
    const range = new Range();
    assert.match(await range.plays("Orc: Will vs Mira's Hold Person # 18"), /= 18 success$/);
    assert.match(
      await range.plays("Orc: Will vs Mira's Hold Person # 17"),
      /= 17 failure\n.*for 20 rounds/,
    );
    assert.match(await range.plays("Guard: Will vs Mira's Hold Person DC 12"), /= 12 success$/);
  });
});
