import assert from 'node:assert/strict';
import { character } from '../fixture';
import { Range } from './range';

describe('A spell with no target', () => {
  for (const spell of ['Silence', 'Darkness', 'Deeper Darkness', 'Consecrate', 'Desecrate', 'Bane'])
    it(`only keeps its time: ${spell}`, async () => {
      const range = new Range();
      assert.match(await range.plays(`Alden: cast ${spell}`), /\{\+Alden's .+ for \d+ \w+\}/);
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

describe('Dispel Magic, after a cast', () => {
  it('ends the conditions that a spell gave, by one check', async () => {
    const range = new Range();
    await range.plays('Alden: cast Cause Fear on Orc', 'Mira: cast Web on Guard');
    // The DC is 11 + 9.
    assert.match(await range.plays('Mira: cast Dispel Magic on Orc # 9'), /= 19 failure/);
    assert.deepEqual(await range.conditions('Orc'), ['frightened']);
    await range.plays('Mira: cast Dispel Magic on Orc # 10');
    assert.deepEqual(await range.conditions('Orc'), []);
    await range.plays('Mira: cast Dispel Magic on Guard # 1');
    assert.deepEqual(await range.conditions('Guard'), []);
  });

  it("ends its caster's own spells with no check, and leaves what is no longer magic", async () => {
    const range = new Range();
    await range.plays('Mira: cast Haste on Orc', 'Alden: cast Sound Burst on Orc');
    assert.doesNotMatch(await range.plays('Mira: cast Dispel Magic on Orc # 1'), /\[1\]/);
    assert.deepEqual(await range.conditions('Orc'), ['stunned']);
    assert.deepEqual(await range.problems(), []);
  });
});

describe('A touch spell at a block with no touch AC', () => {
  for (const [keys, touch] of [
    [['ac: 15'], 10],
    [['ac: 15', 'size: large'], 9],
    [['ac: 16 (+2 Dex, +4 natural)'], 12],
  ] as const)
    it(`takes ${touch} from ${keys.join(', ')}, and says so`, async () => {
      const range = new Range(character('name: Lump', 'system: srd', 'hp: 90', ...keys));
      assert.match(
        await range.plays('Mira: cast Ray of Frost at Lump'),
        new RegExp(`hit "Lump: no touch AC given, so taken as ${touch}"\\n.*damage`),
      );
    });
});
